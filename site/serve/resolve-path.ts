import { paths } from '@joinery/shared/routes/paths';
import { pageFile } from '../publish/files.ts';
import type { RedirectRule } from './rule-files.ts';

export interface Published {
  /** Only these files can be served, so no address can reach outside the folder. */
  files: ReadonlySet<string>;
  redirectFor: (path: string) => RedirectRule | undefined;
}

export type Resolution = { status: number; file: string } | { status: number; location: string };

function nearestNotFound(path: string, files: ReadonlySet<string>): Resolution {
  const folder = /^\/[^/]+\//.exec(path)?.[0] ?? '/';
  return { status: 404, file: files.has(`${folder}404.html`) ? `${folder}404.html` : '/404.html' };
}

/**
 * Finds the file or redirect for a path. Variants such as `/about/` and `/about.html` reach the
 * page in one redirect.
 */
export function resolvePath(path: string, { files, redirectFor }: Published): Resolution {
  const tidy = path.replace(/(\/index)?\.html$/, '').replace(/(?<!\/)\/+$/, '') || '/';
  const rule = redirectFor(path) ?? redirectFor(tidy);
  if (rule?.status === 200) return { status: 200, file: pageFile(rule.to) };
  if (rule) return { status: rule.status, location: rule.to };

  if (files.has(pageFile(tidy)) && !tidy.endsWith(paths.notFound) && tidy !== paths.error) {
    return tidy === path ? { status: 200, file: pageFile(path) } : { status: 301, location: tidy };
  }
  const isFile = files.has(path) && !path.endsWith('.html') && !path.startsWith('/_');
  return isFile ? { status: 200, file: path } : nearestNotFound(path, files);
}
