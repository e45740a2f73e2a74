// The address at which a customer reads a quotation. It is the same in both languages.
import { paths } from '../../routes/paths.ts';

/** The token is after the `#`, which keeps it out of logs and referrers. */
export function quotationLink(siteUrl: string, token: string): string {
  return `${siteUrl}${paths.quotation}#${token}`;
}

/**
 * The token in a link's fragment. A chat app or a mail program may have broken it over lines, changed
 * its case, or added a direction mark, a full stop or a query.
 */
export function tokenIn(fragment: string): string | undefined {
  const unescaped = fragment.replace(/%[\da-f]{2}/gi, '').replace(/[\s\p{Cf}]/gu, '');
  return /[\da-f]{48}/.exec(unescaped.toLowerCase())?.[0];
}
