import { group } from '../../editor/fields/group.tsx';
import { photo } from '../../editor/fields/photo.tsx';
import { link, text } from '../../editor/fields/text.tsx';
import { singleForm } from '../../editor/single-form.tsx';

export const SiteSettings = singleForm({
  table: 'site_settings',
  singular: 'site settings',
  saveLabel: 'Save Site Settings',
  fields: [
    text('company_name', 'Company Name'),
    text('tagline', 'Tagline'),
    photo('logo_url', 'Logo', { bucket: 'logos' }),
    group('Phones', [
      text('primary_phone', 'First Phone', { type: 'tel' }),
      text('secondary_phone', 'Second Phone', { type: 'tel' }),
      text('whatsapp_phone', 'WhatsApp Number', { type: 'tel' }),
    ]),
    group('Social links', [
      link('instagram_url', 'Instagram'),
      link('facebook_url', 'Facebook'),
      link('linkedin_url', 'LinkedIn'),
    ]),
  ],
});
