// Cloudflare Pages goes on serving a file for up to a week after a deploy leaves it out. So a build
// covers the address of each file that the live site had and it lacks. Only the live site is
// consulted, so a draft that was never published is never named.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inLanguage, languageAt } from '@joinery/shared/routes/in-language';
import { folderKeys } from '@joinery/shared/routes/old-address';
import { paths } from '@joinery/shared/routes/paths';
import { addressOf, linkInto, listFiles, pageFile, pdfsPath, writeInto } from './files.ts';
import { hasArabicEdition, hostLimits } from './host-limits.ts';
import { readRedirectList, statusOf } from './redirect-list.ts';

/** When each file left the site, in milliseconds since 1970. */
export type Withdrawn = Record<string, number>;

const coveredFor = 8 * 86_400_000;

/** A rule cannot answer 404, so it leads to a reserved address, where there never was a page. */
const withdrawnPath = `${paths.notFound}/removed`;

/** Former scripts and styles are left to the host, since an open page may still ask for them. */
function isBundled(file: string): boolean {
  return file.startsWith('/assets/') && !file.startsWith(pdfsPath);
}

export function withdrawnFiles(
  live: { files: string[]; withdrawn: Withdrawn },
  files: string[],
  now = Date.now(),
): Withdrawn {
  const kept = new Set(files);
  const all = [
    ...live.files.map((file) => [file, now] as const),
    ...Object.entries(live.withdrawn),
  ];
  return Object.fromEntries(
    all.filter(([file, at]) => !kept.has(file) && !isBundled(file) && at > now - coveredFor),
  );
}

/**
 * Covers each address with a redirect, which the host matches before any file. Past the limit on
 * rules, it takes a blank file in place of the former one. Returns how many fit in neither way.
 */
export function coverWithdrawn(folder: string, withdrawn: Withdrawn): number {
  const text = readFileSync(join(folder, '_redirects'), 'utf8');
  const rules = text.trim().split('\n');
  const redirected = new Set(rules.map((rule) => rule.split(' ')[0]));
  const isPage = (file: string): boolean => file.endsWith('.html');
  const files = Object.keys(withdrawn)
    .filter((file) => !redirected.has(addressOf(file)))
    .toSorted((first, second) => Number(isPage(second)) - Number(isPage(first)));

  // Once the Arabic edition is switched off, it has no not-found page of its own.
  const hasArabic = hasArabicEdition(folder);
  const near = (file: string, path: string): string =>
    hasArabic ? inLanguage(path, languageAt(file)) : path;

  const listed = readRedirectList(folder);
  function cover(file: string): string {
    const from = addressOf(file);
    const to = listed[folderKeys(from).find((key) => key in listed) ?? ''];
    // The host would drop a rule to plain http, and go on serving the file.
    return to === undefined || to.startsWith('http:')
      ? `${from} ${near(file, withdrawnPath)} 302\n`
      : `${from} ${to} ${statusOf({ from, to })}\n`;
  }

  // They go first: after a rule with `*`, the host counts every rule towards a limit of 100.
  const covers = files.splice(0, hostLimits.redirects - rules.length).map(cover);
  writeInto(folder, '_redirects', covers.join('') + text);
  for (const file of files.splice(0, hostLimits.files - listFiles(folder).length)) {
    if (isPage(file)) linkInto(folder, file, join(folder, pageFile(near(file, paths.notFound))));
    else writeInto(folder, file, '');
  }
  return files.length;
}
