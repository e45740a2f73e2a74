import { paths } from '../../routes/paths.ts';
import { addressLimit, created, draft, dragged } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';
import { aboutProduct } from '../subject-fields.ts';

export const testimonials = {
  table: 'testimonials',
  name: /*i18n*/ { id: 'Customer review' },
  audience: 'visitors',
  section: 'reviews',
  title: 'name',
  shownAt: paths.home,
  fields: {
    quote: {
      kind: 'lines',
      label: /*i18n*/ { id: 'Review text' },
      hint: /*i18n*/ { id: 'The customer’s own words, in any language.' },
      max: 2000,
      translated: true,
      required: true,
    },
    name: {
      kind: 'text',
      label: /*i18n*/ { id: 'Name' },
      hint: /*i18n*/ { id: 'As they have agreed to be named on the website.' },
      max: 200,
      translated: true,
      required: true,
    },
    product_id: {
      ...aboutProduct,
      hint: /*i18n*/ { id: 'The review also shows beside that product’s quote button.' },
      onDelete: 'unlink',
    },
    project_id: {
      kind: 'link',
      label: /*i18n*/ { id: 'Project' },
      hint: /*i18n*/ { id: 'It also shows on that project, and on its products and trades.' },
      to: 'projects',
      onDelete: 'unlink',
    },
    source_url: {
      kind: 'url',
      label: /*i18n*/ { id: 'Link to the source' },
      hint: /*i18n*/ { id: 'Where it can be read, such as on Google Maps.' },
      max: addressLimit,
    },
    ...draft,
    ...dragged,
    ...created,
  },
} as const satisfies ContentType;
