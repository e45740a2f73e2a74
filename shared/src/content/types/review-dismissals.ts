import { created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const reviewDismissals = {
  table: 'review_dismissals',
  name: /*i18n*/ { id: 'Dismissal' },
  audience: 'admins',
  area: 'review',
  isErasedOnDeletion: true,
  fields: {
    ...created,
  },
} as const satisfies ContentType;
