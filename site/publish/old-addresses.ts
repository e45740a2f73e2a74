// A static host matches an address exactly. So each redirect gets a rule for the spelling that was
// in use, then for others while there is room. The site's script forwards the rest, from a list.
import type { Row } from '@joinery/shared/content/rows';
import { addressKey } from '@joinery/shared/routes/address';
import { languageAt } from '@joinery/shared/routes/in-language';
import { folderOf, isFolderRule, queryAddress, ruleKey } from '@joinery/shared/routes/old-address';
import type { Editions } from '@joinery/shared/site/editions';
import type { Redirect } from '@joinery/shared/site/redirects';
import { deepestFirst, folderRules, keepingRules } from './folder-rules.ts';
import type { RedirectsByKey } from './redirect-list.ts';

/** Other spellings stop here, short of the number of rules at which the build warns. */
const roomForRules = 1400;
/**
 * Arabic rules, those that keep pages from a folder's rule, and those that differ by an end slash stop
 * short of the host's limit, so that they never cost an English redirect its place.
 */
const roomForExtras = 1900;
const longestPair = 990;

/** WordPress writes escapes in lower case, and browsers write them in capitals. */
function spellingsOf(from: string): string[] {
  const escapes = /%[\da-f]{2}/gi;
  const spellings = [
    from,
    from.replace(escapes, (escape) => escape.toUpperCase()),
    from.replace(escapes, (escape) => escape.toLowerCase()),
    addressKey(from),
  ];
  return [...new Set(spellings)];
}

export interface OldAddresses {
  /** In the order that the host needs. */
  rules: Redirect[];
  byKey: RedirectsByKey;
}

/** `files` are the addresses of what the site holds besides its pages. */
export function oldAddresses(
  site: Pick<Editions, 'redirects' | 'servedAs' | 'isBilingual' | 'pagePaths'>,
  files: string[] = [],
  stored: Pick<Row<'redirects'>, 'from_path' | 'has_end_slash'>[] = [],
): OldAddresses {
  const { servedAs, isBilingual } = site;
  const exact = site.redirects.filter(({ from }) => !isFolderRule(from) && !queryAddress(from));
  const keyed = site.redirects.filter(({ from }) => servedAs(ruleKey(from)) === from);
  const folders = deepestFirst(keyed.filter(({ from }) => isFolderRule(from)));
  // A host prefers a rule to a page, so a spelling that means another address gets none.
  const respelt = (spell: (from: string) => string[]): Redirect[] =>
    exact.flatMap(({ from, to }) =>
      spell(from)
        .filter((spelling) => servedAs(spelling) === from)
        .filter((spelling) => spelling.length + to.length <= longestPair)
        .map((spelling) => ({ from: spelling, to })),
    );
  const spelt = respelt((from) => spellingsOf(from).flatMap((one) => [one, `${one}/`]));
  // To a host, `/portfolio/*` does not match `/portfolio`.
  const bare = folders
    .map(({ from, to }) => ({ from: folderOf(from), to }))
    .filter(({ from }) => servedAs(from) === undefined && !files.includes(from));

  const isArabic = ({ from }: Redirect): boolean => isBilingual && languageAt(from) === 'ar';
  const isEnglish = (rule: Redirect): boolean => !isArabic(rule);
  const slashed = respelt((from) => [`${from}/`]);
  const canEndInSlash = new Set(slashed.map(({ from }) => from));
  const hadSlash = new Map(stored.map((row) => [row.from_path, row.has_end_slash]));
  const asUsed = ({ from, to }: Redirect): Redirect => ({
    from: hadSlash.get(from) && canEndInSlash.has(`${from}/`) ? `${from}/` : from,
    to,
  });
  const rules = [...bare, ...exact.map(asUsed)].filter(isEnglish);
  // Those that come later may be past the host's limit.
  const written = new Set(rules.slice(0, roomForExtras).map(({ from }) => from));
  const unwritten = (more: Redirect[]): Redirect[] => more.filter(({ from }) => !written.has(from));
  function fillTo(room: number, more: Redirect[]): void {
    for (const rule of more) {
      if (rules.length >= room || written.has(rule.from)) continue;
      rules.push(rule);
      written.add(rule.from);
    }
  }
  function tryToWrite(more: Redirect[]): boolean {
    const fits = unwritten(more).length <= Math.max(0, roomForExtras - rules.length);
    if (fits) fillTo(roomForExtras, more);
    return fits;
  }

  // An Arabic address that is stored was really in use, unlike the twin of an English one.
  fillTo(
    roomForExtras,
    exact.filter((rule) => isArabic(rule) && hadSlash.has(rule.from)).map(asUsed),
  );
  const stronger =
    folders.length > 0 ? [...spelt, ...keepingRules([...site.pagePaths], files)] : [];
  const wide = folderRules([...folders.filter(isEnglish), ...folders.filter(isArabic)], {
    stronger,
    spellingsOf,
    tryToWrite,
  });
  fillTo(roomForExtras, [...exact, ...slashed].filter(isEnglish));
  fillTo(roomForRules, spelt.filter(isEnglish));
  fillTo(roomForExtras, [...bare, ...exact].filter(isArabic));
  fillTo(roomForRules, spelt.filter(isArabic));
  return {
    rules: [...rules, ...wide],
    byKey: Object.fromEntries(keyed.map(({ from, to }) => [ruleKey(from), to])),
  };
}
