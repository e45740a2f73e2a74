// Converts a row to a form's values, and a form's values to the columns to write.
import { aliases, withAliases } from '@joinery/shared/content/aliases';
import {
  columnsOf,
  hasColumn,
  typeOf,
  type TableName,
} from '@joinery/shared/content/content-types';
import { optionalSlug } from '@joinery/shared/content/form-fields';
import { forms, type FormSchema } from '@joinery/shared/content/forms';
import type { Fields } from '@joinery/shared/content/rows';
import { asObject } from '@joinery/shared/content/stored-json';
import { slugFrom } from '@joinery/shared/text/slug';
import { pick, pickBy } from 'es-toolkit';
import { z } from 'zod';
import type { FormDraft } from '../data/store/database.ts';
import type { FormResult } from '../data/store/drafts.ts';
import { changedFields } from '../data/store/operations.ts';
import { isSameValue } from '../data/store/same-value.ts';
import { shownRow, titleOf, type FormDescription } from './description.ts';
import { asText } from './fields/field.ts';
import { arabicName, isArabicName } from './translation/names.ts';
import { confirmations, withTranslations } from './translation/saved-translations.ts';

/** The Arabic of the fields' translated columns. A field names it only if it is not plain text. */
function arabicTexts({ table, fields, schema }: FormDescription): string[] {
  const names = fields.flatMap(({ columns }) => columns);
  const known = { ...forms[table].shape, ...schema };
  return names.map(arabicName).filter((name) => name in known && !names.includes(name));
}

export function formValues(description: FormDescription, row: Fields): Fields {
  const { table, fields } = description;
  const shown = withAliases(table, row);
  const entries = fields.flatMap(({ columns, initial = asText }) =>
    columns.map((column) => [column, initial(shown[column], row, column)]),
  );
  const arabic = arabicTexts(description).map((name) => [name, asText(shown[name])]);
  return {
    ...Object.fromEntries([...entries, ...arabic]),
    [confirmations]: asObject(row[confirmations]),
  };
}

/** The schema of each of the form's values. */
export function fieldSchemas(description: FormDescription): FormSchema {
  const { table, fields, schema } = description;
  if (!schema) return forms[table];
  const names = [...fields.flatMap(({ columns }) => columns), ...arabicTexts(description)];
  return z.object(pick({ ...forms[table].shape, ...schema }, names));
}

/**
 * The form's schema, with two allowances for its slug. The stored one may stay: `oak_doors`
 * breaks the rules for new slugs, but it is a published address. And a page's own slug is made on
 * saving, so it is missing only if the name gives none.
 */
export function schemaOf(
  description: FormDescription,
  draft: FormDraft,
): z.ZodType<Fields, Fields> {
  const { table } = description;
  const schema = fieldSchemas(description);
  const [slug] = columnsOf(table, 'slug');
  const strict = slug && schema.shape[slug.column];
  if (!strict) return schema;
  const { column, from } = slug;
  const field = typeOf(table).address ? optionalSlug : strict;
  const stored = asText(shownRow({ ...draft, values: {} })[column]);
  const fault = stored !== '' && field.safeParse(stored).error?.issues[0];
  const lenient = schema.extend({
    [column]: fault ? field.or(z.literal(stored, fault.message)) : field,
  });
  const missing = field !== strict && strict.safeParse('').error?.issues[0];
  if (!missing) return lenient;
  return lenient.refine((values) => values[column] !== null || slugFrom(asText(values[from])), {
    path: [column],
    message: missing.message,
    when: () => true,
  });
}

/** The form's values that differ from those it would show with nothing typed. */
export function typedValues(
  description: FormDescription,
  draft: FormDraft,
  current: Fields,
): Fields {
  const row = shownRow({ ...draft, values: {} });
  const untouched = formValues(description, row);
  // "Edit as JSON" turns an object into text. That is no edit if it parses to the same object.
  const reread = formValues(description, { ...row, ...current });
  return pickBy(
    changedFields(untouched, current),
    (value, name) =>
      typeof value === typeof untouched[name] || !isSameValue(reread[name], untouched[name]),
  );
}

/** A column's other spelling is cleared with it, or it would show through an emptied value. */
export function clearingAliases(table: TableName, touched: Fields): Fields {
  const cleared = Object.keys(touched).flatMap((column) => aliases[table][column] ?? []);
  return { ...touched, ...Object.fromEntries(cleared.map((alias) => [alias, null])) };
}

/**
 * Only what the person touched is written to an existing row. The schema also normalises the other
 * fields, but writing those would overwrite anyone else's edits since the form opened.
 */
export function resultOf(
  description: FormDescription,
  draft: FormDraft,
  {
    all,
    touchedColumns,
    confirmed,
  }: { all: Fields; touchedColumns: string[]; confirmed?: unknown },
): FormResult {
  const touched = pick(all, touchedColumns);
  const { table } = description;
  const values = draft.isNew
    ? pickBy(all, (value, name) => !isArabicName(name) || (value ?? null) !== null)
    : clearingAliases(table, touched);
  const result = {
    title: titleOf(description, { ...shownRow(draft), ...all }),
    values,
    ...description.adjust?.({ draft, all, touched, values }),
  };
  const stored = pickBy(result.values, (_value, name) => hasColumn(table, name));
  return withTranslations(description, draft, { ...result, values: stored }, confirmed);
}
