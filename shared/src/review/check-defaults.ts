// Facts about the company that nobody has given, for which the website shows a default.
import { i18n, type Message } from '../i18n/i18n.ts';
import { typeOf } from '../content/content-types.ts';
import { derivedId } from '../content/derived-id.ts';
import type { Content } from '../content/snapshot.ts';
import { mapAddress } from '../html/map.ts';
import { companyOf } from '../site/company/company.ts';
import { factsOf } from '../site/company/facts.ts';
import { weekOf } from '../site/company/hours.ts';
import { firstText, lines } from '../text/stored-text.ts';
import { positionText, type Position } from '../text/typed-position.ts';
import { textsOf } from './checked-rows.ts';
import { finding, pointingAt, type Checked, type Finding } from './finding.ts';

/** Findings for a table that has only one row. `faults` has a message for each faulty field. */
function findingsOf(
  content: Content,
  kind: 'contact' | 'default',
  table: 'contact_info' | 'site_settings',
  faults: Record<string, Message | false>,
): Finding[] {
  const id = content[table][0]?.id ?? derivedId(table);
  const form = {
    name: i18n.t(typeOf(table).name),
    placeOf: (field: string) => ({ table, id, field }),
  };
  return Object.entries(faults).flatMap(([field, fault]) =>
    fault ? finding(kind, form, field, fault) : [],
  );
}

function mapFault(
  stored: string | undefined,
  address: string[],
  position: Position | undefined,
): Message | false {
  if (stored === undefined ? position : mapAddress(stored)) return false;
  const values = { address: position ? positionText(position) : address.join(', ') };
  return stored === undefined
    ? /*i18n*/ {
        id: '{name} has no map, so the website’s map searches for “{address}”. Is that the right place?',
        values,
      }
    : /*i18n*/ {
        id: '{name} has a map that cannot be embedded, so the website’s map searches for “{address}”. Is that the right place?',
        values,
      };
}

/** Editing a page stores its default words, and with them the founding year of that day. */
export function checkFoundingYear(rows: Checked[], content: Content): Finding[] {
  const year = String(factsOf(content.site_settings[0]).foundingYear);
  const claim =
    /(?:\b(?:since|established(?: in)?:?|founded in|opened in Bahrain in)|(?:منذ|تأسست|تأسسنا)(?: في)?(?: عام| سنة)?) (\d{4})\b/gi;
  return rows
    .filter(({ table }) => table === 'pages' || table === 'page_content')
    .flatMap((checked) =>
      textsOf(checked).flatMap(([field, text]) => {
        const [words] = [...text.matchAll(claim)].find(([, said]) => said !== year) ?? [];
        const fault = /*i18n*/ {
          id: '{name} says “{words}”, but your founding year is {year}. Is that right?',
          values: { words, year },
        };
        return words ? pointingAt(words, finding('default', checked, field, fault)) : [];
      }),
    );
}

export function checkDefaults(content: Content): Finding[] {
  const [contact] = content.contact_info;
  const [settings] = content.site_settings;
  const { address, hours, tagline, position } = companyOf(content);
  const hasDefaultHours = weekOf(undefined).every(({ text }, day) => text === hours[day]?.text);
  return [
    ...findingsOf(content, 'contact', 'contact_info', {
      phone: !firstText(contact?.phone) && /*i18n*/ { id: '{name} has no phone number' },
      email: !firstText(contact?.email) && /*i18n*/ { id: '{name} has no email address' },
      address: lines(contact?.address).length === 0 && /*i18n*/ { id: '{name} has no address' },
    }),
    ...findingsOf(content, 'default', 'contact_info', {
      business_hours_json: hasDefaultHours && /*i18n*/ {
        id: '{name} shows the default business hours. Are they yours?',
      },
      map_url: mapFault(firstText(contact?.map_url), address, position),
    }),
    ...findingsOf(content, 'contact', 'site_settings', {
      company_name: !firstText(settings?.company_name) && /*i18n*/ {
        id: '{name} has no company name',
      },
    }),
    ...findingsOf(content, 'default', 'site_settings', {
      tagline: !firstText(settings?.tagline) && /*i18n*/ {
        id: '{name} has no tagline, so the website says “{tagline}”. Is that true?',
        values: { tagline },
      },
    }),
  ];
}
