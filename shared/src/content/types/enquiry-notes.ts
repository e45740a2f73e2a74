import { addedBy, created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

export const enquiryNotes = {
  table: 'enquiry_notes',
  name: /*i18n*/ { id: 'Note' },
  audience: 'admins',
  area: 'customers',
  isErasedOnDeletion: true,
  section: 'enquiries',
  fields: {
    enquiry_id: {
      kind: 'link',
      to: 'contact_form_submissions',
      onDelete: 'delete',
      required: true,
    },
    body: { kind: 'lines', name: /*i18n*/ { id: 'Note' }, max: 10_000 },
    file_key: { kind: 'text', max: 200, isUnsearched: true },
    file_name: { kind: 'text', max: 200 },
    ...addedBy,
    ...created,
  },
} as const satisfies ContentType;
