import { jsonAliases, withSpellings } from '@joinery/shared/content/aliases';
import type { Fields } from '@joinery/shared/content/rows';
import {
  asObject,
  asObjects,
  storedJson,
  type StoredObject,
} from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Piece } from '@joinery/shared/site/pages/copy/definition';
import { factsOf } from '@joinery/shared/site/company/facts';
import { addedPage, pageNamed } from '@joinery/shared/site/pages/copy/fixed-pages';
import { firstText, textOrDefault } from '@joinery/shared/text/stored-text';
import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { asText, type Field } from '../../editor/fields/field.ts';
import { Box, fold } from '../../editor/fields/group.tsx';
import { asJsonText, jsonFields, JsonText } from '../../editor/fields/json.tsx';
import { PhotoInput } from '../../editor/fields/photo.tsx';
import { RichTextInput } from '../../editor/fields/rich-text.tsx';
import { LineInput, LinesInput, linkOptions } from '../../editor/fields/text.tsx';
import { pageHasGallery } from '../../editor/gallery/galleries.ts';
import { galleryField } from '../../editor/gallery/gallery-field.tsx';
import { useDraft } from '../../editor/use-draft.ts';
import { useFieldUndo } from '../../editor/use-field-undo.ts';
import { useOpenedName } from './page-name.tsx';
import { overrides } from './page-rows.ts';

/** The words the site shows now, so that they can be changed and not only replaced. */
export function completeHero(written: StoredObject, row: Fields): StoredObject {
  const {
    title: _title,
    subtitle: _subtitle,
    ...stored
  } = withSpellings(jsonAliases.hero, written);
  const name = asText(row['page_name']);
  // An added page's headline is left empty, so that it follows the page's name.
  const facts = factsOf(asObject(row['settings']));
  const defaults = addedPage(name) ? undefined : pageNamed(name, undefined, facts)?.hero;
  const optional = ['background_image', 'background_image_alt', 'button_text', 'button_link'];
  return {
    ...stored,
    headline: firstText(stored['headline'], defaults?.headline) ?? '',
    subheadline: textOrDefault([stored['subheadline']], defaults?.subheadline) ?? '',
    description: textOrDefault([stored['description']], defaults?.description) ?? '',
    ...Object.fromEntries(optional.map((key) => [key, asText(stored[key])])),
  };
}

export const hero = jsonFields('hero', i18n.t('Top of the page (hero)'), {
  complete: completeHero,
  Inputs: () => (
    <>
      <LineInput name="hero.headline" label={i18n.t('Headline')} />
      <LinesInput name="hero.subheadline" label={i18n.t('Subheadline')} />
      <LinesInput name="hero.description" label={i18n.t('Description')} />
      <PhotoInput
        name="hero.background_image"
        alt="hero.background_image_alt"
        label={i18n.t('Picture')}
        bucket="pages"
      />
      <LineInput
        name="hero.button_text"
        label={i18n.t('Button Text')}
        description={i18n.t('For an extra button.')}
      />
      <LineInput
        name="hero.button_link"
        label={i18n.t('Button Link')}
        placeholder="/about"
        {...linkOptions}
      />
    </>
  ),
});

export function PieceInput({
  name,
  piece: { label, kind },
}: {
  name: string;
  piece: Piece;
}): ReactNode {
  if (kind === 'html') return <RichTextInput name={name} label={label} bucket="pages" />;
  if (kind === 'text') return <LineInput name={name} label={label} />;
  return (
    <LinesInput
      name={name}
      label={label}
      description={i18n.t('One a line, written as “Title: text”.')}
    />
  );
}

function PiecesInput(): ReactNode {
  const keys = Object.keys(asObject(useDraft().preset?.['pieces']));
  const known: Record<string, Piece> = {
    ...overrides,
    ...pageNamed(useOpenedName() ?? 'new')?.pieces,
  };
  if (keys.length === 0) return null;
  return (
    <Box legend={i18n.t('The page’s words (anything left empty goes back to the original)')}>
      {keys.map(
        (key) => known[key] && <PieceInput key={key} name={`pieces.${key}`} piece={known[key]} />,
      )}
    </Box>
  );
}

export const pieces: Field = { columns: ['pieces'], Input: PiecesInput, initial: asObject };

const gallery = galleryField('page_gallery');

function PhotosInput(): ReactNode {
  const name = useOpenedName();
  return (name === undefined || pageHasGallery(name)) && <gallery.Input />;
}

export const photos: Field = { ...gallery, Input: PhotosInput };

function QuestionsInput(): ReactNode {
  const { fields, append, insert, remove, swap } = useFieldArray({ name: 'faq' });
  const form = useFormContext<Fields>();
  const offerUndo = useFieldUndo();

  function removeQuestion(index: number): void {
    const entry = { ...asObjects(form.getValues('faq'))[index] };
    remove(index);
    offerUndo(i18n.t('The question was removed'), () =>
      insert(index, entry, { shouldFocus: false }),
    );
  }

  return (
    <>
      {fields.map(({ id }, index) => (
        <Stack key={id} gap="xs">
          <LineInput
            name={`faq.${index}.question`}
            label={i18n.t('Question {number}', { number: index + 1 })}
          />
          <LinesInput
            name={`faq.${index}.answer`}
            label={i18n.t('Answer {number}', { number: index + 1 })}
          />
          <Group gap="xs" justify="end">
            {index > 0 && (
              <Button
                variant="subtle"
                aria-label={i18n.t('Move up question {number}', { number: index + 1 })}
                onClick={() => swap(index, index - 1)}
              >
                {i18n.t('Move up')}
              </Button>
            )}
            <Button
              variant="subtle"
              aria-label={i18n.t('Remove question {number}', { number: index + 1 })}
              onClick={() => removeQuestion(index)}
            >
              {i18n.t('Remove')}
            </Button>
          </Group>
        </Stack>
      ))}
      <Button
        variant="default"
        disabled={fields.length >= 50}
        onClick={() => append({ question: '', answer: '' })}
      >
        {i18n.t('Add a question')}
      </Button>
    </>
  );
}

const questionList: Field = {
  columns: ['faq'],
  Input: QuestionsInput,
  initial(stored, row) {
    const list = storedJson(stored) ?? pageNamed(asText(row['page_name']))?.faq;
    return asObjects(list).map((item) => ({
      question: asText(item['question']),
      answer: asText(item['answer']),
    }));
  },
};

export const questions = fold(i18n.t('Questions and answers (FAQ)'), [questionList]);

const sectionColumns = ['services', 'products', 'blog'];

/** Older sites kept some of the home page's cards here. Shown only where there are some. */
function SectionsInput(): ReactNode {
  const { base } = useDraft();
  return sectionColumns.map(
    (name) =>
      Boolean(base[name]) && (
        <JsonText
          key={name}
          name={name}
          label={i18n.t(
            'Extra {name, select, services {services} products {products} other {blog}} cards, as JSON',
            { name },
          )}
        />
      ),
  );
}

export const homeSections: Field = {
  columns: sectionColumns,
  Input: SectionsInput,
  initial: (stored) => (storedJson(stored) === null ? '' : asJsonText(stored).trim()),
};
