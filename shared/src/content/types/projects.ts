import { projectPath } from '../../routes/paths.ts';
import { altText, bodyLimit, created, draft, picture, seo, slug } from '../common-fields.ts';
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
    title: { kind: 'text', label: /*i18n*/ { id: 'Title' }, max: 200, required: true },
    slug: { ...slug, from: 'title', required: true },
    story: { kind: 'richText', label: /*i18n*/ { id: 'Story' }, max: bodyLimit },
    place: { kind: 'text', label: /*i18n*/ { id: 'Place' }, max: 100 },
    year: { kind: 'number', label: /*i18n*/ { id: 'Year' }, min: 1900 },
    timbers: { kind: 'text', label: /*i18n*/ { id: 'Timbers' }, max: 300 },
    before_image_url: {
      ...picture.image_url,
      label: /*i18n*/ { id: 'Before' },
      alt: 'before_alt_text',
    },
    before_alt_text: { ...altText, label: /*i18n*/ { id: 'What it showed before' } },
    after_image_url: {
      ...picture.image_url,
      label: /*i18n*/ { id: 'After' },
      alt: 'after_alt_text',
    },
    after_alt_text: { ...altText, label: /*i18n*/ { id: 'What it shows after' } },
    ...draft,
    ...scheduled,
    ...seo,
    ...created,
  },
} as const satisfies ContentType;
