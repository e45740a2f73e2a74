import type { Content } from '../../content/snapshot.ts';
import { storedJson } from '../../content/stored-json.ts';
import { safeHref, type Href, type Link } from '../../html/safe-href.ts';
import { firstText, lines } from '../../text/stored-text.ts';
import { weekOf, type DayHours } from './hours.ts';
import { callHref } from './phone.ts';

/** A phone number or an email address: shown as typed, and a link if it can be one. */
export interface Reach {
  label: string;
  href: Href | undefined;
}

export interface Company {
  name: string;
  tagline: string;
  logoUrl: string | undefined;
  address: string[];
  phone: Reach | undefined;
  topBarPhones: Reach[];
  email: Reach | undefined;
  hours: DayHours[];
  whatsAppNumber: string | undefined;
  socialLinks: Link[];
}

export const defaultCompanyName = 'The Joinery';
export const foundingYear = 1975;

const defaultAddress = ['Building 0000, Road 0000', 'Block 000, Nuwaidrat', 'Kingdom of Bahrain'];

function phone(label: string): Reach {
  return { label, href: callHref(label) };
}

function email(label: string): Reach {
  const isAddress = /^[^\s@?&]+@[^\s@?&]+$/.test(label);
  return { label, href: isAddress ? safeHref(`mailto:${label}`) : undefined };
}

export function companyNameOf({ site_settings: [settings] }: Content): string {
  return firstText(settings?.company_name) ?? defaultCompanyName;
}

export function companyOf(content: Content): Company {
  const [settings] = content.site_settings;
  const [contact] = content.contact_info;
  const address = lines(contact?.address);
  const mainPhone = firstText(contact?.phone, settings?.primary_phone);
  const mainEmail = firstText(contact?.email);
  const topBar = [firstText(settings?.primary_phone, mainPhone), settings?.secondary_phone];
  const profiles = {
    Instagram: settings?.instagram_url,
    Facebook: settings?.facebook_url,
    LinkedIn: settings?.linkedin_url,
  };

  return {
    name: companyNameOf(content),
    tagline:
      firstText(settings?.tagline) ??
      `Furniture and joinery, made in Bahrain since ${foundingYear}`,
    logoUrl: firstText(settings?.logo_url),
    address: address.length > 0 ? address : defaultAddress,
    phone: mainPhone === undefined ? undefined : phone(mainPhone),
    topBarPhones: [...new Set(topBar.flatMap((number) => firstText(number) ?? []))].map(phone),
    email: mainEmail === undefined ? undefined : email(mainEmail),
    hours: weekOf(storedJson(contact?.business_hours_json)),
    whatsAppNumber: firstText(settings?.whatsapp_phone, mainPhone),
    socialLinks: Object.entries(profiles).flatMap(([label, url]) => {
      const href = safeHref(url);
      return href ? { label, href } : [];
    }),
  };
}
