import { i18n } from '@joinery/shared/i18n/i18n';
import { singleForm } from '../../editor/single-form.tsx';

export const SiteSettings = singleForm('site_settings', {
  save: i18n.t('Save Site Settings'),
  saveFailed: i18n.t('Error saving site settings'),
});
