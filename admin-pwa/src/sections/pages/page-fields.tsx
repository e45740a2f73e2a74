import { jsonAliases, withSpellings } from '@joinery/shared/content/aliases';
import { arabicColumn } from '@joinery/shared/content/content-types';
import { heroWords } from '@joinery/shared/content/forms';
import type { Fields } from '@joinery/shared/content/rows';
import { asObject, storedJson, type StoredObject } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Piece } from '@joinery/shared/site/pages/copy/definition';
import { factsOf } from '@joinery/shared/site/company/facts';
import { addedPage, pageNamed } from '@joinery/shared/site/pages/copy/fixed-pages';
import { firstText, textOrDefault } from '@joinery/shared/text/stored-text';
import { Fragment, type ReactNode } from 'react';
import { overrides } from '../../editor/comparison/piece-label.ts';
import { asText, type Field } from '../../editor/fields/field.ts';
import { Box } from '../../editor/fields/group.tsx';
import { asJsonText, jsonFields, JsonText } from '../../editor/fields/json.tsx';
import { PhotoInput } from '../../editor/fields/photo.tsx';
import { RichTextInput } from '../../editor/fields/rich-text.tsx';
import { LineInput, LinesInput, linkOptions } from '../../editor/fields/text.tsx';
import { pageHasGallery } from '../../editor/gallery/galleries.ts';
import { galleryField } from '../../editor/gallery/gallery-field.tsx';
import { Bilingual } from '../../editor/translation/bilingual.tsx';
import { OutOfDate } from '../../editor/translation/out-of-date.tsx';
import { useDraft } from '../../editor/use-draft.ts';
import { WithArabicCopy } from './arabic-copy.tsx';
import { useOpenedName } from './page-name.tsx';
import { piecesOf } from './page-rows.ts';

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

const heroLabel = i18n.t('Top of the page (hero)');

const englishHero = jsonFields('hero', heroLabel, {
  complete: completeHero,
  Inputs: () => (
    <WithArabicCopy>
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
        isUntranslated
        {...linkOptions}
      />
      <OutOfDate name="hero" label={heroLabel} />
    </WithArabicCopy>
  ),
});

function arabicHero(stored: unknown): StoredObject {
  const words = withSpellings(jsonAliases.hero, asObject(storedJson(stored)));
  return Object.fromEntries(heroWords.map((key) => [key, asText(words[key])]));
}

export const hero: Field = {
  ...englishHero,
  columns: ['hero', 'hero_ar'],
  initial: (stored, row, column) =>
    column === 'hero' ? englishHero.initial?.(stored, row, column) : arabicHero(stored),
};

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
  const { preset = {} } = useDraft();
  const keys = Object.keys(asObject(preset['pieces']));
  const known: Record<string, Piece> = {
    ...overrides,
    ...pageNamed(useOpenedName() ?? 'new')?.pieces,
  };
  if (keys.length === 0) return null;
  return (
    <Box legend={i18n.t('The page’s words (anything left empty goes back to the original)')}>
      <WithArabicCopy>
        {keys.map((key) => {
          const [name, piece] = [`pieces.${key}`, known[key]];
          const row = piecesOf(preset).find(({ base }) => base['section_identifier'] === key);
          return (
            piece && (
              <Fragment key={key}>
                <PieceInput name={name} piece={piece} />
                {row && (
                  <OutOfDate name={name} label={piece.label} row={row} column="content_value" />
                )}
              </Fragment>
            )
          );
        })}
      </WithArabicCopy>
    </Box>
  );
}

export const pieces: Field = {
  columns: ['pieces', 'pieces_ar'],
  Input: PiecesInput,
  initial: asObject,
};

const gallery = galleryField('page_gallery');

function PhotosInput(): ReactNode {
  const name = useOpenedName();
  return (name === undefined || pageHasGallery(name)) && <gallery.Input />;
}

export const photos: Field = { ...gallery, Input: PhotosInput };

const sectionColumns = ['services', 'products', 'blog'];

function SectionInput({ name }: { name: string }): ReactNode {
  const label = i18n.t(
    'Extra {name, select, services {services} products {products} other {blog}} cards, as JSON',
    { name },
  );
  return (
    <Bilingual
      name={name}
      label={label}
      english={<JsonText name={name} label={label} />}
      arabic={(twin) => <JsonText {...twin} />}
    />
  );
}

/** Older sites kept some of the home page's cards here. Shown only where there are some. */
function SectionsInput(): ReactNode {
  const { base } = useDraft();
  return sectionColumns.map(
    (name) => Boolean(base[name]) && <SectionInput key={name} name={name} />,
  );
}

export const homeSections: Field = {
  columns: [...sectionColumns, ...sectionColumns.map(arabicColumn)],
  Input: SectionsInput,
  initial: (stored) => (storedJson(stored) === null ? '' : asJsonText(stored).trim()),
};
