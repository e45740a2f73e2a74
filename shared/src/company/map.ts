import { safeHref, type Href } from '../html/safe-href.ts';
import { withoutHidden } from '../text/typed-text.ts';

/** Each map provider's origin, and the addresses on it that may be framed. */
const embeddable = new Map([
  ['https://www.google.com', /^\/maps(\/embed|\/d\/embed|\/?\?(.*&)?output=embed)/],
  ['https://maps.google.com', /^\/(maps)?\/?\?(.*&)?output=embed/],
  ['https://www.openstreetmap.org', /^\/export\/embed\.html/],
]);

export const mapOrigins = [...embeddable.keys()];

export const defaultMap = 'https://www.google.com/maps?q=Nuwaidrat,+Bahrain&output=embed';

/** Takes an embed address, or the whole `<iframe>` snippet. Undefined for anything else. */
export function mapAddress(pasted: string): Href | undefined {
  const [, address = pasted] = /<iframe[^>]*\ssrc=["']([^"']+)/i.exec(pasted) ?? [];
  const url = URL.parse(withoutHidden(address).replaceAll('&amp;', '&'));
  const isMap = url && embeddable.get(url.origin)?.test(url.pathname + url.search);
  return isMap ? safeHref(url.href) : undefined;
}
