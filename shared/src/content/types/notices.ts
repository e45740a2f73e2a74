import { paths } from '../../routes/paths.ts';
import { addressLimit, created, draft } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const notices = {
  table: 'notices',
  name: /*i18n*/ { id: 'Notice' },
  audience: 'visitors',
  section: 'notices',
  title: 'text',
  shownAt: paths.home,
  fields: {
    text: { kind: 'text', label: /*i18n*/ { id: 'Text' }, max: 300, required: true },
    starts_at: { kind: 'moment', label: /*i18n*/ { id: 'From' } },
    ends_at: { kind: 'moment', label: /*i18n*/ { id: 'Until' } },
    link: { kind: 'url', label: /*i18n*/ { id: 'Link' }, max: addressLimit },
    ...draft,
    ...created,
  },
} as const satisfies ContentType;
