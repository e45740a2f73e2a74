// How far a new site has been made its owner's. This is on the admin's first screen, so it looks only
// for the sample's plainest marks. `recognise.ts` knows the sample exactly.
import { isEqual } from 'es-toolkit';
import { v3 } from 'uuid';
import type { PublicTableName } from '../content/content-types.ts';
import { recordPicture } from '../content/record-name.ts';
import type { Fields } from '../content/rows.ts';
import { defaultHours, sampleCompanyName, samplePhones } from '../content/starting-values.ts';
import { isSamplePicture } from '../photos/storage-path.ts';
import { firstText } from '../text/stored-text.ts';

/** The ids of the rows in `review_dismissals` by which the owner says that a default is right. */
export const confirmations = {
  /** Also the id of Content Review's question about the hours, so one answer serves both. */
  hours: 'bf3081b8-2e02-3367-9b01-ea46a7cf925c',
  noLogo: '5d0c1b7e-6f4a-3c52-9a1d-0e8b7c6a5f41',
};

export const setUpTables = [
  'site_settings',
  'contact_info',
  'product_categories',
  'maintenance_categories',
  'blogs',
  'projects',
  'about_team',
  'home_services',
  'pages',
] as const satisfies PublicTableName[];

export interface SetUp {
  hasName: boolean;
  hasLogo: boolean;
  /** The first phone that is missing or is the sample's, by its column in `site_settings`. */
  wrongPhone: string | undefined;
  hasHours: boolean;
  hasProduct: boolean;
  /** "perhaps" if only the recogniser can tell: what is left may all have been changed. */
  hasSample: 'yes' | 'perhaps' | 'no';
  /** A digest of the rows that make it "perhaps". The recogniser's answer holds while it is the same. */
  traces: string;
}

function isSamplePhone(stored: unknown): boolean {
  const digits = (phone: unknown): string => (firstText(phone) ?? '').replace(/\D/g, '').slice(-8);
  return Object.values(samplePhones).some((phone) => digits(phone) === digits(stored));
}

/** A sample product that has lost its drawing still names the sample's company in its SEO title. */
function isOwnProduct(row: Fields): boolean {
  const picture = recordPicture('product_categories', row);
  return picture === undefined
    ? !firstText(row['seo_title'])?.includes(sampleCompanyName)
    : !isSamplePicture(picture);
}

export function setUpOf(rows: { table: string; row: Fields }[], dismissed: string[]): SetUp {
  const rowsOf = (name: string): Fields[] =>
    rows.filter(({ table }) => table === name).map(({ row }) => row);
  const [settings = {}] = rowsOf('site_settings');
  const [contact = {}] = rowsOf('contact_info');
  const name = firstText(settings['company_name']);
  const mainPhone = firstText(settings['primary_phone'], contact['phone']);
  const hours = contact['business_hours_json'] ?? {};
  const traced = [
    ...[settings, contact].filter((row) =>
      /example\.com|0000 000|Road 0000/.test(JSON.stringify(row)),
    ),
    ...rowsOf('projects').filter(({ slug }) => firstText(slug)?.startsWith('example-')),
    ...setUpTables.flatMap((table) =>
      rowsOf(table).filter((row) =>
        isSamplePicture(recordPicture(table, row) ?? JSON.stringify(row['hero'] ?? '')),
      ),
    ),
  ];
  const isPlain = name === sampleCompanyName || settings['secondary_phone'] === samplePhones.second;
  return {
    hasName: name !== undefined && name !== sampleCompanyName,
    hasLogo:
      firstText(settings['logo_url']) !== undefined || dismissed.includes(confirmations.noLogo),
    wrongPhone:
      mainPhone === undefined || isSamplePhone(mainPhone)
        ? 'primary_phone'
        : ['secondary_phone', 'whatsapp_phone'].find((column) => isSamplePhone(settings[column])),
    hasHours:
      dismissed.includes(confirmations.hours) ||
      ![{}, '', defaultHours].some((unset) => isEqual(hours, unset)),
    hasProduct: rowsOf('product_categories').some(isOwnProduct),
    hasSample: isPlain ? 'yes' : traced.length > 0 ? 'perhaps' : 'no',
    traces: isPlain ? '' : v3(JSON.stringify(traced), v3.URL),
  };
}
