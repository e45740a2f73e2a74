// Says what each of an older site's addresses gets now, and where it might lead instead.
import { compact, countBy, maxBy } from 'es-toolkit';
import { i18n } from '../../i18n/i18n.ts';
import type { ListedAddress } from '../../routes/address-list.ts';
import { isOutside, partsOf, readableAddress } from '../../routes/address.ts';
import { inLanguage, languageAt } from '../../routes/in-language.ts';
import { isFolderRule, ruleKey } from '../../routes/old-address.ts';
import { hasEndSlash, readNewAddress, readOldAddress } from '../../routes/typed-address.ts';
import { unwrapped, withWebScheme } from '../../routes/typed-link.ts';
import type { Site } from '../pages/site.ts';
import type { NamedPage } from './named-pages.ts';
import { pageSuggester } from './suggest-page.ts';

export interface ReviewedAddress {
  /** As it would be stored. For one that is left out, as it was written. */
  from: string;
  finding: 'matched' | 'missing' | 'served' | 'left-out';
  /** The suggestion, or where it already leads. */
  to?: string | undefined;
  /** Why it is left out, or why the new address that the list gave was not taken. */
  fault?: string | undefined;
  /** For a folder rule that is offered: how many unmatched addresses it would cover. */
  covers?: number;
  hasEndSlash?: boolean;
}

export interface Review {
  /** Each once, in the list's order, after any folder rules that are offered. */
  addresses: ReviewedAddress[];
  /** The name that most of the addresses have, if it is not this site's. */
  oldHost: string | undefined;
}

export interface NewSite {
  site: Site;
  siteUrl: string;
  pages: NamedPage[];
  /** The old address of every stored redirect, in use or not. */
  stored: string[];
}

const leastForFolder = 5;

/**
 * Follows any redirect, so the result is a live page or another site. A redirect to it from an
 * address that is not found can therefore never make a loop.
 */
export function readTarget(
  { site, siteUrl }: NewSite,
  typed: string,
  typedOld = '',
): { to?: string; fault?: string } {
  const { address, fault } = readNewAddress(typed, typedOld, [siteUrl]);
  if (fault !== undefined) return { fault };
  if (isOutside(address)) return { to: address };
  const answer = site.answerAt(address);
  if (answer.kind === 'redirect') return { to: answer.to };
  return answer.kind === 'page' && site.pagePaths.has(answer.path)
    ? { to: answer.path + address.slice(partsOf(address).path.length) }
    : { fault: i18n.t('No page is published at this address.') };
}

function hostOf(typed: string): string | undefined {
  return URL.parse(withWebScheme(unwrapped(typed)))?.host.replace(/^www\./, '') || undefined;
}

/** A query such as `?orderby=price` does not choose the page, unless a script reads it. */
function withoutIdleQuery(typed: string): string {
  const { path } = partsOf(typed);
  return /\.(php|aspx?|jsp|cfm)$/i.test(path) ? typed : path;
}

function offeredFolders(addresses: ReviewedAddress[]): ReviewedAddress[] {
  const listed = new Set(addresses.map(({ from }) => ruleKey(from)));
  // WordPress's own folders hold pictures and scripts, for which no page can stand in.
  const folders = addresses.flatMap(({ from, finding }) => {
    const folder = /^(\/(ar|en))?\/(?!wp-|(ar|en)\/)[^/?]+(?=\/)/.exec(ruleKey(from))?.[0];
    return finding === 'missing' && folder && !isFolderRule(from) ? `${folder}/*` : [];
  });
  return Object.entries(countBy(folders, (from) => from))
    .filter(([from, covers]) => covers >= leastForFolder && !listed.has(from))
    .toSorted(([, first], [, second]) => second - first)
    .map(([from, covers]) => ({ from, covers, finding: 'missing' }));
}

export function reviewAddresses(listed: ListedAddress[], newSite: NewSite): Review {
  const { site, siteUrl, pages } = newSite;
  const suggestPage = pageSuggester(pages);
  const stored = new Set(newSite.stored.map(ruleKey));
  const hosts = listed.map(({ from }) => hostOf(from));
  const ownHost = hostOf(siteUrl);
  const counts = countBy(compact(hosts), (host) => host);
  const mainHost = maxBy(Object.entries(counts), ([, count]) => count)?.[0];

  function suggest(from: string): string | undefined {
    const path = suggestPage(from);
    const isArabic = languageAt(from) === 'ar' || /\p{sc=Arabic}/u.test(readableAddress(from));
    return path && site.isBilingual && isArabic ? inLanguage(path, 'ar') : path;
  }

  function review({ from: typed, to: given }: ListedAddress, host = ownHost): ReviewedAddress {
    const leftOut = (fault: string): ReviewedAddress => ({
      from: typed,
      finding: 'left-out',
      fault,
    });
    if (host !== ownHost && host !== mainHost) return leftOut(i18n.t('It is on another site.'));
    const read = readOldAddress(typed);
    const from = read.address ?? readOldAddress(withoutIdleQuery(typed)).address;
    if (from === undefined) {
      const url = URL.parse(withWebScheme(unwrapped(typed)), siteUrl);
      const isHome = url !== null && site.servedAs(url.pathname) === '/' && typed.trim() !== '';
      return isHome ? { from: '/', finding: 'served' } : leftOut(read.fault ?? '');
    }
    const answer = site.answerAt(from);
    if (answer.kind === 'page') return { from, finding: 'served' };
    if (answer.kind === 'redirect') return { from, finding: 'served', to: answer.to };
    if (stored.has(ruleKey(from)))
      return leftOut(i18n.t('It already has a redirect, which leads to no page. Edit that one.'));

    const wanted = given === undefined ? {} : readTarget(newSite, given, typed);
    if (wanted.to !== undefined) return { from, finding: 'matched', to: wanted.to };
    // An older list of redirects leads to that site's pages, which may have moved in their turn.
    const onward = given && readOldAddress(given).address;
    const to = (onward && suggest(onward)) || suggest(from);
    const fault =
      given && i18n.t('Your list gives {address}, where no page is published.', { address: given });
    return { from, finding: to === undefined ? 'missing' : 'matched', to, fault };
  }

  // Of two lines for one address, the first that says where it leads wins.
  const byKey = new Map<string, { address: ReviewedAddress; isGiven: boolean }>();
  for (const [index, line] of listed.entries()) {
    const address = { ...review(line, hosts[index]), hasEndSlash: hasEndSlash(line.from) };
    const key = address.finding === 'left-out' ? ` ${address.from}` : ruleKey(address.from);
    const [earlier, isGiven] = [byKey.get(key), line.to !== undefined];
    if (!earlier || (isGiven && !earlier.isGiven)) byKey.set(key, { address, isGiven });
  }
  const addresses = [...byKey.values()].map(({ address }) => address);
  const folders = offeredFolders(addresses)
    .filter(({ from }) => review({ from }).finding !== 'left-out')
    .map((folder) => Object.assign(folder, { to: suggest(folder.from) }));
  return {
    addresses: [...folders, ...addresses],
    oldHost: mainHost === ownHost ? undefined : mainHost,
  };
}
