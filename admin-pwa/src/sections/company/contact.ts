import { i18n } from '@joinery/shared/i18n/i18n';
import { lines } from '@joinery/shared/text/stored-text';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { asText } from '../../editor/fields/field.ts';
import { singleForm } from '../../editor/single-form.tsx';
import { businessHours } from './hours.tsx';

const wording = {
  save: i18n.t('Save Contact Information'),
  saveFailed: i18n.t('Error saving contact information'),
};

export const ContactInfo = singleForm('contact_info', wording, [
  { ...inputFor('contact_info', 'address'), initial: (stored) => lines(asText(stored)).join('\n') },
  businessHours,
]);
