import { created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const contentSuggestions = {
  table: 'content_suggestions',
  name: /*i18n*/ { id: 'Suggestion' },
  audience: 'admins',
  area: 'review',
  isErasedOnDeletion: true,
  fields: {
    subject_table: { kind: 'text', max: 63, required: true },
    subject_id: { kind: 'id', required: true },
    field: { kind: 'text', max: 63, required: true },
    suggested_text: { kind: 'lines', max: 40_000, required: true },
    is_ai_written: { kind: 'switch' },
    model: { kind: 'text', max: 200, required: true },
    source_digest: { kind: 'text', max: 64, required: true },
    status: { kind: 'choice', required: true },
    ...created,
  },
} as const satisfies ContentType;
