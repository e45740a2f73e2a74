// The site's PDFs, from one publish to the next.
import { basename } from 'node:path';
import { unescape as decoded } from 'node:querystring';
import { isStoredPdf, publishedPdfAt, type FindPdf } from '@joinery/shared/photos/pdf-address';
import { pdfName } from '@joinery/shared/photos/pdf-facts';
import { pictureKey } from '@joinery/shared/photos/picture-key';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { reasonFor } from '@joinery/shared/text/reasons';
import type { Backlog } from './backlog.ts';
import { addressOf, pdfsPath, type Content, type SiteFiles } from './files.ts';
import { pdfIndexPath } from './live-pdfs.ts';
import type { LeaveOut } from './named-files.ts';
import type { CachedPdf, PdfCache } from './pdf-cache.ts';
import { isUnusable, listingOf, shelfOf, type Shelf } from './shelf.ts';

interface PagePdfs {
  find: FindPdf;
  files: () => SiteFiles;
}

export interface SitePdfs {
  shelf: Shelf<CachedPdf>;
  /** For one publish. */
  forPages: (leaveOut: LeaveOut) => PagePdfs;
  sweep: () => Promise<void>;
}

/**
 * The name ends the address, which is how a browser's viewer learns it on any host. Signs that a
 * host's rules or an address would read otherwise become hyphens.
 */
function siteFile(contentName: string, name: string): string {
  return `${pdfsPath}${contentName}/${name.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-')}`;
}

export function sitePdfs(cache: PdfCache, backlog: Backlog): SitePdfs {
  const shelf = shelfOf<CachedPdf>(
    { make: cache.get, listing: listingOf(cache.folder), filesOf: ({ file }) => [basename(file)] },
    backlog,
  );
  const keys = new WeakMap<object, string>();

  const pathWith = (contentName: string): string | undefined =>
    [...shelf.ready].find(([, found]) => 'name' in found && found.name === contentName)?.[0];

  function forPages(leaveOut: LeaveOut): PagePdfs {
    /** The files that pages link to, by the name of their content. */
    const linked = new Map<string, Set<string>>();
    return {
      find(url, givenName) {
        const copied = publishedPdfAt(url);
        const path = (copied ? pathWith(copied.contentName) : storagePathOf(url)) ?? '';
        if (!shelf.ready.has(path) && shelf.wants(path)) return undefined;
        const name = copied ? pdfName(decoded(copied.name)) : givenName;
        const found = shelf.ready.get(path) ?? {
          problem: reasonFor(isStoredPdf(url) ? 'pdfReplaced' : 'pdfElsewhere'),
        };
        if (isUnusable(found)) {
          const { problem } = found;
          leaveOut(
            url,
            path,
            problem,
            (whose) => `The PDF ${name}${whose} is left out. ${problem}`,
          );
          return undefined;
        }
        const file = siteFile(found.name, name);
        linked.set(found.name, (linked.get(found.name) ?? new Set<string>()).add(file));
        return { href: `/${addressOf(file).slice(1)}`, bytes: found.bytes };
      },
      files() {
        const files = new Map<string, Content>();
        const index: Record<string, unknown> = {};
        for (const [path, found] of [...shelf.ready].toSorted(([a], [b]) => (a < b ? -1 : 1))) {
          if ('isAbsent' in found) continue;
          const key = keys.get(found) ?? pictureKey(path);
          keys.set(found, key);
          if (isUnusable(found)) {
            index[key] = found;
            continue;
          }
          // The owner takes a download that is on no page to be off the site, so it is not shipped.
          for (const file of [...(linked.get(found.name) ?? [])].toSorted()) {
            files.set(file, { original: found.file });
            index[key] = addressOf(file);
          }
        }
        return files.set(pdfIndexPath, JSON.stringify(index));
      },
    };
  }

  return { shelf, forPages, sweep: () => cache.keepOnly([...shelf.ready.keys()]) };
}
