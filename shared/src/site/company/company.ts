import type { Content } from '../../content/snapshot.ts';
import { storedJson } from '../../content/stored-json.ts';
import { safeHref, type Href, type Link } from '../../html/safe-href.ts';
import { english, type I18n } from '../../i18n/i18n.ts';
import { firstText, lines } from '../../text/stored-text.ts';
import { readCrNumber, readVatNumber } from '../../text/typed-facts.ts';
import { readPosition, type Position } from '../../text/typed-position.ts';
import { factsOf, withYear, type Facts } from './facts.ts';
import { weekOf } from './hours.ts';
import { callHref } from './phone.ts';
import { hoursAt, type Hours } from './special-hours.ts';

/** A phone number or an email address: shown as typed, and a link if it can be one. */
export interface Reach {
  label: string;
  href: Href | undefined;
}

export interface Company extends Facts, Hours {
  name: string;
  tagline: string;
  crNumber: string | undefined;
  vatNumber: string | undefined;
  position: Position | undefined;
  /** Kept in English, because the map searches for it. */
  address: string[];
  shownAddress: string[];
  phone: Reach | undefined;
  topBarPhones: Reach[];
  email: Reach | undefined;
  whatsAppNumber: string | undefined;
  socialLinks: Link[];
}

// oxlint-disable-next-line lingui/no-unlocalized-strings -- a name
export const defaultCompanyName = 'The Joinery';

function defaultAddress(i18n: I18n): string[] {
  return [
    i18n.t('Building 0000, Road 0000'),
    i18n.t('Block 000, Nuwaidrat'),
    i18n.t('Kingdom of Bahrain'),
  ];
}

function phone(label: string): Reach {
  return { label, href: callHref(label) };
}

function email(label: string): Reach {
  const isAddress = /^[^\s@?&]+@[^\s@?&]+$/.test(label);
  return { label, href: isAddress ? safeHref(`mailto:${label}`) : undefined };
}

/** In its usual spelling. One that is imported in a form we do not know is shown as it is. */
function registered(stored: unknown, read: typeof readCrNumber): string | undefined {
  const text = firstText(stored);
  return text && (read(text).value ?? text);
}

export function companyNameOf({ site_settings: [settings] }: Content): string {
  return firstText(settings?.company_name) ?? defaultCompanyName;
}

export function companyOf(
  content: Content,
  i18n: I18n = english,
  now?: string,
  englishContent = content,
): Company {
  const [settings] = content.site_settings;
  const [contact] = content.contact_info;
  const facts = factsOf(settings);
  const address = lines(englishContent.contact_info[0]?.address);
  const shownAddress = lines(contact?.address);
  // The database keeps the two equal, but either row may be missing or have been added without it.
  const mainPhone = firstText(settings?.primary_phone, contact?.phone);
  const mainEmail = firstText(contact?.email);
  const topBar = [mainPhone, settings?.secondary_phone];
  const profiles = [
    { label: i18n.t('Instagram'), url: settings?.instagram_url },
    { label: i18n.t('Facebook'), url: settings?.facebook_url },
    { label: i18n.t('LinkedIn'), url: settings?.linkedin_url },
  ];

  return {
    ...facts,
    name: companyNameOf(content),
    tagline:
      firstText(withYear(settings?.tagline ?? '', facts)) ??
      i18n.t('Furniture and joinery, made in Bahrain since {year}', { year: facts.foundingYear }),
    crNumber: registered(settings?.cr_number, readCrNumber),
    vatNumber: registered(settings?.vat_number, readVatNumber),
    position: readPosition(contact?.map_position ?? '').value,
    address: address.length > 0 ? address : defaultAddress(english),
    shownAddress: shownAddress.length > 0 ? shownAddress : defaultAddress(i18n),
    phone: mainPhone === undefined ? undefined : phone(mainPhone),
    topBarPhones: [...new Set(topBar.flatMap((number) => firstText(number) ?? []))].map(phone),
    email: mainEmail === undefined ? undefined : email(mainEmail),
    ...hoursAt(now, weekOf(storedJson(contact?.business_hours_json)), content.special_hours),
    whatsAppNumber: firstText(settings?.whatsapp_phone, mainPhone),
    socialLinks: profiles.flatMap(({ label, url }) => {
      const href = safeHref(url);
      return href ? { label, href } : [];
    }),
  };
}
