import { addressKey, partsOf } from '@joinery/shared/routes/address';
import { englishPath } from '@joinery/shared/routes/in-language';
import { isFolderRule } from '@joinery/shared/routes/old-address';
import { paths } from '@joinery/shared/routes/paths';
import { forwardTo } from '@joinery/shared/site/forward-to';
import { ruleBook } from '@joinery/shared/site/redirects';
import { addressOf, pageFile, pdfsPath } from '../publish/files.ts';
import { statusOf } from '../publish/host-rules.ts';
import type { RedirectsByKey } from '../publish/old-addresses.ts';
import type { RedirectRule } from './rule-files.ts';

export type Resolution = { status: number; file: string } | { status: number; location: string };

function nearestNotFound(path: string, files: ReadonlySet<string>): Resolution {
  // None lies deeper than `/ar/product/`.
  const [, outer = '/', inner = ''] = /^(\/[^/]+\/)([^/]+\/)?/.exec(path) ?? [];
  const nearest = [outer + inner, outer].map((folder) => `${folder}404.html`);
  return { status: 404, file: nearest.find((file) => files.has(file)) ?? '/404.html' };
}

/**
 * Finds the file or redirect for an address. Other spellings, such as `/About/` and `/about.html`,
 * reach the page in one redirect. Only `files` can be served, so no address can reach outside the
 * folder. `listed` has what a host's rules cannot hold: every folder rule and query address.
 */
export function pathResolver(
  files: ReadonlySet<string>,
  hostRules: ReadonlyMap<string, RedirectRule>,
  listed: RedirectsByKey = {},
): (address: string) => Resolution {
  const pages = [...files]
    .filter((file) => file.endsWith('.html'))
    .map(addressOf)
    .filter((path) => !path.endsWith(paths.notFound) && englishPath(path) !== paths.error);
  // Here a page beats a folder's rule by itself, and needs no rule that leads back to it.
  const rules = new Map(
    [...hostRules].filter(([from, { to }]) => !isFolderRule(from) && from !== to),
  );
  for (const [from, to] of Object.entries(listed))
    if (!rules.has(from)) rules.set(from, { to, status: statusOf({ from, to }) });
  const { answering } = ruleBook([...pages, ...rules.keys()]);
  const apps = [...hostRules].filter(([from, { status }]) => isFolderRule(from) && status === 200);
  const pdfs = new Map(
    [...files].flatMap((file) => (file.startsWith(pdfsPath) ? [[addressKey(file), file]] : [])),
  );

  return (address) => {
    const { path } = partsOf(address);
    // A PDF's name arrives escaped.
    const pdf = path.startsWith(pdfsPath) && !rules.has(path) && pdfs.get(addressKey(path));
    if (pdf) return { status: 200, file: pdf };
    const isFile = files.has(path) && !path.endsWith('.html') && !path.startsWith('/_');
    const known = isFile ? path : answering(address);
    const from = known ?? path;
    const rule = apps.find(([app]) => path.startsWith(app.slice(0, -1)))?.[1] ?? rules.get(from);
    if (rule?.status === 200) return { status: 200, file: pageFile(rule.to) };
    if (rule) return { status: rule.status, location: forwardTo(address, { from, to: rule.to }) };
    if (known === undefined) return nearestNotFound(path, files);
    if (known !== path) return { status: 301, location: forwardTo(address, { from, to: known }) };
    return { status: 200, file: isFile ? path : pageFile(path) };
  };
}
