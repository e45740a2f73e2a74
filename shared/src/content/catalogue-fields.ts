// Products and maintenance services are the same three tables twice: categories, details and gallery.
import {
  addedBy,
  addressLimit,
  altText,
  bodyLimit,
  created,
  draft,
  noindex,
  picture,
  seo,
  slug,
} from './common-fields.ts';

export const categoryName = {
  category_name: {
    kind: 'text',
    label: /*i18n*/ { id: 'Category Name' },
    max: 200,
    translated: true,
    required: true,
  },
  category_slug: { ...slug, from: 'category_name' },
} as const;

export const factsHeading = /*i18n*/ { id: 'Shown beside the quote button' };

export const leadTimeAndPrice = {
  lead_time: {
    kind: 'text',
    label: /*i18n*/ { id: 'Lead time' },
    hint: /*i18n*/ { id: 'How long a customer waits, such as “3 to 4 weeks”.' },
    max: 100,
    translated: true,
    group: factsHeading,
  },
  price_from_fils: {
    kind: 'money',
    label: /*i18n*/ { id: 'Price from' },
    hint: /*i18n*/ { id: 'In dinars, such as 45 or 12.500.' },
    group: factsHeading,
  },
} as const;

export const categoryPage = {
  ...draft,
  category_image_url: {
    kind: 'picture',
    label: /*i18n*/ { id: 'Image' },
    max: addressLimit,
    alt: 'alt_text',
  },
  alt_text: altText,
  ...seo,
  ...noindex,
  ...created,
} as const;

export const category = {
  kind: 'link',
  label: /*i18n*/ { id: 'Category' },
  required: true,
  onDelete: 'delete',
} as const;

export const description = {
  kind: 'richText',
  label: /*i18n*/ { id: 'Description' },
  max: bodyLimit,
  translated: true,
} as const;

export const galleryPhoto = {
  image_url: { ...picture.image_url, required: true },
  alt_text: altText,
  caption: { kind: 'text', label: /*i18n*/ { id: 'Caption' }, max: 1000, translated: true },
  position: {
    kind: 'number',
    label: /*i18n*/ { id: 'Display Position' },
    name: /*i18n*/ { id: 'Order' },
    min: 0,
  },
  is_draft: { kind: 'switch', name: draft.is_draft.name },
  ...addedBy,
  ...created,
} as const;

export const galleryCategory = {
  ...category,
  hint: /*i18n*/ { id: 'Choose another to move the photo to the end of its gallery.' },
} as const;
