import { catalogueOf, type Catalogue } from '../catalogue/products.ts';
import { companyOf, type Company } from '../company/company.ts';
import type { Content, Snapshot } from '../content/snapshot.ts';
import type { Warn } from '../content/stored-json.ts';
import type { Picture, PictureSource } from '../photos/picture.ts';
import { firstText } from '../text/stored-text.ts';

export interface SiteOptions {
  /** The canonical origin, with no slash at its end. */
  siteUrl: string;
  isStaging: boolean;
  pictures: PictureSource;
  warn: Warn;
}

/** What every page model is made from. */
export interface SiteContext extends SiteOptions {
  content: Content;
  company: Company;
  catalogue: Catalogue;
  picture: (url: unknown, alt: string) => Picture | undefined;
  /** The latest change to any of these rows, each given as "table/id". */
  changedAt: (sources: string[]) => string | undefined;
}

export function siteContext({ tables, changeDates }: Snapshot, options: SiteOptions): SiteContext {
  return {
    ...options,
    content: tables,
    company: companyOf(tables),
    catalogue: catalogueOf(tables),
    picture(stored, alt) {
      const url = firstText(stored);
      const file = url === undefined ? undefined : options.pictures.find(url);
      return file && { ...file, alt };
    },
    changedAt: (sources) =>
      sources
        .flatMap((source) => changeDates[source] ?? [])
        .toSorted()
        .at(-1),
  };
}
