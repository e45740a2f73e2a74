// What every bundle for a browser is built with: the site's, the admin's, and its workers'.
import { join } from 'node:path';
import browserslist from 'browserslist';

/** The version in `.browserslistrc` of each browser, such as `{ safari: '16.4' }`. */
export const oldestVersions: Record<string, string> = Object.fromEntries(
  browserslist(undefined, { path: import.meta.dirname }).map((browser) => browser.split(' ')),
);

/** Vite's `build.target`, down to which it rewrites the syntax of scripts and CSS. */
export const target = Object.entries(oldestVersions).map(
  ([browser, version]) => browser.replace('_saf', '') + version,
);

const fallbacks = join(import.meta.dirname, 'fallbacks.ts');

/** Rolldown's `transform.inject`, which replaces each use, in dependencies too. */
export const inject: Record<string, [file: string, name: string]> = {
  'Map.groupBy': [fallbacks, 'groupBy'],
  'URL.parse': [fallbacks, 'parseUrl'],
};
