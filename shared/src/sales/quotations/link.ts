// The address at which a customer reads a quotation. It is the same in both languages.
import { paths } from '../../routes/paths.ts';

/** The token is after the `#`, which keeps it out of logs and referrers. */
export function quotationLink(siteUrl: string, token: string): string {
  return `${siteUrl}${paths.quotation}#${token}`;
}
