import { addressBook, forwarded, isOutside, partsOf } from '../routes/address.ts';
import { englishPath } from '../routes/in-language.ts';
import {
  folderKeys,
  isFolderRule,
  queryAddress,
  restOfQuery,
  ruleKey,
} from '../routes/old-address.ts';
import { isReservedPath } from '../routes/reserved-paths.ts';

export interface Redirect {
  /** A path, a folder rule such as `/portfolio/*`, or a query address such as `/?p=123`. */
  from: string;
  /** A path, which may have a query and a fragment, or the whole address of another site. */
  to: string;
}

/** What a visitor to an address gets. A redirect's `from` is the rule that answers, as it is stored. */
export type Answer =
  { kind: 'page'; path: string } | ({ kind: 'redirect' } & Redirect) | { kind: 'missing' };

export interface RuleBook {
  /** The page or old address that this is a spelling of. A folder's rule is not one of its paths. */
  spelt: (address: string) => string | undefined;
  /** The same, or else the deepest folder rule that covers it. The address may have a query. */
  answering: (address: string) => string | undefined;
}

/** Earlier addresses win, so list the pages first. */
export function ruleBook(addresses: string[]): RuleBook {
  const paths = addressBook([]);
  const rules = new Map<string, string>();
  for (const address of addresses) {
    if (!isFolderRule(address) && !queryAddress(address)) paths.add(address);
    else if (!rules.has(ruleKey(address))) rules.set(ruleKey(address), address);
  }
  const spelt = (address: string): string | undefined =>
    isFolderRule(address) || queryAddress(address)
      ? rules.get(ruleKey(address))
      : paths.find(address);

  function answering(address: string): string | undefined {
    const { path } = partsOf(address);
    const known = rules.get(queryAddress(address) ?? '') ?? spelt(path);
    if (known !== undefined || rules.size === 0 || isReservedPath(englishPath(path))) return known;
    return rules.get(folderKeys(path).find((key) => rules.has(key)) ?? '');
  }
  return { spelt, answering };
}

/**
 * Makes each address reach a live page or another site in one step. A live page beats a redirect,
 * and the first redirect from an address beats later ones. One that loops or leads nowhere is left
 * out.
 */
export function settleRedirects(wanted: Redirect[], livePaths: ReadonlySet<string>): Redirect[] {
  const next = new Map<string, string>();
  for (const { from, to } of wanted) {
    if (!livePaths.has(from) && !next.has(from)) next.set(from, to);
  }
  const { answering } = ruleBook([...livePaths, ...next.keys()]);

  function endOf(from: string): string | undefined {
    const passed = new Set<string>();
    let address = from;
    while (!isOutside(address)) {
      const path = answering(address);
      if (path === undefined || passed.has(path)) return undefined;
      passed.add(path);
      const { query, fragment } = partsOf(address);
      const passedOn = queryAddress(path) ? restOfQuery(query) : query;
      address = forwarded(passedOn + fragment, next.get(path) ?? path);
      if (livePaths.has(path)) break;
    }
    return address;
  }

  return [...next.keys()].flatMap((from) => {
    const to = endOf(from);
    return to === undefined ? [] : { from, to };
  });
}

export interface RedirectList {
  /** The old address of the listed redirect that starts from this one, in any spelling. */
  spellingOf: (from: string) => string | undefined;
  wouldLoop: (redirect: Redirect) => boolean;
  add: (redirect: Redirect) => void;
}

/** The part of a new address from which another redirect could start. */
function stepTo(to: string): string {
  return queryAddress(to) ?? partsOf(to).path;
}

/** What the admin and the import ask of the other redirects before they add one. */
export function redirectList(redirects: Redirect[]): RedirectList {
  const next = new Map<string, string>();
  const spellings = new Map<string, string>();
  function add({ from, to }: Redirect): void {
    next.set(from, stepTo(to));
    spellings.set(ruleKey(from), from);
  }
  const spellingOf = (from: string): string | undefined =>
    next.has(from) ? from : spellings.get(ruleKey(from));

  function wouldLoop({ from, to }: Redirect): boolean {
    const first = stepTo(to);
    // `/About` may lead to the page `/about`, unless a redirect from there leads back.
    if (ruleKey(first) === ruleKey(from)) return first === from || next.get(first) === from;
    const reached = new Set([first]);
    for (const path of reached) {
      const onward = isOutside(path) ? undefined : next.get(spellingOf(path) ?? path);
      if (onward !== undefined) reached.add(onward);
    }
    return [...reached].some((path) => ruleKey(path) === ruleKey(from));
  }

  for (const redirect of redirects) add(redirect);
  return { spellingOf, wouldLoop, add };
}
