// Fields that several content types have.
import type { FieldDefinition } from './definition.ts';

type Fields = Record<string, FieldDefinition>;

export const addressLimit = 2000;
export const bodyLimit = 200_000;

export const created = { created_at: { kind: 'moment', required: true } } as const satisfies Fields;

/** The account that added the row. The database sets it, and ignores what a device sends. */
export const addedBy = { added_by: { kind: 'id', isUnsearched: true } } as const satisfies Fields;

export const draft = {
  is_draft: {
    kind: 'switch',
    label: /*i18n*/ { id: 'Save as a draft' },
    name: /*i18n*/ { id: 'Draft' },
    hint: /*i18n*/ { id: 'A draft is kept off the website until it is approved.' },
  },
} as const satisfies Fields;

/** Set by dragging the row, and not in its form. */
export const dragged = {
  position: { kind: 'number', min: 0, name: /*i18n*/ { id: 'Order' } },
} as const satisfies Fields;

export const slug = {
  kind: 'slug',
  label: /*i18n*/ { id: 'Web address (slug)' },
  name: /*i18n*/ { id: 'Web address' },
  missing: /*i18n*/ { id: 'Slug is required' },
} as const;

export const altText = {
  kind: 'text',
  label: /*i18n*/ { id: 'Alt Text' },
  max: 500,
  translated: true,
} as const;

export const picture = {
  image_url: {
    kind: 'picture',
    label: /*i18n*/ { id: 'Image' },
    max: addressLimit,
    alt: 'alt_text',
  },
  alt_text: altText,
} as const satisfies Fields;

export const pictureAliases = {
  image: { kind: 'picture', max: addressLimit, aliasOf: 'image_url' },
  image_alt: { kind: 'text', max: altText.max, aliasOf: 'alt_text' },
} as const satisfies Fields;

const group = /*i18n*/ { id: 'How it looks in search results (SEO)' };

export const seo = {
  seo_title: {
    kind: 'text',
    label: /*i18n*/ { id: 'SEO Title' },
    hint: /*i18n*/ { id: 'The headline that Google shows.' },
    max: 200,
    translated: true,
    group,
  },
  seo_description: {
    kind: 'lines',
    label: /*i18n*/ { id: 'SEO Description' },
    hint: /*i18n*/ { id: 'The sentence under that headline.' },
    max: 1000,
    translated: true,
    group,
  },
  seo_keywords: {
    kind: 'text',
    label: /*i18n*/ { id: 'SEO Keywords' },
    hint: /*i18n*/ { id: 'Words that people search for, separated by commas.' },
    max: 2000,
    translated: true,
    group,
  },
} as const satisfies Fields;

/** For a type whose every row has a page of its own. The site finds these types by this column. */
export const noindex = {
  is_noindex: {
    kind: 'switch',
    label: /*i18n*/ { id: 'Keep out of search engines' },
    hint: /*i18n*/ { id: 'It leaves the sitemap too. Visitors can still open it.' },
  },
} as const satisfies Fields;
