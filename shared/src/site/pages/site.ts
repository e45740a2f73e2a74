import { byIdentity } from '../../content/by-identity.ts';
import type { Snapshot } from '../../content/snapshot.ts';
import { arabicHref } from '../../html/edition-links.ts';
import { english } from '../../i18n/i18n.ts';
import { addressKey, onSite, partsOf } from '../../routes/address.ts';
import { englishPath, inLanguage, languageAt } from '../../routes/in-language.ts';
import { folderOf, isFolderRule, queryAddress } from '../../routes/old-address.ts';
import { paths, type Path } from '../../routes/paths.ts';
import { isReservedPath } from '../../routes/reserved-paths.ts';
import { outcomeAnchor } from '../../sales/enquiries/outcomes.ts';
import { productRedirects, type Catalogue } from '../catalogue/products.ts';
import { feedFiles } from '../feed.ts';
import { menusOf, type Menus } from '../menus/entries.ts';
import { ruleBook, settleRedirects, type Answer, type Redirect } from '../redirects.ts';
import { remembered } from '../remembered.ts';
import { searchFiles } from '../search/files.ts';
import { searchRoutes, type SearchPage } from '../search/page.ts';
import type { SitemapEntry } from '../sitemap.ts';
import { aboutRoute, type AboutPage } from './about.ts';
import { blogRoutes, type BlogPage, type PostPage } from './blog.ts';
import { chromeOf, type Chrome } from './chrome.ts';
import { contactRoute, type ContactPage } from './contact.ts';
import type { SiteContext, SiteOptions } from './context.ts';
import { homeRoute, type HomePage } from './home.ts';
import { maintenanceRoutes, type MaintenancePage, type ServicePage } from './maintenance.ts';
import { noticeRoutes, type NoticePage } from './notices.ts';
import type { Route, SiteFile } from './page.ts';
import { productRoutes, type ProductPage, type ProductsPage } from './products.ts';
import { projectRoutes, type ProjectPage, type ProjectsPage } from './projects.ts';
import { quotationRoute, type QuotationPage } from './quotation.ts';
import { siteContext } from './site-context.ts';
import { textRoutes, type TextPage } from './text-pages.ts';
import { tradeRoutes, type TradePage } from './trades.ts';

export type Page =
  | HomePage
  | ProductsPage
  | ProductPage
  | ProjectsPage
  | ProjectPage
  | QuotationPage
  | SearchPage
  | TradePage
  | MaintenancePage
  | ServicePage
  | AboutPage
  | ContactPage
  | BlogPage
  | PostPage
  | TextPage
  | NoticePage;

/** What a view is given. */
export interface PageInSite {
  page: Page;
  chrome: Chrome;
}

export interface Site {
  catalogue: Catalogue;
  chrome: Chrome;
  menus: Menus;
  /** In every language, these have English paths. */
  routes: Route<Page>[];
  /** Whether the Arabic edition is on. If so, `redirects`, `serves` and `servedAs` cover both. */
  isBilingual: boolean;
  /** Every page's address, in each language that is published. */
  pagePaths: ReadonlySet<string>;
  redirects: Redirect[];
  /** Whether an address is a page, a redirect to one, or one of the site's own files. */
  serves: (path: string) => boolean;
  /** The address of the page or redirect that a path is a spelling of. */
  servedAs: (path: string) => string | undefined;
  /** What a path gets, with any query. A query address with no redirect counts as missing. */
  answerAt: (address: string) => Answer;
  sitemap: SitemapEntry[];
  files: () => SiteFile[];
}

/** Each English redirect has an Arabic twin, unless the owner has a redirect from that address. */
function twinsOf(redirects: Redirect[]): Redirect[] {
  return redirects
    .filter(({ from }) => languageAt(from) === 'en')
    .map(({ from, to }) => ({ from: inLanguage(from, 'ar'), to: arabicHref(to) }));
}

const storedRedirects = remembered((context: SiteContext): Redirect[] =>
  context.content.redirects
    .map((row) => ({
      from: row.from_path,
      to: onSite(row.to_path, context.siteUrl) ?? row.to_path,
    }))
    .filter(({ from }) => {
      const path = folderOf(from);
      const isOwn = isReservedPath(context.isBilingual ? englishPath(path) : path);
      return !isOwn && addressKey(path) !== paths.home;
    }),
);

const redirectsToProducts = remembered((context: SiteContext): Redirect[] => {
  const exact = storedRedirects(context).filter(({ from }) => !isFolderRule(from));
  return productRedirects(context.catalogue, exact);
});

const wantedRedirects = remembered(
  (context: SiteContext, fixed: Redirect[]): Redirect[] => {
    const wanted = [...storedRedirects(context), ...fixed, ...redirectsToProducts(context)];
    return context.isBilingual ? [...wanted, ...twinsOf(wanted)] : wanted;
  },
  () => 'all',
);

