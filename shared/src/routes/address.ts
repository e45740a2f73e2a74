// One address has many spellings: `/Our-Doors/` and `/our-doors`, or `/باب` and its percent escapes
// in either case. The admin, the import, the page models, our server and the not-found page all
// compare addresses here.
import { withoutHidden } from '../text/typed-text.ts';
import { decoded } from './readable-address.ts';

export { readableAddress } from './readable-address.ts';

function segmentKey(segment: string): string {
  const text = decoded(segment.toWellFormed());
  if (text === undefined) return segment.toLowerCase();
  const plain = withoutHidden(text).toLowerCase().normalize('NFC').replaceAll(' ', '+');
  // A browser sends these signs as they are. A key is also written as a rule, where `*` is a wildcard.
  return encodeURIComponent(plain)
    .replace(/%(24|26|2B|2C|3B|3D|40)/g, decodeURIComponent)
    .replaceAll('*', '%2A');
}

/** The same path for every spelling of an address: in lower case, escaped, with no end slash. */
export function addressKey(path: string): string {
  // Nearly every address is its own key, and a publish asks for thousands.
  if (/^(\/[a-z\d-]+)+$/.test(path)) return path;
  return `/${path.split('/').map(segmentKey).filter(Boolean).join('/')}`;
}

export interface AddressBook {
  /** The listed address that a path is a spelling of. */
  find: (path: string) => string | undefined;
  add: (address: string) => void;
}

/**
 * An exact spelling wins, since an older site may have had both `/TV` and `/tv`. Otherwise the first
 * address listed does. `/about.html` finds `/about` unless it is listed itself.
 */
export function addressBook(addresses: Iterable<string>): AddressBook {
  const exact = new Set<string>();
  const byKey = new Map<string, string>();
  function add(address: string): void {
    const key = addressKey(address);
    exact.add(address);
    if (!byKey.has(key)) byKey.set(key, address);
  }
  function find(path: string): string | undefined {
    const spelt = [path, path.replace(/\/$/, '')].find((spelling) => exact.has(spelling));
    if (spelt !== undefined) return spelt;
    const key = addressKey(path);
    return byKey.get(key) ?? byKey.get(key.replace(/(\/index)?\.html$/, '') || '/');
  }
  for (const address of addresses) add(address);
  return { find, add };
}

export function partsOf(address: string): { path: string; query: string; fragment: string } {
  const [, path = '', query = '', fragment = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(address) ?? [];
  return { path, query, fragment };
}

/** Where a redirect takes a visitor: its own query and fragment, or else those that were asked for. */
export function forwarded(asked: string, to: string): string {
  const [given, own] = [partsOf(asked), partsOf(to)];
  return own.path + (own.query || given.query) + (own.fragment || given.fragment);
}

export function isOutside(address: string): boolean {
  return !address.startsWith('/');
}

function siteName(url: URL): string {
  return url.host.replace(/^www\./, '');
}

/**
 * The path, query and fragment of an address on this site, by http or https and with or without
 * `www`. Undefined for any other address.
 */
export function onSite(address: string, siteUrl: string): string | undefined {
  const url = address.startsWith('#') ? null : URL.parse(address, siteUrl);
  if (!url || !/^https?:$/.test(url.protocol) || siteName(url) !== siteName(new URL(siteUrl)))
    return undefined;
  return url.pathname.replace(/^\/+/, '/') + url.search + url.hash;
}
