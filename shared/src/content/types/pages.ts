import { addressLimit, altText, created, noindex, seo } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const pages = {
  table: 'pages',
  name: /*i18n*/ { id: 'Page' },
  audience: 'visitors',
  section: 'pages',
  title: 'page_name',
  bucket: 'pages',
  naturalKey: ['page_name'],
  fields: {
    page_name: { kind: 'text', label: /*i18n*/ { id: 'Web Address' }, max: 200, required: true },
    title: {
      kind: 'text',
      label: /*i18n*/ { id: 'Page Name' },
      max: 200,
      translated: true,
      required: 'in-form',
    },
    hero: {
      kind: 'json',
      label: /*i18n*/ { id: 'Top of the page (hero)' },
      max: 20_000,
      translated: true,
    },
    faq: {
      kind: 'json',
      label: /*i18n*/ { id: 'Questions and answers (FAQ)' },
      max: 100_000,
      translated: true,
    },
    services: { kind: 'json', label: /*i18n*/ { id: 'Services' }, max: 100_000, translated: true },
    products: { kind: 'json', label: /*i18n*/ { id: 'Products' }, max: 100_000, translated: true },
    blog: { kind: 'json', label: /*i18n*/ { id: 'Blog' }, max: 100_000, translated: true },
    ...seo,
    ...noindex,
    seo_image_alt: {
      ...altText,
      label: /*i18n*/ { id: 'Description of the picture in link previews' },
    },
    seo_canonical_url: {
      kind: 'url',
      label: /*i18n*/ { id: 'Main address (canonical)' },
      hint: /*i18n*/ { id: 'Only if the main copy of this page is elsewhere.' },
      max: addressLimit,
    },
    ...created,
  },
} as const satisfies ContentType;
