import { productRedirects } from '../catalogue/products.ts';
import type { Snapshot } from '../content/snapshot.ts';
import { adminPath } from '../routes/admin-paths.ts';
import { settleRedirects, type Redirect } from '../routes/redirects.ts';
import type { SitemapEntry } from '../routes/sitemap.ts';
import { chromeOf, type Chrome } from './chrome.ts';
import { siteContext, type SiteContext, type SiteOptions } from './context.ts';
import { homeRoute, type HomePage } from './home.ts';
import { notFoundRoutes, type NotFoundPage } from './not-found.ts';
import type { Route } from './page.ts';
import { productRoutes, type ProductPage, type ProductsPage } from './products.ts';

export type Page = HomePage | ProductsPage | ProductPage | NotFoundPage;

/** What a view is given. */
export interface PageInSite {
  page: Page;
  chrome: Chrome;
}

export interface Site {
  chrome: Chrome;
  routes: Route<Page>[];
  redirects: Redirect[];
  sitemap: SitemapEntry[];
}

function redirectsOf(context: SiteContext, routes: Route<Page>[]): Redirect[] {
  const stored = context.content.redirects
    .map((row) => ({ from: row.from_path, to: row.to_path }))
    .filter(({ from }) => !from.startsWith(adminPath));
  const wanted = [...stored, ...productRedirects(context.catalogue, stored)];
  return settleRedirects(wanted, new Set(routes.map((route) => route.path)));
}

/** Turns published content into the whole site. A page's model is made only when asked for. */
export function siteOf(snapshot: Snapshot, options: SiteOptions): Site {
  const context = siteContext(snapshot, options);
  const routes: Route<Page>[] = [
    homeRoute(context),
    ...productRoutes(context),
    ...notFoundRoutes(context),
  ];
  const redirects = redirectsOf(context, routes);
  return {
    chrome: chromeOf(context, redirects),
    routes,
    redirects,
    sitemap: routes.flatMap(({ path, listing }) => (listing ? { path, ...listing } : [])),
  };
}
