import { storagePathOf } from './storage-path.ts';

export const pdfBucket = 'downloads';

/** A PDF as a page can offer it. */
export interface PdfFile {
  href: `/${string}`;
  /** Only a preview can be without it. */
  bytes: number | undefined;
}

/** Where page models get their PDFs. Undefined for one that cannot be used. */
export type FindPdf = (url: string, name: string) => PdfFile | undefined;

export function isPdfPath(path: string | undefined): boolean {
  return path?.startsWith(`${pdfBucket}/`) === true;
}

/** The parts of a PDF's address on the site, which is the one that the owner can copy into a link. */
export function publishedPdfAt(url: string): { contentName: string; name: string } | undefined {
  const [, contentName, name] = /\/assets\/downloads\/([\da-f]{16})\/([^/?#]+)/.exec(url) ?? [];
  return contentName && name ? { contentName, name } : undefined;
}

/** By its address in Storage or on the site. */
export function isStoredPdf(url: string): boolean {
  return isPdfPath(storagePathOf(url)) || publishedPdfAt(url) !== undefined;
}
