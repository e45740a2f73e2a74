// A static host prefers a folder's rule to every page beneath it. So the rule is written only if all
// that must beat it can have a rule of its own first. Otherwise the not-found page forwards.
import { paths } from '@joinery/shared/routes/paths';
import { folderKeys, folderOf, ruleKey } from '@joinery/shared/routes/old-address';
import { hostRuleLimits } from '@joinery/shared/site/host-rule-count';
import type { Redirect } from '@joinery/shared/site/redirects';
import { standInFor } from './files.ts';

/** A rule from an address to itself tells the host to serve what is there. */
export function keepingRules(pagePaths: string[], files: string[]): Redirect[] {
  const pages = pagePaths
    .filter((path) => path !== paths.home && !path.endsWith(paths.notFound))
    .flatMap((to) =>
      [...(standInFor(to) ? [] : [to]), `${to}/`, `${to}.html`].map((from) => ({ from, to })),
    );
  return [...pages, ...files.map((file) => ({ from: file, to: file }))];
}

interface Host {
  /** The exact rules that the host would need if every folder had its rule. */
  stronger: Redirect[];
  spellingsOf: (path: string) => string[];
  /** Writes those that are not yet written, or none if they do not all fit. */
  tryToWrite: (rules: Redirect[]) => boolean;
}

function depthOf({ from }: Redirect): number {
  return folderKeys(from).length;
}

export function deepestFirst(folders: Redirect[]): Redirect[] {
  return folders.toSorted((first, second) => depthOf(second) - depthOf(first));
}

/** The host takes the first rule that matches, so `folders` must list each before any that holds it. */
export function folderRules(folders: Redirect[], host: Host): Redirect[] {
  const beneath = new Map(folders.map(({ from }): [string, Redirect[]] => [ruleKey(from), []]));
  for (const rule of host.stronger)
    for (const key of folderKeys(rule.from)) beneath.get(key)?.push(rule);

  const written: Redirect[] = [];
  const blocked = new Set<string>();
  for (const folder of folders) {
    const key = ruleKey(folder.from);
    const first = beneath.get(key) ?? [];
    const rules = host
      .spellingsOf(folderOf(folder.from))
      .map((spelling) => ({ from: `${spelling}/*`, to: folder.to }));
    // The admin has one such rule, and the host takes none that leads to plain http.
    const isPossible =
      !blocked.has(key) &&
      written.length + rules.length < hostRuleLimits.folders &&
      ![folder, ...first].some(({ to }) => to.startsWith('http:'));
    if (isPossible && host.tryToWrite(first)) written.push(...rules);
    else for (const outer of folderKeys(folder.from)) blocked.add(outer);
  }
  return written;
}
