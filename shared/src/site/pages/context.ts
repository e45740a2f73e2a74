import { ownPath } from '../../content/own-path.ts';
import type { Content, Snapshot } from '../../content/snapshot.ts';
import { asObject, storedJson, type Warn } from '../../content/stored-json.ts';
import { safeHref } from '../../html/safe-href.ts';
import { safeHtml, type SafeHtml } from '../../html/safe-html.ts';
import { languageOf, type I18n, type Language } from '../../i18n/i18n.ts';
import { focusOf } from '../../photos/focus.ts';
import { isStoredPdf, type FindPdf } from '../../photos/pdf-address.ts';
import { pdfFactsOf, pdfName } from '../../photos/pdf-facts.ts';
import type { Picture, PictureSource } from '../../photos/picture.ts';
import { isSamplePicture, storagePathOf } from '../../photos/storage-path.ts';
import { addressKey, forwarded, onSite, partsOf } from '../../routes/address.ts';
import { inLanguage } from '../../routes/in-language.ts';
import { postPath } from '../../routes/paths.ts';
import { isReservedPath } from '../../routes/reserved-paths.ts';
import { firstText } from '../../text/stored-text.ts';
import { catalogueOf, type Catalogue } from '../catalogue/products.ts';
import { companyOf, type Company } from '../company/company.ts';
import { callHref } from '../company/phone.ts';
import { withCompanyName, withoutSampleArabic } from '../company/sample-name.ts';
import { contentInArabic } from '../localise.ts';
import { keptOutPaths } from '../seo/kept-out.ts';
import { portfolioOf, type Portfolio } from './project-portfolio.ts';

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
}

/** What every page model is made from. */
export interface SiteContext extends SiteOptions {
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
  pageAt: Addresses['pageAt'];
  leadsToDraft: (href: string) => boolean;
  html: (stored: string | undefined) => SafeHtml | undefined;
  /** The latest change to any of these rows, each given by its `dateKey`. */
  changedAt: (sources: string[]) => string | undefined;
}

/** A picture's address may name an earlier port or project. Any other file there is not ours. */
function isStoredPicture(href: string, apiUrl: string): boolean {
  const path = storagePathOf(href);
  return path !== undefined && (href.startsWith(apiUrl) || /\.(avif|jpe?g|png|webp)$/i.test(path));
}

/** These need every route, so only a route's `build` may call them. */
interface Addresses {
  servedAs: (path: string) => string | undefined;
  /** The address of the page that a path reaches, after any redirect. */
  pageAt: (path: string) => string | undefined;
}

export function siteContext(
  snapshot: Snapshot,
  options: SiteOptions,
  { servedAs, pageAt }: Addresses,
): SiteContext {
  const { changeDates } = snapshot;
  const language = languageOf(options.i18n);
  const englishContent = withCompanyName(snapshot.tables);
  const tables =
    language === 'ar'
      ? withCompanyName(contentInArabic(withoutSampleArabic(snapshot.tables)))
      : englishContent;
  const withheld = new Set(snapshot.withheld);
  for (const { from_path, to_path } of tables.redirects)
    if (withheld.has(addressKey(partsOf(to_path).path))) withheld.add(addressKey(from_path));
  const catalogue = catalogueOf(tables, withheld, englishContent);
  const portfolio = portfolioOf(tables, catalogue, options.i18n);
  const keptOut = keptOutPaths(tables, catalogue);
  // A draft may have taken an address that a published page has, or once had.
  for (const { path } of [...catalogue.all, ...portfolio.projects]) withheld.delete(path);
  for (const { slug } of tables.blogs) withheld.delete(postPath(slug));
  const href: SiteContext['href'] = (stored) => {
    const safe = safeHref(stored);
    if (safe && isStoredPdf(safe))
      return options.findPdf?.(
        safe,
        pdfFactsOf(safe).name ?? pdfName(safe.replace(/[?#].*/, '').replace(/.*\//, '')),
      )?.href;
    if (safe && isStoredPicture(safe, options.apiUrl))
      return safeHref(options.pictures.find(safe)?.src);
    if (safe?.startsWith('tel:')) return callHref(safe.slice('tel:'.length)) ?? safe;
    const own = safe && onSite(safe, options.siteUrl);
    if (own === undefined) return safe;
    const { path } = partsOf(own);
    // A static host would not know another spelling, so the link gets the one that is served.
    const served = servedAs(path);
    if (served !== undefined) return safeHref(forwarded(own, served));
    return isReservedPath(path) ? safe : undefined;
  };

  const home = tables.pages.find(({ page_name }) => page_name === 'home');
  const homeHero = asObject(storedJson(home?.hero));
  return {
    ...options,
    language,
    isBilingual: language === 'ar' || (tables.site_settings[0]?.is_arabic_published ?? true),
    urlOf: (path) => options.siteUrl + inLanguage(path, language),
    signatureImageUrl: firstText(homeHero['background_image']),
    content: tables,
    englishContent,
    now: snapshot.now,
    company: companyOf(tables, options.i18n, snapshot.now, englishContent),
    catalogue,
    portfolio,
    isKeptOut: (path) => keptOut.has(path.replace(/(?<=.)\/page\/\d+$/, '')),
    href,
    pageAt,
    leadsToDraft: (link) => withheld.has(addressKey(ownPath(link, options.siteUrl) ?? '')),
    html: (stored) => safeHtml(stored, options.pictures.find, href),
    picture(stored, alt) {
      const url = firstText(stored);
      if (url === undefined) return undefined;
      const file = options.pictures.find(url);
      const isDrawing = isSamplePicture(storagePathOf(url) ?? '');
      return file && { ...file, alt, focus: focusOf(url), isDrawing };
    },
    changedAt: (sources) =>
      sources
        .flatMap((source) => changeDates[source] ?? [])
        .toSorted()
        .at(-1),
  };
}
