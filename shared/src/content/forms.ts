// The schema of each table's form, made from its definition.
import { pickBy } from 'es-toolkit';
import { z } from 'zod';
import { i18n } from '../i18n/i18n.ts';
import { readNewAddress, readOldAddress } from '../routes/typed-address.ts';
import { hoursFault, overnight } from '../text/day-hours.ts';
import { factReaders } from './business-facts.ts';
import { altText, bodyLimit } from './common-fields.ts';
import { columnsOf, forEachTable, type TableName } from './content-types.ts';
import type { FieldDefinition } from './definition.ts';
import {
  arabicText,
  date,
  exactText,
  jsonObject,
  moment,
  optionalChoice,
  optionalEmail,
  optionalFact,
  optionalLink,
  optionalMap,
  optionalPhone,
  optionalPrice,
  optionalSlug,
  optionalText,
  requiredText,
  wholeNumber,
} from './form-fields.ts';
import { inSentence } from './record-name.ts';
import { isEmptyTranslation, translatedColumns } from './translation.ts';
import { specialHours } from './types/special-hours.ts';

/** It takes an empty value, and gives null for it. */
function optionalSchema(field: FieldDefinition, label: string): z.ZodType {
  switch (field.kind) {
    case 'text':
    case 'lines':
    case 'richText':
    case 'pdf':
      return optionalText(label, field.max);
    case 'picture':
      return exactText.pipe(optionalText(i18n.t('Image address'), field.max));
    case 'url':
      return optionalLink(label, field.max);
    case 'phone':
      return optionalPhone(field.max);
    case 'email':
      return optionalEmail(field.max);
    case 'map':
      return optionalMap(label, field.max);
    case 'json':
      return jsonObject(
        i18n.t('Invalid JSON in {label}. Please check the format.', { label }),
        field.max,
      );
    case 'slug':
      return optionalSlug;
    case 'date':
      return date;
    case 'moment':
      return moment;
    case 'number':
      return wholeNumber(label, field.min);
    case 'money':
      return optionalPrice;
    case 'switch':
      return z.boolean();
    case 'link':
    case 'choice':
    case 'id':
      return optionalChoice;
  }
}

function schemaOf(field: FieldDefinition, label: string): z.ZodType {
  const schema = optionalSchema(field, label);
  const missing = field.missing ? i18n.t(field.missing) : i18n.t('{label} is required', { label });
  return field.required ? schema.refine((value) => value !== null, missing) : schema;
}

/** It pairs a question with its translation: see `question-pairs.ts`. */
const questionKey = z.number().nullish();

const question = z.object({
  key: questionKey,
  question: requiredText(i18n.t('Question'), 300),
  answer: requiredText(i18n.t('Answer'), 1500),
});

const hero = z.looseObject({
  headline: optionalText(i18n.t('Headline'), 200).optional(),
  subheadline: optionalText(i18n.t('Subheadline'), 500).optional(),
  description: optionalText(i18n.t('Description'), 2000).optional(),
  button_text: optionalText(i18n.t('Button text'), 60).optional(),
  button_link: optionalLink(i18n.t('Button link'), 2000).optional(),
});

const arabicHero = z.object({
  headline: arabicText(i18n.t('Headline'), 200),
  subheadline: arabicText(i18n.t('Subheadline'), 500),
  description: arabicText(i18n.t('Description'), 2000),
  background_image_alt: arabicText(i18n.t('Alt Text'), altText.max),
  button_text: arabicText(i18n.t('Button text'), 60),
});

/** The keys of a hero that are translated. */
export const heroWords: string[] = Object.keys(arabicHero.shape);

/** The English is shown in place of a blank. */
const arabicQuestion = z.object({
  key: questionKey,
  question: arabicText(i18n.t('Question'), 300),
  answer: arabicText(i18n.t('Answer'), 1500),
});

function unlessEmpty(translation: unknown): unknown {
  return isEmptyTranslation(translation) ? null : translation;
}

const dayHours = z.unknown().superRefine((hours, context) => {
  const fault = typeof hours === 'string' && hoursFault(hours);
  if (fault) context.addIssue(fault);
});

function homeSection(name: string): z.ZodType {
  return jsonObject(
    i18n.t(
      'Invalid JSON in the {name, select, services {services} products {products} other {blog}} section. Please check the format.',
      { name },
    ),
    80_000,
  );
}

/** It gives the text as typed, because a redirect's two addresses are read together on saving. */
function typedAddress(read: typeof readOldAddress): z.ZodType {
  return exactText.superRefine((typed, context) => {
    const { fault } = read(typed);
    if (fault !== undefined) context.addIssue(fault);
  });
}

/**
 * The fields that a definition cannot describe. JSON is held to less than its column's limit,
 * because the database counts the spaces that it adds.
 */
const ownSchemas: Partial<Record<TableName, Record<string, z.ZodType>>> = {
  contact_info: {
    business_hours_json: jsonObject(
      i18n.t('Invalid JSON in business hours. Please check the format.'),
      4000,
    ).pipe(z.record(z.string(), dayHours).nullable()),
  },
  pages: {
    /** Left empty, it is made from the title. */
    page_name: optionalText(i18n.t('Web address'), 200),
    hero: jsonObject(
      i18n.t('Invalid JSON in the top of the page (hero). Please check the format.'),
      16_000,
    ).pipe(hero.nullable()),
    /** Not a column: the page's rows of `page_content`, by identifier. */
    pieces: z.record(z.string(), optionalText(i18n.t('This text'), bodyLimit)),
    faq: z.array(question).max(50, i18n.t('A page can have at most 50 questions')),
    services: homeSection('services'),
    products: homeSection('products'),
    blog: homeSection('blog'),
    hero_ar: arabicHero.transform((words) => unlessEmpty(pickBy(words, Boolean))).optional(),
    pieces_ar: z.record(z.string(), arabicText(i18n.t('This text'), bodyLimit)).optional(),
    faq_ar: z.array(arabicQuestion).transform(unlessEmpty).optional(),
    services_ar: homeSection('services').optional(),
    products_ar: homeSection('products').optional(),
    blog_ar: homeSection('blog').optional(),
  },
  redirects: { from_path: typedAddress(readOldAddress), to_path: typedAddress(readNewAddress) },
  special_hours: {
    hours: optionalText(i18n.t('Hours'), specialHours.fields.hours.max).superRefine(
      (hours, context) => {
        const fault = hours !== null && hoursFault(overnight(hours));
        if (fault) context.addIssue(fault);
      },
    ),
  },
};

const typedNumberLimit = 50;

export type FormSchema = z.ZodObject<Record<string, z.ZodType>>;

export const forms: Record<TableName, FormSchema> = forEachTable((table) => {
  const fields = columnsOf(table).flatMap((field) => {
    if (!field.label) return [];
    const [label, read] = [inSentence(field.label), factReaders[table]?.[field.column]];
    const limit = 'max' in field && field.max ? field.max : typedNumberLimit;
    return [
      [field.column, read ? optionalFact(label, limit, read) : schemaOf(field, label)] as const,
    ];
  });
  const translations = translatedColumns(table).flatMap(({ label, arabic, max }) =>
    label ? [[arabic, arabicText(inSentence(label), max).optional()] as const] : [],
  );
  return z.object({ ...Object.fromEntries([...fields, ...translations]), ...ownSchemas[table] });
});
