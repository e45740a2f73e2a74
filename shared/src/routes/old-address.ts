// A redirect starts from one of three things: a path, a whole folder (`/portfolio/*`), or one of
// WordPress's queries (`/?p=123`). The site's script imports this, so it must stay small.
import { addressKey, partsOf } from './address.ts';

/** The first that an address has chooses its page. The database has the same list. */
const queryNames = ['p', 'page_id', 'attachment_id', 'product', 'product_cat', 'cat', 'tag'];

export function isFolderRule(from: string): boolean {
  return from.endsWith('/*');
}

/** The folder's own address, which its rule covers too. Any other address is left as it is. */
export function folderOf(from: string): string {
  return from.replace(/\/\*$/, '');
}

/** `/?p=123` for `/index.php?p=123&utm_source=mail`. Undefined if it names no page by a query. */
export function queryAddress(address: string): string | undefined {
  const { path, query } = partsOf(address);
  const home = query && addressKey(path).replace(/\/index\.php$|\/$/, '');
  if (!query || (home !== '' && home !== '/ar')) return undefined;
  const values = new URLSearchParams(query);
  const name = queryNames.find((known) => values.get(known));
  const value = name && values.get(name)?.toLowerCase();
  return value ? `${home || '/'}?${name}=${encodeURIComponent(value)}` : undefined;
}

/** What is left of a query to pass on, such as a campaign's tags, once it has chosen the page. */
export function restOfQuery(query: string): string {
  const values = new URLSearchParams(query);
  for (const name of [...queryNames, 'post_type']) values.delete(name);
  return String(values).replace(/^./, '?$&');
}

/** The same text for every spelling of a redirect's old address. */
export function ruleKey(from: string): string {
  if (isFolderRule(from)) return `${addressKey(folderOf(from))}/*`;
  return queryAddress(from) ?? addressKey(from);
}

/** The keys of the folder rules that would cover a path, the deepest first. */
export function folderKeys(path: string): string[] {
  const segments = addressKey(folderOf(path)).split('/').filter(Boolean);
  return segments.map((_, index) => `/${segments.slice(0, segments.length - index).join('/')}/*`);
}
