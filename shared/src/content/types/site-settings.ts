import { paths } from '../../routes/paths.ts';
import { addressLimit, created } from '../common-fields.ts';
import type { ContentType } from '../definition.ts';

const phone = { kind: 'phone', max: 50, group: /*i18n*/ { id: 'Phones' } } as const;
const social = { kind: 'url', max: addressLimit, group: /*i18n*/ { id: 'Social links' } } as const;

export const siteSettings = {
  table: 'site_settings',
  name: /*i18n*/ { id: 'Site settings' },
  audience: 'visitors',
  area: 'business',
  section: 'site-settings',
  bucket: 'logos',
  shownAt: paths.home,
  naturalKey: [],
  fields: {
    company_name: {
      kind: 'text',
      label: /*i18n*/ { id: 'Company Name' },
      max: 200,
      translated: true,
    },
    tagline: { kind: 'text', label: /*i18n*/ { id: 'Tagline' }, max: 200, translated: true },
    logo_url: { kind: 'picture', label: /*i18n*/ { id: 'Logo' }, max: addressLimit },
    is_name_hidden: {
      kind: 'switch',
      label: /*i18n*/ { id: 'Show the logo without the name beside it' },
      name: /*i18n*/ { id: 'Logo without the name' },
      hint: /*i18n*/ { id: 'For a logo that already says the name.' },
    },
    primary_phone: { ...phone, label: /*i18n*/ { id: 'First Phone' } },
    secondary_phone: { ...phone, label: /*i18n*/ { id: 'Second Phone' } },
    whatsapp_phone: { ...phone, label: /*i18n*/ { id: 'WhatsApp Number' } },
    instagram_url: { ...social, label: /*i18n*/ { id: 'Instagram' } },
    facebook_url: { ...social, label: /*i18n*/ { id: 'Facebook' } },
    linkedin_url: { ...social, label: /*i18n*/ { id: 'LinkedIn' } },
    icon_url: {
      kind: 'picture',
      label: /*i18n*/ { id: 'Site Icon' },
      hint: /*i18n*/ {
        id: 'Shown on a browser’s tab and a phone’s home screen. It is shown whole, unless you set a focal point to crop it square.',
      },
      max: addressLimit,
    },
    accent_colour: {
      kind: 'text',
      label: /*i18n*/ { id: 'Accent Colour' },
      hint: /*i18n*/ { id: 'The colour of the website’s buttons and links.' },
      max: 50,
    },
    founding_year: { kind: 'number', label: /*i18n*/ { id: 'Founding Year' }, min: 1800 },
    cr_number: {
      kind: 'text',
      label: /*i18n*/ { id: 'CR Number' },
      hint: /*i18n*/ { id: 'Your commercial registration, such as 12345-1.' },
      max: 50,
    },
    vat_number: {
      kind: 'text',
      label: /*i18n*/ { id: 'VAT Number' },
      hint: /*i18n*/ { id: 'Both numbers are shown at the foot of every page.' },
      max: 50,
    },
    service_radius_km: {
      kind: 'number',
      label: /*i18n*/ { id: 'How Far You Travel (km)' },
      min: 1,
    },
    payment_methods: {
      kind: 'text',
      label: /*i18n*/ { id: 'Ways to Pay' },
      hint: /*i18n*/ { id: 'Put a comma between them.' },
      max: 200,
      translated: true,
    },
    google_verification: {
      kind: 'text',
      label: /*i18n*/ { id: 'Google Verification Code' },
      hint: /*i18n*/ {
        id: 'In Google Search Console, choose “HTML tag”. Paste the whole tag, or only its code.',
      },
      max: 500,
      isUnsearched: true,
    },
    bing_verification: {
      kind: 'text',
      label: /*i18n*/ { id: 'Bing Verification Code' },
      hint: /*i18n*/ {
        id: 'In Bing Webmaster Tools, choose “HTML Meta Tag”. Paste the whole tag, or only its code.',
      },
      max: 500,
      isUnsearched: true,
    },
    is_arabic_published: {
      kind: 'switch',
      label: /*i18n*/ { id: 'Publish the Arabic website' },
      name: /*i18n*/ { id: 'Arabic website published' },
      hint: /*i18n*/ { id: 'While this is off, you can still translate and preview in Arabic.' },
      startsOn: true,
    },
    are_workshop_photos_held: {
      kind: 'switch',
      name: /*i18n*/ { id: 'Check the workshop’s photos before they are published' },
    },
    ...created,
  },
} as const satisfies ContentType;
