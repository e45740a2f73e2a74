// One form adds an enquiry and works on it, so one Save keeps a call's note, status and next date.
import {
  date,
  optionalChoice,
  optionalEmail,
  optionalPhone,
  optionalText,
  requiredText,
} from '@joinery/shared/content/form-fields';
import { i18n } from '@joinery/shared/i18n/i18n';
import { enquiriesTable as table, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import { sourceLabels, statusLabels } from '@joinery/shared/sales/enquiries/enquiry-words';
import { enquiryLimits as limits } from '@joinery/shared/sales/enquiries/limits';
import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import type { FormDraft } from '../../data/store/database.ts';
import { usePeople } from '../../data/use-role.ts';
import type { FormDescription } from '../../editor/description.ts';
import { choice, type Option } from '../../editor/fields/choice.tsx';
import { choiceFor, inputFor } from '../../editor/fields/defaults.tsx';
import { asText, type Field } from '../../editor/fields/field.ts';
import { fold } from '../../editor/fields/group.tsx';
import { LineInput, text, textarea } from '../../editor/fields/text.tsx';
import { useDraft } from '../../editor/use-draft.ts';
import { savedEnquiry, saveFailed } from './enquiry-changes.ts';
import { followUpField } from './follow-up-field.tsx';
import { OtherEnquiries } from './other-enquiries.tsx';
import { assigneeOptions } from './people.ts';
import { photosField } from './photos-field.tsx';

function optionsOf(labels: Record<string, string>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** These columns hold an empty text where others hold null. */
const orEmpty = (schema: z.ZodType): z.ZodType => schema.transform((value) => value ?? '');

const schemas: Record<string, z.ZodType> = {
  name: requiredText(i18n.t('Name'), limits.name),
  phone: orEmpty(optionalPhone(limits.phone)),
  email: orEmpty(optionalEmail(limits.email)),
  subject: orEmpty(optionalText(i18n.t('Subject'), limits.subject)),
  source: optionalChoice,
  language: optionalChoice,
  assignee_id: optionalChoice,
  follow_up_on: date,
  new_note: optionalText(i18n.t('New note'), limits.message),
  new_photos: z.array(z.string()),
};

function nameField(isFirst: boolean): Field {
  const focus = isFirst && { 'data-autofocus': true };
  return {
    columns: ['name'],
    Input: () => <LineInput name="name" label={i18n.t('Name')} required {...focus} />,
  };
}

const phone: Field = {
  ...text('phone', i18n.t('Phone'), { type: 'tel' }),
  settle(values, _others, isAdding, opened) {
    // An imported enquiry may have neither, and its status can still be changed.
    const isNeeded = isAdding || Boolean(opened?.['phone']) || Boolean(opened?.['email']);
    return isNeeded && !values['phone'] && !values['email']
      ? { name: 'phone', error: i18n.t('Enter a phone number or an email address.') }
      : { values: {} };
  },
};
const email = text('email', i18n.t('Email'), { type: 'email' });
const subject = text('subject', i18n.t('Subject'));
const language = choice('language', i18n.t('Customer’s language'), {
  useOptions: () => optionsOf({ en: i18n.t('English'), ar: i18n.t('Arabic') }),
});
const assignee = choice('assignee_id', i18n.t('Assigned to'), {
  none: i18n.t('Nobody'),
  useOptions() {
    const [people, { base }] = [usePeople(), useDraft()];
    return people && assigneeOptions(people, [asText(base['assignee_id'])]);
  },
});
const newNote = textarea('new_note', i18n.t('New note'));
const status = choiceFor(table, 'status', {
  useOptions: () => optionsOf(statusLabels),
  required: false,
});

function sourceField(stored: Enquiry['source'] | undefined): Field {
  const options = optionsOf(sourceLabels).filter(
    ({ value }) => value !== 'website' || value === stored,
  );
  return choice('source', i18n.t('Source'), {
    useOptions: () => options,
    ...(stored === null && { none: i18n.t('Not recorded') }),
  });
}

function fieldsFor(enquiry: Enquiry | undefined, draft: FormDraft): Field[] {
  const source = sourceField(enquiry?.source);
  const plan = [followUpField, assignee];
  if (!enquiry) {
    const others = { columns: [], Input: OtherEnquiries };
    return [
      nameField(true),
      phone,
      email,
      others,
      source,
      subject,
      newNote,
      photosField,
      ...plan,
      language,
    ];
  }
  // Undated notes come from an earlier release or an import. New ones are dated.
  const undated = enquiry.notes || 'notes' in draft.values ? [inputFor(table, 'notes')] : [];
  const details = [nameField(false), phone, email, subject, source, language];
  return [
    newNote,
    photosField,
    status,
    ...plan,
    ...undated,
    fold(i18n.t('Correct the details'), details),
  ];
}

/** `enquiry` is undefined for one that is being added. */
export function enquiryForm(
  enquiry: Enquiry | undefined,
  draft: FormDraft,
  author: string,
): FormDescription {
  // A stored value that this form would refuse, such as an imported address, must not stop a save.
  const schema = mapValues(schemas, (strict, column) => {
    const stored = asText(draft.base[column]);
    const fault = stored !== '' && strict.safeParse(stored).error?.issues[0];
    return fault ? strict.or(z.literal(stored, fault.message)) : strict;
  });
  return {
    table,
    schema,
    wording: { saveFailed },
    fields: fieldsFor(enquiry, draft),
    adjust: (saving) => savedEnquiry(saving, enquiry, author),
  };
}
