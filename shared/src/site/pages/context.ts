import type { Content, Snapshot } from '../../content/snapshot.ts';
import type { Warn } from '../../content/stored-json.ts';
import type { safeHref } from '../../html/safe-href.ts';
import type { SafeHtml } from '../../html/safe-html.ts';
import type { I18n, Language } from '../../i18n/i18n.ts';
import type { FindPdf } from '../../photos/pdf-address.ts';
import type { Picture, PictureSource } from '../../photos/picture.ts';
import type { Catalogue } from '../catalogue/products.ts';
import type { Company } from '../company/company.ts';
import type { Remembering } from '../remembered.ts';
import type { Portfolio } from './project-portfolio.ts';

export interface SiteOptions {
  /** The canonical origin, with no slash at its end. */
  siteUrl: string;
  apiUrl: string;
  isStaging: boolean;
  /** The language of the pages. */
  i18n: I18n;
  pictures: PictureSource;
  /** Without it, no page offers a PDF. */
  findPdf?: FindPdf;
  warn: Warn;
  /** Making a site with it ends the use of the last one that was made with it. */
  memory?: Memory;
}

/** What one publish leaves for the next. It starts empty. */
export type Memory = Map<Language, (inputs: Inputs) => SiteContext>;

/** What every page model is made from. */
export interface SiteContext extends Omit<SiteOptions, 'memory'>, Remembering {
  language: Language;
  /** Whether pages lead to their twins in the other language. */
  isBilingual: boolean;
  /** The whole address of a page in this language, for what is not a link in a page. */
  urlOf: (path: string) => string;
  /** In this language. */
  content: Content;
  /** What is matched, ordered or recorded is taken from this, so that every language agrees. */
  englishContent: Content;
  /** The time that the site is made for. Page models never read a clock. */
  now: string | undefined;
  company: Company;
  catalogue: Catalogue;
  portfolio: Portfolio;
  /** Whether the owner keeps a page out of search engines. A list's later pages follow its first. */
  isKeptOut: (path: string) => boolean;
  /** The home page's picture, for the social card of a page that has none. */
  signatureImageUrl: string | undefined;
  picture: (url: unknown, alt: string) => Picture | undefined;
  /**
   * Undefined for a link that is unsafe, or that leads to no page of this site. A link to a stored
   * picture or PDF leads to the site's copy. Only a route's `build` may call it, as it needs every
   * route.
   */
  href: typeof safeHref;
  servedAs: Addresses['servedAs'];
  pageAt: Addresses['pageAt'];
  /** The addresses of drafts. */
  withheld: () => string[];
  leadsToDraft: (href: string) => boolean;
  html: (stored: string | undefined) => SafeHtml | undefined;
  /** The latest change to any of these rows, each given by its `dateKey`. */
  changedAt: (sources: string[]) => string | undefined;
}

/** These need every route, so only a route's `build` may call them. */
export interface Addresses {
  servedAs: (path: string) => string | undefined;
  /** The address of the page that a path reaches, after any redirect. */
  pageAt: (path: string) => string | undefined;
}

/** What one snapshot's site is made from. */
export interface Inputs {
  snapshot: Snapshot;
  options: SiteOptions;
  addresses: Addresses;
}
