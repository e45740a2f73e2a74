import { i18n } from '@joinery/shared/i18n/i18n';
import { lines } from '@joinery/shared/text/stored-text';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { asText } from '../../editor/fields/field.ts';
import { singleForm } from '../../editor/single-form.tsx';
import { businessHours } from './hours.tsx';

export const ContactInfo = singleForm('contact_info', i18n.t('Save Contact Information'), [
  { ...inputFor('contact_info', 'address'), initial: (stored) => lines(asText(stored)).join('\n') },
  businessHours,
]);
