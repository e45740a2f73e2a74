// Every fact about the company on one screen. They are stored in three tables of one row each.
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { firstText } from '@joinery/shared/text/stored-text';
import {
  IconClock,
  IconLanguage,
  IconLifebuoy,
  IconLicense,
  IconMapPin,
  IconPalette,
  IconPhone,
  IconSearch,
  IconShare,
  IconSignature,
} from '@tabler/icons-react';
import { pick } from 'es-toolkit';
import type { Saving } from '../../editor/description.ts';
import { inputFor } from '../../editor/fields/defaults.tsx';
import { asText, type Field } from '../../editor/fields/field.ts';
import { fold, group } from '../../editor/fields/group.tsx';
import { secondRow, withSecondRow } from '../../editor/second-row.ts';
import { singleFormScreen } from '../../editor/single-form.tsx';
import { accentColour } from './accent-colour.tsx';
import { arabicEdition } from './arabic-edition.tsx';
import { businessHours } from './hours.tsx';
import { address, foundingYear, serviceRadius, tagline, waysToPay } from './inputs.tsx';
import { maintainerPart } from './maintainer.tsx';
import { mapPosition } from './map-position.tsx';
import { withContents } from './parts.tsx';
import { verificationCodes } from './verification.tsx';

const contact = secondRow('contact_info', [
  'email',
  'address',
  'map_position',
  'map_url',
  'business_hours_json',
]);
const maintainer = secondRow('maintainer', maintainerPart.columns);

const setting = (column: string): Field => inputFor('site_settings', column);

/** Either row may be missing, or may have been added without the number that the other holds. */
const mainPhone: Field = {
  ...setting('primary_phone'),
  initial: (stored, row) => asText(stored ?? contact.storedIn(row)?.base['phone']),
};

/** The database copies the main phone only from a row that had it, and to a row that exists. */
function contactValues({ draft, all, touched }: Saving): Fields {
  const values = pick(touched, contact.columns);
  const isNew = !contact.storedIn(draft.preset);
  const needsPhone =
    'primary_phone' in touched
      ? isNew || !firstText(draft.base['primary_phone'])
      : isNew && Object.keys(values).length > 0 && all['primary_phone'] !== null;
  return needsPhone ? { ...values, phone: all['primary_phone'] } : values;
}

const brand = group(i18n.t('Name and logo'), [
  setting('company_name'),
  tagline,
  setting('logo_url'),
  setting('is_name_hidden'),
]);
const phones = group(i18n.t('Phones and email'), [
  mainPhone,
  setting('secondary_phone'),
  setting('whatsapp_phone'),
  inputFor('contact_info', 'email'),
]);
const place = group(i18n.t('Where you are'), [
  address,
  mapPosition,
  fold(i18n.t('Embed a map of your own'), [inputFor('contact_info', 'map_url')]),
]);
const look = group(i18n.t('Colour and icon'), [accentColour, setting('icon_url')]);
const company = group(i18n.t('About the company'), [
  foundingYear,
  setting('cr_number'),
  setting('vat_number'),
  serviceRadius,
  waysToPay,
]);
const social = group(
  i18n.t('Social links'),
  ['instagram_url', 'facebook_url', 'linkedin_url'].map(setting),
);
const engines = group(i18n.t('Google and Bing'), verificationCodes);
const edition = group(i18n.t('Languages'), [arabicEdition]);

const fields = withContents([
  { name: i18n.t('Name'), Icon: IconSignature, field: brand },
  { name: i18n.t('Phones'), Icon: IconPhone, field: phones },
  { name: i18n.t('Address'), Icon: IconMapPin, field: place },
  { name: i18n.t('Hours'), Icon: IconClock, field: businessHours },
  { name: i18n.t('Colour'), Icon: IconPalette, field: look },
  { name: i18n.t('CR and VAT'), Icon: IconLicense, field: company },
  { name: i18n.t('Social'), Icon: IconShare, field: social },
  { name: i18n.t('Google and Bing'), Icon: IconSearch, field: engines },
  { name: i18n.t('Languages'), Icon: IconLanguage, field: edition },
  { name: i18n.t('Maintainer'), Icon: IconLifebuoy, field: maintainerPart },
]);

const wording = { saveFailed: i18n.t('Error saving your business details') };

export const Business = singleFormScreen(
  withSecondRow(
    contact,
    withSecondRow(maintainer, {
      table: 'site_settings',
      screen: 'business',
      wording,
      fields,
      opensWithPreview: true,
    }),
    contactValues,
  ),
  i18n.t('Save'),
  contact,
  maintainer,
);
