// People leave the scheme off a link, and a browser would then take it for a path on this site.
import { westernDigits, withoutHidden } from '../text/typed-text.ts';

const hostFirst = /^(?:[\p{L}\p{N}_-]+\.)+(\p{L}{2,}|xn--[\w-]+)(?::\d+)?(?:[/?#]|$)/u;
/** These tell `brochure.pdf` from `osmo.com`. */
const fileEnding =
  /^([sx]?html?|php|aspx?|jsp|cfm|cgi|xml|json|txt|rtf|csv|pdf|(doc|xls|ppt)x?|od[pst]|dwg|dxf|skp|zip|rar|jpe?g|png|gif|webp|avif|heic|svg|tiff?|bmp|mov|webm)$/i;
const mailAddress = /^[^\s@/:?#]+@[^\s@/:?#.]+(\.[^\s@/:?#.]+)+(\?|$)/;

/** Without the quotes or angle brackets that a message or a document puts round an address. */
export function unwrapped(typed: string): string {
  return withoutHidden(typed).replace(/^["“«<](.*)["”»>]$/s, '$1');
}

/** "osmo.com/teak" becomes "https://osmo.com/teak". Anything that names no site gets no scheme. */
export function withWebScheme(text: string): string {
  // This also mends "https//", "http:/" and a scheme that was pasted after another.
  const mended = text.replace(/^(?:(https?)(?::\/*|\/\/))+/i, '$1://');
  // A browser would take "//about" for a site of that name.
  const bare = mended.replace(/^[/\\]{2,}/, '');
  const ending = hostFirst.exec(bare)?.[1];
  if (ending !== undefined && (/^www\./i.test(bare) || !fileEnding.test(ending)))
    return `https://${bare}`;
  return bare === mended ? mended : `/${bare}`;
}

/** A one-line input turns a pasted line break into a space, so a space may part two addresses. */
export function holdsSeveral(text: string): boolean {
  const laterWords = text.split(' ').slice(1);
  const isAddress = (word: string): boolean => /^(\/|https?:)/i.test(withWebScheme(word));
  return /[\n\r\t]/.test(text) || laterWords.some(isAddress);
}

function phoneLink(text: string): string | undefined {
  const number = westernDigits(text)
    .replace(/^tel:\/*/i, '')
    .replace(/[\s().\p{Pd}]/gu, '')
    .replace(/^00/, '+');
  return /^\+?\d{7,15}$/.test(number) ? `tel:${number}` : undefined;
}

/** The link that was meant by a site's name, an email address or a phone number. */
export function typedLink(typed: string): string {
  const text = unwrapped(typed).replace(/^mailto:[/ ]+/i, 'mailto:');
  return mailAddress.test(text) ? `mailto:${text}` : (phoneLink(text) ?? withWebScheme(text));
}
