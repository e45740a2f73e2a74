import { addressBook, addressKey, forwarded, isOutside, partsOf } from '../routes/address.ts';

export interface Redirect {
  from: string;
  /** A path, which may have a query and a fragment, or the whole address of another site. */
  to: string;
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
  const { find } = addressBook([...livePaths, ...next.keys()]);

  function endOf(from: string): string | undefined {
    const passed = new Set<string>();
    let address = from;
    while (!isOutside(address)) {
      const path = find(partsOf(address).path);
      if (path === undefined || passed.has(path)) return undefined;
      passed.add(path);
      address = forwarded(address, next.get(path) ?? path);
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

/** What the admin and the import ask of the other redirects before they add one. */
export function redirectList(redirects: Redirect[]): RedirectList {
  const next = new Map<string, string>();
  const spellings = new Map<string, string>();
  function add({ from, to }: Redirect): void {
    next.set(from, partsOf(to).path);
    spellings.set(addressKey(from), from);
  }
  const spellingOf = (from: string): string | undefined =>
    next.has(from) ? from : spellings.get(addressKey(from));

  function wouldLoop({ from, to }: Redirect): boolean {
    const first = partsOf(to).path;
    // `/About` may lead to the page `/about`, unless a redirect from there leads back.
    if (addressKey(first) === addressKey(from)) return first === from || next.get(first) === from;
    const reached = new Set([first]);
    for (const path of reached) {
      const onward = isOutside(path) ? undefined : next.get(spellingOf(path) ?? path);
      if (onward !== undefined) reached.add(onward);
    }
    return [...reached].some((path) => addressKey(path) === addressKey(from));
  }

  for (const redirect of redirects) add(redirect);
  return { spellingOf, wouldLoop, add };
}
