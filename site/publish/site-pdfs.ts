// The PDFs of one publish. All are fetched first, pages then look them up, and only those that a page
// used are written to the site.
import type { Warn } from '@joinery/shared/content/stored-json';
import { isPdfPath, type FindPdf } from '@joinery/shared/photos/pdf-address';
import { pictureKey } from '@joinery/shared/photos/picture-key';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import type { Checked } from '@joinery/shared/review/finding';
import type { UnusedPictures } from '@joinery/shared/sync/publish-state';
import { addressOf, linkInto, pdfsPath, writeInto } from './files.ts';
import { pdfIndexPath } from './live-pdfs.ts';
import { filesNamedIn } from './named-files.ts';
import type { PdfCache } from './pdf-cache.ts';

export interface SitePdfs {
  find: FindPdf;
  absentPaths: string[];
  /** The PDFs that a page asked for and that could not be used. */
  unused: () => UnusedPictures;
  /** Also clears from the cache any that the content no longer has. */
  writeUsed: (siteFolder: string) => Promise<void>;
}

/**
 * The name ends the address, which is how a browser's viewer learns it on any host. Signs that a
 * host's rules or an address would read otherwise become hyphens.
 */
function siteFile(contentName: string, name: string): string {
  return `${pdfsPath}${contentName}/${name.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-')}`;
}

export async function sitePdfs(rows: Checked[], cache: PdfCache, warn: Warn): Promise<SitePdfs> {
  const rowNames = filesNamedIn(rows);
  const byPath = new Map<string, Awaited<ReturnType<PdfCache['get']>>>();
  // One at a time, since each is held in memory while it is checked.
  for (const path of rowNames.keys()) if (isPdfPath(path)) byPath.set(path, await cache.get(path));
  const originals = new Map<string, string>();
  const index = new Map<string, string>();
  const problems = new Map<string, string>();

  return {
    absentPaths: [...byPath].flatMap(([path, found]) => ('isAbsent' in found ? path : [])),
    unused: () => [...problems].map(([key, problem]) => ({ key, problem })),
    find(url, name) {
      const path = storagePathOf(url) ?? '';
      const found = byPath.get(path) ?? { problem: 'The file is not among our stored PDFs.' };
      if ('problem' in found) {
        problems.set(pictureKey(url), found.problem);
        const whose = rowNames.has(path) ? ` of ${rowNames.get(path)}` : '';
        warn(`The PDF ${name}${whose} is left out. ${found.problem}`);
        return undefined;
      }
      const file = siteFile(found.name, name);
      originals.set(file, found.file);
      index.set(pictureKey(url), addressOf(file));
      return { href: `/${addressOf(file).slice(1)}`, bytes: found.bytes };
    },
    async writeUsed(siteFolder) {
      for (const [file, original] of originals) linkInto(siteFolder, file, original);
      writeInto(siteFolder, pdfIndexPath, JSON.stringify(Object.fromEntries(index)));
      await cache.keepOnly([...byPath.keys()]);
    },
  };
}
