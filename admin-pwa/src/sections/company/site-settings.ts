import { singleForm } from '../../editor/single-form.tsx';

export const SiteSettings = singleForm('site_settings', 'Save Site Settings');
