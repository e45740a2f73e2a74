import type { SiteVersion } from '@joinery/shared/content/site-version';
import { arabic } from '@joinery/shared/i18n/arabic';
import { editionsOf } from '@joinery/shared/site/editions';
import type { Memory } from '@joinery/shared/site/pages/context';
import type { PageInSite } from '@joinery/shared/site/pages/site';
import { sitemapXml } from '@joinery/shared/site/sitemap';
import type { Content, Parts, SiteFiles } from './files.ts';
import { headersFile } from './host-rules.ts';
import { redirectFiles } from './redirect-files.ts';
import { rowChecks } from './row-checks.ts';
import { writeFiles } from './site-folder.ts';
import { siteMedia, type MediaSources, type SiteMedia } from './site-media.ts';

/** The pages and their bundles. */
export type PageFiles = (models: PageInSite[]) => SiteFiles;

export interface Publisher extends MediaSources {
  /** Without this, each publish waits for every picture. */
  media?: SiteMedia;
  pageFiles: PageFiles;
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

/**
 * Makes a function that gives the whole site, from one snapshot of the content. What it remembers
 * between calls only saves work: a new one gives the same files.
 */
export function siteMaker(publisher: Publisher): () => Promise<Publication & { files: Parts }> {
  const { source, pageFiles, apiUrl, siteUrl, isStaging } = publisher;
  const media = publisher.media ?? siteMedia(publisher);
  const redirectsOf = redirectFiles();
  const memory: Memory = new Map();

  return async () => {
    const warnings = new Set<string>();
    const warn = (message: string): void => void warnings.add(message);

    const snapshot = await source.snapshot();
    const { rows, faults } = rowChecks(snapshot.tables);
    for (const fault of faults) warn(fault);
    const { pictures, findPdf, finish } = await media.open(rows, snapshot.version, warn);
    const options = { siteUrl, apiUrl, isStaging, pictures, findPdf, warn, memory };
    const site = editionsOf(snapshot, options, arabic);
    const models = site.pages;
    const texts = site.files();

    const { parts, absentFiles } = await finish();
    const others = new Map<string, Content>(texts.map((file) => [file.path, file]))
      .set('/sitemap.xml', sitemapXml(site.sitemap, siteUrl))
      .set('/robots.txt', robotsFile(publisher));
    const served = [pageFiles(models), ...parts, others];
    const headers = new Map([['/_headers', headersFile(apiUrl, isStaging, site.isBilingual)]]);
    return {
      files: [...served, redirectsOf(site, served, snapshot.tables.redirects), headers],
      version: snapshot.version,
      pageCount: models.length,
      warnings: [...warnings],
      absentFiles,
    };
  };
}

/** Writes the whole site into an empty folder. */
export async function publish(publisher: Publisher, folder: string): Promise<Publication> {
  const { files, ...publication } = await siteMaker(publisher)();
  await writeFiles(folder, files);
  return publication;
}
