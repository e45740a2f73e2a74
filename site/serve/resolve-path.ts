import { addressBook, addressKey } from '@joinery/shared/routes/address';
import { englishPath } from '@joinery/shared/routes/in-language';
import { paths } from '@joinery/shared/routes/paths';
import { addressOf, pageFile, pdfsPath } from '../publish/files.ts';
import type { RedirectRule } from './rule-files.ts';

export type Resolution = { status: number; file: string } | { status: number; location: string };

function nearestNotFound(path: string, files: ReadonlySet<string>): Resolution {
  // None lies deeper than `/ar/product/`.
  const [, outer = '/', inner = ''] = /^(\/[^/]+\/)([^/]+\/)?/.exec(path) ?? [];
  const nearest = [outer + inner, outer].map((folder) => `${folder}404.html`);
  return { status: 404, file: nearest.find((file) => files.has(file)) ?? '/404.html' };
}

/**
 * Finds the file or redirect for a path. Other spellings, such as `/About/` and `/about.html`, reach
 * the page in one redirect. Only `files` can be served, so no address can reach outside the folder.
 */
export function pathResolver(
  files: ReadonlySet<string>,
  rules: ReadonlyMap<string, RedirectRule>,
): (path: string) => Resolution {
  const pages = [...files]
    .filter((file) => file.endsWith('.html'))
    .map(addressOf)
    .filter((path) => !path.endsWith(paths.notFound) && englishPath(path) !== paths.error);
  const { find } = addressBook([...pages, ...rules.keys()]);
  const folders = [...rules].filter(([from]) => from.endsWith('*'));
  const pdfs = new Map(
    [...files].flatMap((file) => (file.startsWith(pdfsPath) ? [[addressKey(file), file]] : [])),
  );

  return (path) => {
    // A PDF's name arrives escaped.
    const pdf = path.startsWith(pdfsPath) && !rules.has(path) && pdfs.get(addressKey(path));
    if (pdf) return { status: 200, file: pdf };
    const isFile = files.has(path) && !path.endsWith('.html') && !path.startsWith('/_');
    const known = isFile ? path : find(path);
    const rule =
      folders.find(([from]) => path.startsWith(from.slice(0, -1)))?.[1] ?? rules.get(known ?? path);
    if (rule?.status === 200) return { status: 200, file: pageFile(rule.to) };
    if (rule) return { status: rule.status, location: rule.to };
    if (known === undefined) return nearestNotFound(path, files);
    if (known !== path) return { status: 301, location: known };
    return { status: 200, file: isFile ? path : pageFile(path) };
  };
}
