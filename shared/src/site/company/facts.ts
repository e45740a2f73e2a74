// The facts that the default copy and the structured data both state.
import type { Fields } from '../../content/rows.ts';
import type { I18n } from '../../i18n/i18n.ts';
import { commaList, firstText } from '../../text/stored-text.ts';
import { readRadius, readYear } from '../../text/typed-facts.ts';

export interface Facts {
  foundingYear: number;
  radiusKm: number;
  /** As the owner listed them. Empty for the default. */
  waysToPay: string[];
}

export const defaultFacts: Facts = { foundingYear: 1975, radiusKm: 50, waysToPay: [] };

/** From the row of `site_settings`. A value that a form would refuse gives the default. */
export function factsOf(settings: Fields = {}): Facts {
  return {
    foundingYear: readYear(String(settings['founding_year'])).value ?? defaultFacts.foundingYear,
    radiusKm: readRadius(String(settings['service_radius_km'])).value ?? defaultFacts.radiusKm,
    waysToPay: commaList(firstText(settings['payment_methods'])),
  };
}

export function waysToPayOf({ waysToPay }: Facts, i18n: I18n): string[] {
  return waysToPay.length > 0 ? waysToPay : commaList(i18n.t('Cash, Credit Card, Bank Transfer'));
}

/** These lose their capitals inside a sentence. Any other way may be a name, such as BenefitPay. */
const commonWay = /^(cash|cheques?|((credit|debit) )?cards?|(bank )?transfers?)$/i;

/** What a message of the default copy may name. */
export function copyValues(facts: Facts, i18n: I18n): Record<string, string> {
  const ways = waysToPayOf(facts, i18n).map((way) =>
    commonWay.test(way) ? way.toLowerCase() : way,
  );
  // The site's English is British, which has no comma before "and".
  const locale = i18n.locale === 'en' ? 'en-GB' : i18n.locale;
  const anyWay = new Intl.ListFormat(locale, { type: 'disjunction' }).format(ways);
  return {
    year: String(facts.foundingYear),
    radius: String(facts.radiusKm),
    anyWayToPay: anyWay.replace(/^\p{Ll}(?=\p{Ll})/u, (letter) => letter.toUpperCase()),
    waysToPay: new Intl.ListFormat(locale).format(ways),
  };
}

/** The sample's tagline says "since 1975", which stands for the founding year as `{year}` does. */
export function withYear(tagline: string, { foundingYear }: Facts): string {
  const year = new RegExp(
    String.raw`\{year\}|(?<=\bsince |منذ (?:عام )?)${defaultFacts.foundingYear}\b`,
    'gi',
  );
  return tagline.replace(year, String(foundingYear));
}
