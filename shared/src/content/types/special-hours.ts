import { paths } from '../../routes/paths.ts';
import { created, draft } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const specialHours = {
  table: 'special_hours',
  name: /*i18n*/ { id: 'Special hours' },
  audience: 'visitors',
  section: 'special-hours',
  title: 'label',
  shownAt: paths.contact,
  fields: {
    label: {
      kind: 'text',
      label: /*i18n*/ { id: 'Occasion' },
      hint: /*i18n*/ { id: 'Such as Eid al-Fitr. The website announces it a week ahead.' },
      max: 100,
      translated: true,
      required: true,
    },
    starts_on: { kind: 'date', label: /*i18n*/ { id: 'First day' }, required: true },
    ends_on: {
      kind: 'date',
      label: /*i18n*/ { id: 'Last day' },
      hint: /*i18n*/ { id: 'Leave it empty for a single day.' },
    },
    hours: { kind: 'text', label: /*i18n*/ { id: 'Hours' }, max: 200 },
    ...draft,
    ...created,
  },
} as const satisfies ContentType;
