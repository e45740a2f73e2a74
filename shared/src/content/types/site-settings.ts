import { paths } from '../../routes/paths.ts';
import { addressLimit, created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

const phone = { kind: 'phone', max: 50, group: /*i18n*/ { id: 'Phones' } } as const;
const social = { kind: 'url', max: addressLimit, group: /*i18n*/ { id: 'Social links' } } as const;

export const siteSettings = {
  table: 'site_settings',
  name: /*i18n*/ { id: 'Site settings' },
  audience: 'visitors',
  section: 'site-settings',
  bucket: 'logos',
  shownAt: paths.home,
  naturalKey: [],
  fields: {
    company_name: { kind: 'text', label: /*i18n*/ { id: 'Company Name' }, max: 200 },
    tagline: { kind: 'text', label: /*i18n*/ { id: 'Tagline' }, max: 200 },
    logo_url: { kind: 'picture', label: /*i18n*/ { id: 'Logo' }, max: addressLimit },
    primary_phone: { ...phone, label: /*i18n*/ { id: 'First Phone' } },
    secondary_phone: { ...phone, label: /*i18n*/ { id: 'Second Phone' } },
    whatsapp_phone: { ...phone, label: /*i18n*/ { id: 'WhatsApp Number' } },
    instagram_url: { ...social, label: /*i18n*/ { id: 'Instagram' } },
    facebook_url: { ...social, label: /*i18n*/ { id: 'Facebook' } },
    linkedin_url: { ...social, label: /*i18n*/ { id: 'LinkedIn' } },
    ...created,
  },
} as const satisfies ContentType;
