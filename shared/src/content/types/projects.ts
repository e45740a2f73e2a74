import { projectPath } from '../../routes/paths.ts';
import {
  addedBy,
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

export const projects = {
  table: 'projects',
  name: /*i18n*/ { id: 'Project' },
  audience: 'visitors',
  section: 'projects',
  title: 'title',
  bucket: 'projects',
  address: { prefix: projectPath(''), slug: 'slug' },
  fields: {
    title: {
      kind: 'text',
      label: /*i18n*/ { id: 'Title' },
      max: 200,
      translated: true,
      required: true,
    },
    slug: { ...slug, from: 'title', fallback: 'project', required: true },
    story: { kind: 'richText', label: /*i18n*/ { id: 'Story' }, max: bodyLimit, translated: true },
    place: {
      kind: 'text',
      label: /*i18n*/ { id: 'Place' },
      hint: /*i18n*/ { id: 'A town or district, such as Saar. Leave out the client’s address.' },
      max: 100,
      translated: true,
    },
    year: { kind: 'number', label: /*i18n*/ { id: 'Year' }, min: 1900 },
    timbers: {
      kind: 'text',
      label: /*i18n*/ { id: 'Timbers' },
      hint: /*i18n*/ { id: 'Such as “Teak and white oak”.' },
      max: 300,
      translated: true,
    },
    before_image_url: {
      ...picture.image_url,
      label: /*i18n*/ { id: 'Before' },
      alt: 'before_alt_text',
    },
    before_alt_text: { ...altText, label: /*i18n*/ { id: 'What the “before” picture shows' } },
    after_image_url: {
      ...picture.image_url,
      label: /*i18n*/ { id: 'After' },
      alt: 'after_alt_text',
    },
    after_alt_text: { ...altText, label: /*i18n*/ { id: 'What the “after” picture shows' } },
    ...draft,
    ...scheduled,
    ...seo,
    ...noindex,
    ...addedBy,
    ...created,
  },
} as const satisfies ContentType;
