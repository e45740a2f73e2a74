import { versionPath, type SiteVersion } from '@joinery/shared/content/site-version';
import { arabic } from '@joinery/shared/i18n/arabic';
import { checkValues } from '@joinery/shared/review/check-values';
import { checkedRows } from '@joinery/shared/review/checked-rows';
import { nameMark } from '@joinery/shared/review/finding';
import { redirectListPath } from '@joinery/shared/routes/paths';
import { editionsOf } from '@joinery/shared/site/editions';
import { servedPath, type PageInSite } from '@joinery/shared/site/pages/site';
import { sitemapXml } from '@joinery/shared/site/sitemap';
import { unusedPicturesPath } from '@joinery/shared/sync/publish-state';
import type { ContentSource } from './content-source.ts';
import { listFiles, writeInto } from './files.ts';
import { headersFile, redirectsFile } from './host-rules.ts';
import { oldAddresses } from './old-addresses.ts';
import type { PdfCache } from './pdf-cache.ts';
import type { PictureCache } from './picture-cache.ts';
import { sitePdfs } from './site-pdfs.ts';
import { sitePictures } from './site-pictures.ts';

/** Writes the pages and their bundles into a folder that already holds the pictures. */
export type PageWriter = (models: PageInSite[], folder: string) => Promise<void>;

export interface Publisher {
  source: ContentSource;
  cache: PictureCache;
  pdfCache: PdfCache;
  writePages: PageWriter;
  apiUrl: string;
  siteUrl: string;
  isStaging: boolean;
}

export interface Publication {
  version: SiteVersion;
  pageCount: number;
  warnings: string[];
  /** The pictures and PDFs that the content refers to, but that are not in Storage. */
  absentFiles: string[];
}

/** Crawling stays allowed everywhere, or a search engine could not read a page's `noindex`. */
function robotsFile({ siteUrl, isStaging }: Publisher): string {
  return `User-agent: *\nAllow: /\n${isStaging ? '' : `\nSitemap: ${siteUrl}/sitemap.xml\n`}`;
}

/** Writes the whole site, from one snapshot of the content, into an empty folder. */
export async function publish(publisher: Publisher, folder: string): Promise<Publication> {
  const { source, cache, writePages, apiUrl, siteUrl, isStaging } = publisher;
  const warnings = new Set<string>();
  const warn = (message: string): void => void warnings.add(message);

  const snapshot = await source.snapshot();
  const rows = checkedRows(snapshot.tables);
  for (const { name, fault } of checkValues(rows)) warn(fault.replace(nameMark, () => name));
  const pictures = await sitePictures(rows, cache, warn);
  const pdfs = await sitePdfs(rows, publisher.pdfCache, warn);
  const options = { siteUrl, apiUrl, isStaging, pictures, findPdf: pdfs.find, warn };
  const site = editionsOf(snapshot, options, arabic);
  const models = site.pages;
  const files = site.files();

  await pictures.writeUsed(folder);
  await pdfs.writeUsed(folder);
  await writePages(models, folder);
  for (const { path, text } of files) writeInto(folder, path, text);
  writeInto(folder, 'sitemap.xml', sitemapXml(site.sitemap, siteUrl));
  writeInto(folder, 'robots.txt', robotsFile(publisher));
  const otherFiles = listFiles(folder).filter((file) => !file.endsWith('.html'));
  const moved = oldAddresses(site, otherFiles, snapshot.tables.redirects);
  const pagePaths = models.map(servedPath);
  writeInto(folder, '_redirects', redirectsFile(moved.rules, pagePaths));
  writeInto(folder, redirectListPath, JSON.stringify(moved.byKey));
  writeInto(folder, '_headers', headersFile(apiUrl, isStaging, site.isBilingual));
  writeInto(folder, unusedPicturesPath, JSON.stringify([...pictures.unused(), ...pdfs.unused()]));
  writeInto(folder, versionPath, JSON.stringify(snapshot.version));
  return {
    version: snapshot.version,
    pageCount: models.length,
    warnings: [...warnings],
    absentFiles: [...pictures.absentPaths, ...pdfs.absentPaths],
  };
}
