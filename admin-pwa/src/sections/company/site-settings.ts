import { i18n } from '@joinery/shared/i18n/i18n';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { fold } from '../../editor/fields/group.tsx';
import { singleForm } from '../../editor/single-form.tsx';
import { accentColour } from './accent-colour.tsx';
import { foundingYear, serviceRadius, tagline, waysToPay } from './inputs.tsx';
import { verificationCodes } from './verification.tsx';

const wording = {
  save: i18n.t('Save Site Settings'),
  saveFailed: i18n.t('Error saving site settings'),
};

export const SiteSettings = singleForm('site_settings', wording, [
  tagline,
  fold(i18n.t('Icon, colour and other details'), [
    inputFor('site_settings', 'icon_url'),
    accentColour,
    foundingYear,
    inputFor('site_settings', 'cr_number'),
    inputFor('site_settings', 'vat_number'),
    serviceRadius,
    waysToPay,
    ...verificationCodes,
    inputFor('site_settings', 'is_arabic_published'),
  ]),
]);