const addressesOf = remembered(
  (context: SiteContext, own: Path[], wanted: Redirect[]) => {
    const twins = context.isBilingual ? own.map((path) => inLanguage(path, 'ar')) : [];
    const pagePaths = new Set([...own, ...twins]);
    const redirects = settleRedirects(wanted, pagePaths);
    const targets = new Map(redirects.map(({ from, to }) => [from, to]));
    return { pagePaths, redirects, targets, book: ruleBook([...pagePaths, ...targets.keys()]) };
  },
  () => 'all',
);

/** A page is made again only if its route is new, or something that it read has changed. */
const pageOf = remembered(
  (context: SiteContext, route: Route<Page>): Page => {
    const page = route.build();
    if (!context.isBilingual) return page;
    const language = context.language === 'ar' ? 'en' : 'ar';
    // An error page has no address of its own, so it leads to the other language's home page.
    const path = /\/404$|^\/500$/.test(route.path) ? paths.home : route.path;
    const twin = inLanguage(path, language);
    // Without its anchor, an enquiry's outcome would ask the sender to write again.
    const href: Path = page.kind === 'notice' && page.outcome ? `${twin}#${outcomeAnchor}` : twin;
    return { ...page, otherLanguage: { language, href } };
  },
  ({ path }) => path,
);

type Family = (context: SiteContext) => Route<Page> | Route<Page>[];

const families: Family[] = [
  homeRoute,
  productRoutes,
  projectRoutes,
  tradeRoutes,
  maintenanceRoutes,
  aboutRoute,
  contactRoute,
  blogRoutes,
  quotationRoute,
  searchRoutes,
  // The search page shows an added page that has its address.
  (context) => textRoutes(context).filter(({ path }) => path !== paths.search),
  noticeRoutes,
];

const routesOf = remembered((context: SiteContext, family: Family): Route<Page>[] =>
  [family(context)].flat().map((route) => ({ ...route, build: () => pageOf(context, route) })),
);

const entryOf = byIdentity((listing: Omit<SitemapEntry, 'path'>, path: Path): SitemapEntry => ({
  path,
  ...listing,
}));

const menusIn = remembered(menusOf, () => 'all');
const chromeIn = remembered(chromeOf, () => 'all');

/** Where a page is served. */
export function servedPath({ page, chrome }: PageInSite): Path {
  return inLanguage(page.path, chrome.language);
}

/** The page at an address, or the one that it redirects to. */
export function routeAt(
  { routes, redirects, servedAs }: Site,
  path: string,
): Route<Page> | undefined {
  const known = servedAs(path) ?? path;
  const reached = partsOf(redirects.find(({ from }) => from === known)?.to ?? known).path;
  return routes.find((route) => route.path === reached);
}

/** Turns published content into the whole site. A page's model is made only when asked for. */
export function siteOf(snapshot: Snapshot, options: SiteOptions): Site {
  const context = siteContext(snapshot, options, {
    servedAs: (path) => book.spelt(path),
    pageAt: (path) => routeAt(site, path)?.path,
  });
  const routes = families.flatMap((family) => routesOf(context, family));
  const fixed = routes.flatMap(({ path, formerPaths = [] }) =>
    formerPaths.map((from) => ({ from, to: path })),
  );
  const { pagePaths, redirects, targets, book } = addressesOf(
    context,
    routes.map(({ path }) => path),
    wantedRedirects(context, fixed),
  );

  function answerAt(address: string): Answer {
    const from = book.answering(address);
    const to = targets.get(from ?? '');
    if (from !== undefined && to !== undefined) return { kind: 'redirect', from, to };
    const { path } = partsOf(address);
    const page = from ?? (isReservedPath(path) ? path : undefined);
    return page && !queryAddress(address) ? { kind: 'page', path: page } : { kind: 'missing' };
  }

  const menus = menusIn(context, redirects);
  const site: Site = {
    catalogue: context.catalogue,
    chrome: chromeIn(context, menus),
    menus,
    routes,
    isBilingual: context.isBilingual,
    pagePaths,
    redirects,
    serves: (path) => book.spelt(path) !== undefined || isReservedPath(path),
    servedAs: book.spelt,
    answerAt,
    sitemap: routes.flatMap(({ path, listing }) =>
      listing && !context.isKeptOut(path) ? entryOf(listing, path) : [],
    ),
    files: () => [...feedFiles(context), ...searchFiles(context)],
  };
  return site;
}

const nothing = (): undefined => undefined;

export function outlineOptions(siteUrl: string): SiteOptions {
  const pictures = { find: nothing, socialCard: nothing };
  return { siteUrl, apiUrl: '', isStaging: false, i18n: english, pictures, warn: nothing };
}

/** The site's addresses and words, without its pictures. */
export function outlineOf(snapshot: Snapshot, siteUrl: string): Site {
  return siteOf(snapshot, outlineOptions(siteUrl));
}
