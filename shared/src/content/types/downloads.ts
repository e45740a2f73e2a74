import { addressLimit, created, draft, dragged } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';
import { aboutProduct, aboutTrade } from '../subject-fields.ts';

export const downloads = {
  table: 'downloads',
  name: /*i18n*/ { id: 'PDF download' },
  audience: 'visitors',
  section: 'downloads',
  title: 'title',
  fields: {
    file_url: {
      kind: 'pdf',
      label: /*i18n*/ { id: 'File' },
      missing: /*i18n*/ { id: 'A PDF is required' },
      max: addressLimit,
      required: 'in-form',
      isUnsearched: true,
    },
    title: {
      kind: 'text',
      label: /*i18n*/ { id: 'Title' },
      max: 200,
      translated: true,
      required: true,
    },
    product_id: { ...aboutProduct, onDelete: 'delete' },
    service_id: {
      kind: 'link',
      label: /*i18n*/ { id: 'Service' },
      to: 'maintenance_categories',
      onDelete: 'delete',
    },
    page_id: { kind: 'link', label: /*i18n*/ { id: 'Page' }, to: 'pages', onDelete: 'delete' },
    trade: aboutTrade,
    ...draft,
    ...dragged,
    ...created,
  },
} as const satisfies ContentType;
