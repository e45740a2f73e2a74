// The English site and, once it is switched on, the Arabic one, as they are published together.
import { byIdentity } from '../content/by-identity.ts';
import type { Snapshot } from '../content/snapshot.ts';
import { plainText } from '../html/safe-html.ts';
import { english, type I18n } from '../i18n/i18n.ts';
import { arabicHome, inLanguage } from '../routes/in-language.ts';
import { directionOf } from '../text/direction.ts';
import type { SiteOptions } from './pages/context.ts';
import type { SiteFile } from './pages/page.ts';
import { siteOf, type Page, type PageInSite, type Site } from './pages/site.ts';
import type { Head } from './seo/head.ts';
import type { SitemapEntry } from './sitemap.ts';

/** The redirects are those of both languages. */
export interface Editions extends Pick<
  Site,
  'redirects' | 'servedAs' | 'isBilingual' | 'pagePaths'
> {
  pages: PageInSite[];
  sitemap: SitemapEntry[];
  files: () => SiteFile[];
}

/** What a visitor comes to the page to read. A list or a form has nothing but its fixed words. */
function mainTextOf(page: Page): string[] {
  switch (page.kind) {
    case 'product':
    case 'service':
      return [page.description ?? page.name];
    case 'post':
      return [page.body ?? page.excerpt ?? page.title];
    case 'project':
      return [page.story ?? page.title];
    case 'text':
      return [page.body ?? page.hero.description ?? page.hero.headline];
    case 'about':
      return [page.story ?? ''];
    case 'search':
      return page.added ? mainTextOf(page.added) : [];
    case 'trade':
      return page.blocks.flatMap((block) =>
        block.look === 'prose'
          ? (block.html ?? '')
          : block.items.map(({ title, text = '' }) => `${title} ${text}`),
      );
    case 'blog':
    case 'contact':
    case 'home':
    case 'maintenance':
    case 'notice':
    case 'products':
    case 'projects':
    case 'quotation':
      return [];
  }
}

/** At least half of it must be. Text that was Arabic in the English column needs no translation. */
const isTranslated = byIdentity((page: Page, original: Page): boolean => {
  const untouched = new Set(mainTextOf(original));
  const texts = mainTextOf(page);
  const left = texts.filter(
    (text) => untouched.has(text) && directionOf(plainText(text)) !== 'rtl',
  );
  return left.join('').length * 2 <= texts.join('').length;
});

function withHead(page: Page, head: Partial<Head>): Page {
  return { ...page, head: { ...page.head, ...head } };
}

const unindexed = byIdentity((page: Page) => withHead(page, { isIndexed: false }));

const withAlternates = byIdentity((page: Page, siteUrl: string) =>
  withHead(page, {
    alternates: [
      { language: 'en', url: siteUrl + page.path },
      { language: 'ar', url: siteUrl + inLanguage(page.path, 'ar') },
      { language: 'x-default', url: siteUrl + page.path },
    ],
  }),
);

const inArabic = byIdentity((entry: SitemapEntry) => ({
  ...entry,
  path: inLanguage(entry.path, 'ar'),
}));

function pagesOf({ routes, chrome }: Site): PageInSite[] {
  return routes.map((route) => ({ page: route.build(), chrome }));
}

export function editionsOf(
  snapshot: Snapshot,
  options: Omit<SiteOptions, 'i18n'>,
  arabic: I18n,
): Editions {
  const site = siteOf(snapshot, { ...options, i18n: english });
  if (!site.isBilingual) {
    options.memory?.delete('ar');
    return { ...site, pages: pagesOf(site) };
  }

  const { warn } = options;
  const second = siteOf(snapshot, { ...options, i18n: arabic });
  const [englishPages, arabicPages] = [pagesOf(site), pagesOf(second)];
  const originals = new Map(englishPages.map(({ page }) => [page.path, page]));
  const untranslated = new Set<string>(
    arabicPages.flatMap(({ page }) =>
      isTranslated(page, originals.get(page.path) ?? page) ? [] : page.path,
    ),
  );
  // A page that the owner added at `/ar` gives way to the Arabic home page, and keeps its twin.
  const isDisplaced = ({ path }: { path: string }): boolean => path === arabicHome;
  if (originals.has(arabicHome))
    warn('The Arabic home page has taken the address /ar, so your page there is now at /ar/ar');
  const englishEntries = site.sitemap.filter((entry) => !isDisplaced(entry));
  const arabicEntries = second.sitemap.filter(({ path }) => !untranslated.has(path));
  const listedInEnglish = new Set(englishEntries.map(({ path }) => path));
  const paired = new Set(
    arabicEntries.map(({ path }) => path).filter((path) => listedInEnglish.has(path)),
  );

  function finished(model: PageInSite): PageInSite {
    const { page, chrome } = model;
    if (chrome.language === 'ar' && untranslated.has(page.path))
      return { page: unindexed(page), chrome };
    return paired.has(page.path) ? { page: withAlternates(page, options.siteUrl), chrome } : model;
  }

  return {
    ...site,
    pages: [...englishPages.filter(({ page }) => !isDisplaced(page)), ...arabicPages].map(finished),
    sitemap: [...englishEntries, ...arabicEntries.map((entry) => inArabic(entry))],
    files: () => [...site.files(), ...second.files()],
  };
}
