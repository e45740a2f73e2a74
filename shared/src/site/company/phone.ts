import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { safeHref, type Href } from '../../html/safe-href.ts';
import { withoutHidden } from '../../text/typed-text.ts';

/** "+97339000000", from any usual spelling. Without a +, it is Bahrain's if it can be, then Saudi. */
export function internationalNumber(stored: string): string | undefined {
  const typed = withoutHidden(stored);
  const readings = [
    parsePhoneNumberFromString(typed, 'BH'),
    parsePhoneNumberFromString(typed, 'SA'),
    parsePhoneNumberFromString(`+${typed}`),
  ];
  return readings.find((reading) => reading?.isPossible())?.number;
}

export function callHref(typed: string): Href | undefined {
  const number = internationalNumber(typed);
  return number === undefined ? undefined : safeHref(`tel:${number}`);
}

/** The number is one that `internationalNumber` gave. */
export function chatHref(number: string | undefined, message?: string): Href | undefined {
  if (number === undefined) return undefined;
  const query = message ? `?text=${encodeURIComponent(message.toWellFormed())}` : '';
  return safeHref(`https://wa.me/${number.slice(1)}${query}`);
}

export function whatsAppHref(typed: string, message?: string): Href | undefined {
  return chatHref(internationalNumber(typed), message);
}
