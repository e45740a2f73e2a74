export interface Redirect {
  from: string;
  to: string;
}

/**
 * Makes each address reach a live page in one step. A live page beats a redirect, and the first
 * redirect from an address beats later ones. One that loops or leads nowhere is left out.
 */
export function settleRedirects(wanted: Redirect[], livePaths: ReadonlySet<string>): Redirect[] {
  const next = new Map<string, string>();
  for (const { from, to } of wanted) {
    if (!livePaths.has(from) && !next.has(from)) next.set(from, to);
  }

  return [...next.keys()].flatMap((from) => {
    const passed = new Set<string>();
    let to: string | undefined = from;
    while (to !== undefined && !livePaths.has(to) && !passed.has(to)) {
      passed.add(to);
      to = next.get(to);
    }
    return to !== undefined && livePaths.has(to) ? { from, to } : [];
  });
}
