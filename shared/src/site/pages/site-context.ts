// Makes the context that `context.ts` describes.
import { ownPath } from '../../content/own-path.ts';
import type { Snapshot } from '../../content/snapshot.ts';
import { asObject, storedJson } from '../../content/stored-json.ts';
import { safeHref, type Href } from '../../html/safe-href.ts';
import { safeHtml } from '../../html/safe-html.ts';
import { languageOf } from '../../i18n/i18n.ts';
import { focusOf } from '../../photos/focus.ts';
import { isStoredPdf } from '../../photos/pdf-address.ts';
import { pdfFactsOf, pdfName } from '../../photos/pdf-facts.ts';
import type { Picture } from '../../photos/picture.ts';
import { isSamplePicture, storagePathOf } from '../../photos/storage-path.ts';
import { addressKey, forwarded, onSite, partsOf } from '../../routes/address.ts';
import { inLanguage } from '../../routes/in-language.ts';
import { postPath } from '../../routes/paths.ts';
import { isReservedPath } from '../../routes/reserved-paths.ts';
import { firstText } from '../../text/stored-text.ts';
import { catalogueOf } from '../catalogue/products.ts';
import { companyOf } from '../company/company.ts';
import { callHref } from '../company/phone.ts';
import { withCompanyName, withoutSampleArabic } from '../company/sample-name.ts';
import { contentInArabic } from '../localise.ts';
import { lookUp, newNotebook, nextRound, remembered, watched } from '../remembered.ts';
import { keptOutPaths } from '../seo/kept-out.ts';
import type { Addresses, Inputs, SiteContext, SiteOptions } from './context.ts';
import { portfolioOf } from './project-portfolio.ts';

/** A picture's address may name an earlier port or project. Any other file there is not ours. */
function isStoredPicture(href: string, apiUrl: string): boolean {
  const path = storagePathOf(href);
  return path !== undefined && (href.startsWith(apiUrl) || /\.(avif|jpe?g|png|webp)$/i.test(path));
}

type Values = Pick<
  SiteContext,
  | 'siteUrl'
  | 'apiUrl'
  | 'isStaging'
  | 'i18n'
  | 'language'
  | 'isBilingual'
  | 'signatureImageUrl'
  | 'now'
  | 'company'
>;

interface Facts extends Pick<SiteContext, 'content' | 'englishContent'> {
  values: Values;
}

function factsOf({ snapshot: { tables, now }, options }: Inputs): Facts {
  const { siteUrl, apiUrl, isStaging, i18n } = options;
  const language = languageOf(i18n);
  const englishContent = withCompanyName(tables);
  const content =
    language === 'ar'
      ? withCompanyName(contentInArabic(withoutSampleArabic(tables)))
      : englishContent;
  const home = content.pages.find(({ page_name }) => page_name === 'home');
  return {
    content,
    englishContent,
    values: {
      siteUrl,
      apiUrl,
      isStaging,
      i18n,
      language,
      isBilingual: language === 'ar' || (content.site_settings[0]?.is_arabic_published ?? true),
      signatureImageUrl: firstText(asObject(storedJson(home?.hero))['background_image']),
      now,
      company: companyOf(content, i18n, now, englishContent),
    },
  };
}

/** The addresses of drafts, and those that redirect to one. */
const draftPaths = remembered((context: SiteContext): string[] => {
  const withheld = new Set(context.withheld());
  for (const { from_path, to_path } of context.content.redirects)
    if (withheld.has(addressKey(partsOf(to_path).path))) withheld.add(addressKey(from_path));
  return [...withheld];
});

const catalogueIn = remembered((context: SiteContext) =>
  catalogueOf(context, new Set(draftPaths(context))),
);

const unlinkablePaths = remembered((context: SiteContext): Set<string> => {
  const withheld = new Set(draftPaths(context));
  // A draft may have taken an address that a published page has, or once had.
  for (const { path } of [...context.catalogue.all, ...context.portfolio.projects])
    withheld.delete(path);
  for (const { slug } of context.content.blogs) withheld.delete(postPath(slug));
  return withheld;
});

const keptOutIn = remembered(({ content, catalogue }: SiteContext) =>
  keptOutPaths(content, catalogue),
);

