import { i18n } from '@joinery/shared/i18n/i18n';
import { singleForm } from '../../editor/single-form.tsx';
import { businessHours } from './hours.tsx';
import { address } from './inputs.tsx';
import { mapPosition } from './map-position.tsx';

const wording = {
  save: i18n.t('Save Contact Information'),
  saveFailed: i18n.t('Error saving contact information'),
};

export const ContactInfo = singleForm('contact_info', wording, [
  address,
  mapPosition,
  businessHours,
]);
