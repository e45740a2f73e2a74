// The PDFs of one publish. All are fetched first, pages then look them up, and only those that a page
// used are written to the site.
import { unescape as decoded } from 'node:querystring';
import { columnsOf } from '@joinery/shared/content/content-types';
import type { Warn } from '@joinery/shared/content/stored-json';
import {
  isPdfPath,
  isStoredPdf,
  publishedPdfAt,
  type FindPdf,
} from '@joinery/shared/photos/pdf-address';
import { pdfName } from '@joinery/shared/photos/pdf-facts';
import { pictureKey } from '@joinery/shared/photos/picture-key';
import { storagePathOf, storagePathsIn } from '@joinery/shared/photos/storage-path';
import type { Checked } from '@joinery/shared/review/finding';
import type { UnusedPictures } from '@joinery/shared/sync/publish-state';
import { reasonFor } from '@joinery/shared/text/reasons';
import { addressOf, pdfsPath, type Content, type SiteFiles } from './files.ts';
import { pdfIndexPath } from './live-pdfs.ts';
import type { PdfCache } from './pdf-cache.ts';

export interface SitePdfs {
  find: FindPdf;
  absentPaths: string[];
  /** The PDFs that a page asked for and that could not be used. */
  unused: () => UnusedPictures;
  /** Also clears from the cache any that the content no longer has. */
  files: () => Promise<SiteFiles>;
}

/**
 * The name ends the address, which is how a browser's viewer learns it on any host. Signs that a
 * host's rules or an address would read otherwise become hyphens.
 */
function siteFile(contentName: string, name: string): string {
  return `${pdfsPath}${contentName}/${name.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-')}`;
}

/**
 * The files of the published downloads, each with a row's name. A link in a text does not count, or it
 * would keep a certificate on the site after that was withdrawn or replaced.
 */
function offeredBy(rows: Checked[]): Map<string, string> {
  return new Map(
    rows.flatMap(({ table, row, name }) =>
      storagePathsIn(columnsOf(table, 'pdf').map(({ column }) => row[column]))
        .filter(isPdfPath)
        .map((path) => [path, name]),
    ),
  );
}

export async function sitePdfs(rows: Checked[], cache: PdfCache, warn: Warn): Promise<SitePdfs> {
  const rowNames = offeredBy(rows);
  const byPath = new Map<string, Awaited<ReturnType<PdfCache['get']>>>();
  // One at a time, since each is held in memory while it is checked.
  for (const path of rowNames.keys()) byPath.set(path, await cache.get(path));
  const used = new Map<string, Content>();
  const index = new Map<string, string>();
  const problems = new Map<string, string>();

  const pathWith = (contentName: string): string | undefined =>
    [...byPath].find(([, found]) => 'name' in found && found.name === contentName)?.[0];

  return {
    absentPaths: [...byPath].flatMap(([path, found]) => ('isAbsent' in found ? path : [])),
    unused: () => [...problems].map(([key, problem]) => ({ key, problem })),
    find(url, givenName) {
      const copied = publishedPdfAt(url);
      const path = (copied ? pathWith(copied.contentName) : storagePathOf(url)) ?? '';
      const name = copied ? pdfName(decoded(copied.name)) : givenName;
      const found = byPath.get(path) ?? {
        problem: reasonFor(isStoredPdf(url) ? 'pdfReplaced' : 'pdfElsewhere'),
      };
      if ('problem' in found) {
        problems.set(pictureKey(url), found.problem);
        const whose = rowNames.has(path) ? ` of ${rowNames.get(path)}` : '';
        warn(`The PDF ${name}${whose} is left out. ${found.problem}`);
        return undefined;
      }
      const file = siteFile(found.name, name);
      used.set(file, { original: found.file });
      index.set(pictureKey(path), addressOf(file));
      return { href: `/${addressOf(file).slice(1)}`, bytes: found.bytes };
    },
    async files() {
      await cache.keepOnly([...byPath.keys()]);
      return new Map(used).set(pdfIndexPath, JSON.stringify(Object.fromEntries(index)));
    },
  };
}
