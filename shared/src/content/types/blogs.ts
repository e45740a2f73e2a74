import { postPath } from '../../routes/paths.ts';
import {
  altText,
  bodyLimit,
  created,
  draft,
  noindex,
  picture,
  seo,
  slug,
} from '../common-fields.ts';
import type { ContentType } from '../definition.ts';
import { scheduled } from '../scheduled.ts';
import { aboutProduct, aboutTrade } from '../subject-fields.ts';

export const blogs = {
  table: 'blogs',
  name: /*i18n*/ { id: 'Blog post' },
  audience: 'visitors',
  section: 'blogs',
  title: 'title',
  bucket: 'blogs',
  address: { prefix: postPath(''), slug: 'slug' },
  fields: {
    title: {
      kind: 'text',
      label: /*i18n*/ { id: 'Title' },
      max: 200,
      translated: true,
      required: true,
    },
    slug: { ...slug, from: 'title', required: true },
    date: { kind: 'date', label: /*i18n*/ { id: 'Date' }, required: 'in-form' },
    author: { kind: 'text', label: /*i18n*/ { id: 'Author' }, max: 200, translated: true },
    ...draft,
    ...scheduled,
    excerpt: {
      kind: 'lines',
      label: /*i18n*/ { id: 'Excerpt' },
      hint: /*i18n*/ { id: 'A sentence or two, for the list of posts.' },
      max: 2000,
      translated: true,
    },
    featured_image_url: { ...picture.image_url, label: /*i18n*/ { id: 'Featured Image' } },
    alt_text: altText,
    content: {
      kind: 'richText',
      label: /*i18n*/ { id: 'Short Content' },
      max: bodyLimit,
      translated: true,
    },
    body_content: {
      kind: 'richText',
      label: /*i18n*/ { id: 'Body Content' },
      max: bodyLimit,
      translated: true,
    },
    product_id: { ...aboutProduct, onDelete: 'unlink' },
    trade: aboutTrade,
    image_url: {
      ...picture.image_url,
      label: /*i18n*/ { id: 'Secondary Image' },
      alt: 'image_alt',
    },
    image_alt: { ...altText, label: /*i18n*/ { id: 'Secondary Image Description' } },
    ...seo,
    ...noindex,
    ...created,
  },
} as const satisfies ContentType;
