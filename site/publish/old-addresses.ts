// A static host matches an address exactly. So each redirect gets a rule for its usual spellings,
// and the not-found page is given a list from which it forwards the rest.
import { addressKey } from '@joinery/shared/routes/address';
import { languageAt } from '@joinery/shared/routes/in-language';
import type { Editions } from '@joinery/shared/site/editions';
import type { Redirect } from '@joinery/shared/site/redirects';

/** Other spellings stop here, short of the number of rules at which the build warns. */
const roomForRules = 1400;
/** Arabic rules stop short of the host's limit, so that they never cost an English one its place. */
const roomForArabic = 1900;
const longestPair = 990;

/** WordPress writes escapes in lower case, and browsers write them in capitals. */
function spellingsOf(from: string): string[] {
  const escapes = /%[\da-f]{2}/gi;
  return [
    from.replace(escapes, (escape) => escape.toUpperCase()),
    from.replace(escapes, (escape) => escape.toLowerCase()),
    addressKey(from),
  ].flatMap((spelling) => [spelling, `${spelling}/`]);
}

export interface OldAddresses {
  rules: Redirect[];
  byKey: Record<string, string>;
}

export function oldAddresses({
  redirects: all,
  servedAs,
  isBilingual,
}: Pick<Editions, 'redirects' | 'servedAs' | 'isBilingual'>): OldAddresses {
  const redirects = all.filter(({ from }) => !/[*?]/.test(from));
  // A host prefers a rule to a page, so a spelling that means another address gets none.
  const respelt = (spell: (from: string) => string[]): Redirect[] =>
    redirects.flatMap(({ from, to }) =>
      [...new Set(spell(from))]
        .filter((spelling) => servedAs(spelling) === from)
        .map((spelling) => ({ from: spelling, to })),
    );

  const isArabic = ({ from }: Redirect): boolean => isBilingual && languageAt(from) === 'ar';
  const isEnglish = (rule: Redirect): boolean => !isArabic(rule);
  const rules = [...redirects, ...respelt((from) => [`${from}/`])].filter(isEnglish);
  const inArabic = redirects.filter(isArabic);
  const written = new Set([...rules, ...inArabic].map(({ from }) => from));
  const others = respelt(spellingsOf).filter(
    ({ from, to }) => !written.has(from) && from.length + to.length <= longestPair,
  );
  const fillTo = (room: number, more: Redirect[]): void =>
    void rules.push(...more.slice(0, Math.max(0, room - rules.length)));
  fillTo(roomForRules, others.filter(isEnglish));
  fillTo(roomForArabic, inArabic);
  fillTo(roomForRules, others.filter(isArabic));
  const keyed = respelt((from) => [addressKey(from)]);
  return {
    rules,
    byKey: Object.fromEntries(keyed.map(({ from, to }) => [from, to])),
  };
}
