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
    text: {
      kind: 'lines',
      label: /*i18n*/ { id: 'Text' },
      max: 300,
      translated: true,
      required: true,
    },
    starts_at: {
      kind: 'moment',
      label: /*i18n*/ { id: 'From' },
      hint: /*i18n*/ { id: 'In Bahrain’s time. Leave it empty to show the notice at once.' },
    },
    ends_at: {
      kind: 'moment',
      label: /*i18n*/ { id: 'Until' },
      hint: /*i18n*/ { id: 'Leave it empty to show the notice until you delete it.' },
    },
    link: {
      kind: 'url',
      label: /*i18n*/ { id: 'Link' },
      hint: /*i18n*/ { id: 'Where a tap on the notice leads, such as /contact.' },
      max: addressLimit,
    },
    ...draft,
    ...created,
  },
} as const satisfies ContentType;
