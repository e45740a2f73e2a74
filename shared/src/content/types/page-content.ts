import { bodyLimit, created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const pageContent = {
  table: 'page_content',
  name: /*i18n*/ { id: 'Page copy' },
  audience: 'visitors',
  section: 'pages',
  title: 'page_slug',
  bucket: 'pages',
  naturalKey: ['page_slug', 'section_identifier'],
  fields: {
    page_slug: { kind: 'text', max: 200, required: true },
    section_identifier: { kind: 'text', max: 200, required: true },
    content_value: {
      kind: 'richText',
      label: /*i18n*/ { id: 'This text' },
      name: /*i18n*/ { id: 'Text' },
      max: bodyLimit,
      translated: true,
    },
    ...created,
  },
} as const satisfies ContentType;