function hrefIn(context: SiteContext, stored: string | null | undefined): Href | undefined {
  const safe = safeHref(stored);
  if (safe && isStoredPdf(safe))
    return context.findPdf?.(
      safe,
      pdfFactsOf(safe).name ?? pdfName(safe.replace(/[?#].*/, '').replace(/.*\//, '')),
    )?.href;
  if (safe && isStoredPicture(safe, context.apiUrl))
    return safeHref(context.pictures.find(safe)?.src);
  if (safe?.startsWith('tel:')) return callHref(safe.slice('tel:'.length)) ?? safe;
  const own = safe && onSite(safe, context.siteUrl);
  if (own === undefined) return safe;
  const { path } = partsOf(own);
  // A static host would not know another spelling, so the link gets the one that is served.
  const served = context.servedAs(path);
  if (served !== undefined) return safeHref(forwarded(own, served));
  return isReservedPath(path) ? safe : undefined;
}

const htmlIn = remembered((context: SiteContext, stored: string | undefined) =>
  safeHtml(stored, context.pictures.find, context.href),
);

function pictureIn(context: SiteContext, stored: unknown, alt: string): Picture | undefined {
  const url = firstText(stored);
  if (url === undefined) return undefined;
  const file = context.pictures.find(url);
  const isDrawing = isSamplePicture(storagePathOf(url) ?? '');
  return file && { ...file, alt, focus: focusOf(url), isDrawing };
}

function latestOf(changeDates: Snapshot['changeDates'], sources: string[]): string | undefined {
  let latest: string | undefined;
  for (const source of sources) {
    const date = changeDates[source];
    if (date !== undefined && date > (latest ?? '')) latest = date;
  }
  return latest;
}

/**
 * One context serves every snapshot of a language, so that a remembered route can hold it. Nothing
 * here may hand on a part of `inputs` or `facts` except through `watched` or `lookUp`.
 */
function lastingContext(first: Inputs): (inputs: Inputs) => SiteContext {
  const notebook = newNotebook();
  let inputs = first;
  let facts = factsOf(first);
  const own: Omit<SiteContext, keyof Values | 'catalogue' | 'portfolio'> = {
    notebook,
    content: watched(notebook, () => facts.content),
    englishContent: watched(notebook, () => facts.englishContent),
    pictures: {
      find: lookUp(notebook, (url) => inputs.options.pictures.find(url)),
      socialCard: lookUp(notebook, (url) => inputs.options.pictures.socialCard(url)),
      icon: lookUp(notebook, (url) => inputs.options.pictures.icon?.(url)),
    },
    findPdf: lookUp(notebook, (url, name) => inputs.options.findPdf?.(url, name)),
    warn: lookUp(notebook, (message) => inputs.options.warn(message)),
    withheld: lookUp(notebook, () => inputs.snapshot.withheld),
    changedAt: lookUp(notebook, (sources) => latestOf(inputs.snapshot.changeDates, sources)),
    servedAs: lookUp(notebook, (path) => inputs.addresses.servedAs(path)),
    pageAt: lookUp(notebook, (path) => inputs.addresses.pageAt(path)),
    isKeptOut: lookUp(notebook, (path) =>
      keptOutIn(context).has(path.replace(/(?<=.)\/page\/\d+$/, '')),
    ),
    leadsToDraft: lookUp(notebook, (link) =>
      unlinkablePaths(context).has(addressKey(ownPath(link, context.siteUrl) ?? '')),
    ),
    urlOf: (path) => context.siteUrl + inLanguage(path, context.language),
    href: (stored) => hrefIn(context, stored),
    html: (stored) => htmlIn(context, stored),
    picture: (stored, alt) => pictureIn(context, stored, alt),
  };
  // oxlint-disable-next-line no-unsafe-type-assertion -- the next statement adds the other two
  const context = Object.assign(
    watched(notebook, () => facts.values),
    own,
  ) as SiteContext;
  Object.defineProperties(context, {
    catalogue: { get: () => catalogueIn(context) },
    portfolio: { get: () => portfolioOf(context) },
  });
  return (next) => {
    if (next === inputs) return context;
    [inputs, facts] = [next, factsOf(next)];
    nextRound(notebook);
    return context;
  };
}

export function siteContext(
  snapshot: Snapshot,
  options: SiteOptions,
  addresses: Addresses,
): SiteContext {
  const inputs = { snapshot, options, addresses };
  const language = languageOf(options.i18n);
  const contextFor = options.memory?.get(language) ?? lastingContext(inputs);
  options.memory?.set(language, contextFor);
  return contextFor(inputs);
}
