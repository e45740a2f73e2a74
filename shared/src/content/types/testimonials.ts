import { paths } from '../../routes/paths.ts';
import { addressLimit, created, draft, dragged } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';
import { aboutProduct } from '../subject-fields.ts';

export const testimonials = {
  table: 'testimonials',
  name: /*i18n*/ { id: 'Review' },
  audience: 'visitors',
  section: 'reviews',
  title: 'name',
  shownAt: paths.home,
  fields: {
    quote: { kind: 'lines', label: /*i18n*/ { id: 'Their words' }, max: 2000, required: true },
    name: { kind: 'text', label: /*i18n*/ { id: 'Name' }, max: 200, required: true },
    product_id: { ...aboutProduct, onDelete: 'unlink' },
    project_id: {
      kind: 'link',
      label: /*i18n*/ { id: 'Project' },
      to: 'projects',
      onDelete: 'unlink',
    },
    source_url: { kind: 'url', label: /*i18n*/ { id: 'Link to the source' }, max: addressLimit },
    ...draft,
    ...dragged,
    ...created,
  },
} as const satisfies ContentType;
