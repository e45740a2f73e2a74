import { addressKey, partsOf } from '@joinery/shared/routes/address';
import { englishPath } from '@joinery/shared/routes/in-language';
import { isFolderRule, queryAddress } from '@joinery/shared/routes/old-address';
import { paths } from '@joinery/shared/routes/paths';
import { forwardTo } from '@joinery/shared/site/forward-to';
import { ruleBook, type RuleBook } from '@joinery/shared/site/redirects';
import { addressOf, pageFile, pdfsPath } from '../publish/files.ts';
import { statusOf, type RedirectsByKey } from '../publish/redirect-list.ts';
import type { RedirectRule } from './rule-files.ts';

export type Resolution = { status: number; file: string } | { status: number; location: string };

function nearestNotFound(path: string, files: ReadonlySet<string>): Resolution {
  // None lies deeper than `/ar/product/`.
  const [, outer = '/', inner = ''] = /^(\/[^/]+\/)([^/]+\/)?/.exec(path) ?? [];
  const nearest = [outer + inner, outer].map((folder) => `${folder}404.html`);
  return { status: 404, file: nearest.find((file) => files.has(file)) ?? '/404.html' };
}

function isPageAddress(path: string): boolean {
  return !path.endsWith(paths.notFound) && englishPath(path) !== paths.error;
}

function pagesAmong(files: ReadonlySet<string>): string[] {
  return [...files]
    .filter((file) => file.endsWith('.html'))
    .map(addressOf)
    .filter(isPageAddress);
}

/**
 * Finds the file or redirect for an address. Other spellings, such as `/About/` and `/about.html`,
 * reach the page in one redirect. Only `files` can be served, so no address can reach outside the
 * folder. `listed` has what a host's rules cannot hold: every folder rule and query address.
 * It does not look at `files` until it is first asked.
 */
export function pathResolver(
  files: ReadonlySet<string>,
  hostRules: ReadonlyMap<string, RedirectRule>,
  listed: RedirectsByKey = {},
): (address: string) => Resolution {
  // Here a page beats a folder's rule by itself, and needs no rule that leads back to it.
  const rules = new Map(
    [...hostRules].filter(([from, { to }]) => !isFolderRule(from) && from !== to),
  );
  for (const [from, to] of Object.entries(listed))
    if (!rules.has(from)) rules.set(from, { to, status: statusOf({ from, to }) });
  const apps = [...hostRules].filter(([from, { status }]) => isFolderRule(from) && status === 200);
  // These take a while to make for a large site, and a page's own address needs neither.
  let book: RuleBook | undefined;
  let pdfs: Map<string, string> | undefined;

  function answering(address: string, path: string): string | undefined {
    const file = pageFile(path);
    const isPage = files.has(file) && addressOf(file) === path && isPageAddress(path);
    if (isPage && !queryAddress(address)) return path;
    book ??= ruleBook([...pagesAmong(files), ...rules.keys()]);
    return book.answering(address);
  }

  function pdfAt(path: string): string | undefined {
    pdfs ??= new Map(
      [...files]
        .filter((file) => file.startsWith(pdfsPath))
        .map((file) => [addressKey(file), file]),
    );
    return pdfs.get(addressKey(path));
  }

  return (address) => {
    const { path } = partsOf(address);
    // A PDF's name arrives escaped.
    const pdf = path.startsWith(pdfsPath) && !rules.has(path) && pdfAt(path);
    if (pdf) return { status: 200, file: pdf };
    const isFile = files.has(path) && !path.endsWith('.html') && !path.startsWith('/_');
    const known = isFile ? path : answering(address, path);
    const from = known ?? path;
    const rule = apps.find(([app]) => path.startsWith(app.slice(0, -1)))?.[1] ?? rules.get(from);
    if (rule?.status === 200) return { status: 200, file: pageFile(rule.to) };
    if (rule) return { status: rule.status, location: forwardTo(address, { from, to: rule.to }) };
    if (known === undefined) return nearestNotFound(path, files);
    if (known !== path) return { status: 301, location: forwardTo(address, { from, to: known }) };
    return { status: 200, file: isFile ? path : pageFile(path) };
  };
}
