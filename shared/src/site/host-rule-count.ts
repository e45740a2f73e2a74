import { languageAt } from '../routes/in-language.ts';
import { isFolderRule, queryAddress } from '../routes/old-address.ts';

export interface HostRules {
  exact: number;
  folders: number;
}

/** What Cloudflare Pages takes in `_redirects`. The not-found page forwards what does not fit. */
export const hostRuleLimits: HostRules = { exact: 2000, folders: 100 };

/**
 * The rules that these redirects need. A path takes one, a folder takes one of each kind, and a query
 * takes none. The admin needs one of each. Other spellings and the Arabic edition's rules take only
 * the room that is left, so they do not count.
 */
export function hostRuleCount(redirects: { from: string }[], isBilingual: boolean): HostRules {
  const counted = redirects.filter(
    ({ from }) => !queryAddress(from) && !(isBilingual && languageAt(from) === 'ar'),
  );
  const folders = counted.filter(({ from }) => isFolderRule(from)).length;
  return { exact: counted.length + 1, folders: folders + 1 };
}
