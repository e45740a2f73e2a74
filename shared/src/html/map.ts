import { withoutHidden } from '../text/typed-text.ts';
import { safeHref, type Href } from './safe-href.ts';

/** Each map provider's origin, and the addresses on it that may be framed. */
const embeddable = new Map([
  ['https://www.google.com', /^\/maps(\/embed|\/d\/embed|\/?\?(.*&)?output=embed)/],
  ['https://maps.google.com', /^\/(maps)?\/?\?(.*&)?output=embed/],
  ['https://www.openstreetmap.org', /^\/export\/embed\.html/],
]);

export const mapOrigins = [...embeddable.keys()];

/**
 * A map that searches for the address or position, for a company that has set no map. It leaves out the default
 * address's placeholder numbers, such as "Road 0000".
 */
export function mapSearching(address: string[]): Href | undefined {
  const place = address.join(', ').replace(/\b(Building|Road|Block) 0+, /g, '');
  const query = new URLSearchParams({ q: place, output: 'embed' });
  return safeHref(`https://www.google.com/maps?${query.toString()}`);
}

/** Google Maps' own page for an address or a position, from which it gives directions. */
export function mapPageOf(place: string): Href | undefined {
  const query = new URLSearchParams({ api: '1', query: place });
  return safeHref(`https://www.google.com/maps/search/?${query.toString()}`);
}

/** Takes an embed address, or the whole `<iframe>` snippet. Undefined for anything else. */
export function mapAddress(pasted: string): Href | undefined {
  const [, address = pasted] = /<iframe[^>]*\ssrc=["']([^"']+)/i.exec(pasted) ?? [];
  const url = URL.parse(withoutHidden(address).replaceAll('&amp;', '&'));
  const isMap = url && embeddable.get(url.origin)?.test(url.pathname + url.search);
  return isMap ? safeHref(url.href) : undefined;
}
