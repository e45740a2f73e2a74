import { catalogueOf, type Catalogue } from '../catalogue/products.ts';
import { companyOf, type Company } from '../company/company.ts';
import type { Content, Snapshot } from '../content/snapshot.ts';
import { asObject, storedJson, type Warn } from '../content/stored-json.ts';
import { focusOf } from '../photos/focus.ts';
import type { Picture, PictureSource } from '../photos/picture.ts';
import { firstText } from '../text/stored-text.ts';

export interface SiteOptions {
  /** The canonical origin, with no slash at its end. */
  siteUrl: string;
  apiUrl: string;
  isStaging: boolean;
  pictures: PictureSource;
  warn: Warn;
}

/** What every page model is made from. */
export interface SiteContext extends SiteOptions {
  content: Content;
  company: Company;
  catalogue: Catalogue;
  /** The home page's picture, for the social card of a page that has none. */
  signatureImageUrl: string | undefined;
  picture: (url: unknown, alt: string) => Picture | undefined;
  /** The latest change to any of these rows, each given as "table/id". */
  changedAt: (sources: string[]) => string | undefined;
}

export function siteContext({ tables, changeDates }: Snapshot, options: SiteOptions): SiteContext {
  const home = tables.pages.find(({ page_name }) => page_name === 'home');
  const homeHero = asObject(storedJson(home?.hero, 'The hero of the page "home"', options.warn));
  return {
    ...options,
    signatureImageUrl: firstText(homeHero['background_image']),
    content: tables,
    company: companyOf(tables, options.warn),
    catalogue: catalogueOf(tables),
    picture(stored, alt) {
      const url = firstText(stored);
      if (url === undefined) return undefined;
      const file = options.pictures.find(url);
      return file && { ...file, alt, focus: focusOf(url) };
    },
    changedAt: (sources) =>
      sources
        .flatMap((source) => changeDates[source] ?? [])
        .toSorted()
        .at(-1),
  };
}
