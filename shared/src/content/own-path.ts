import { onSite, partsOf } from '../routes/address.ts';

/** The path of a link that leads to this site. */
export function ownPath(href: string, siteUrl: string): string | undefined {
  const address = onSite(href, siteUrl);
  return address && partsOf(address).path.replace(/(?<=[^/])\/+$/, '');
}
