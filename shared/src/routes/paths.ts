export const paths = {
  home: '/',
  products: '/products',
  maintenance: '/building-maintenance-services',
  about: '/about',
  contact: '/contact',
  blog: '/blog',
  projects: '/projects',
  search: '/search',
  quotation: '/quotation',
  fireDoors: '/fire-rated-doors-bahrain',
  fitOuts: '/interior-fitouts-bahrain',
  pallets: '/wooden-pallets-bahrain-saudi-arabia',
  packaging: '/custom-wooden-packaging-bahrain-saudi-arabia',
  privacy: '/privacy',
  terms: '/terms',
  notFound: '/404',
  error: '/500',
} as const;

/** The four pages that each sell one trade, by their names in `pages`. */
export const tradeNames = [
  'fire-rated-doors-bahrain',
  'interior-fitouts-bahrain',
  'wooden-pallets-bahrain-saudi-arabia',
  'custom-wooden-packaging-bahrain-saudi-arabia',
] as const;

/** Where a page that the owner added at `/quotation` is published. No added page can take it. */
export const movedQuotationPage = '/pages/quotation';

export const feedPath = '/blog/feed.xml';

/** Our own server says here how publishing stands. With a static host, the function of this name does. */
export const publishPath = '/publish-site';

/** Every redirect, by its old address's key, for the not-found page. The folder is reserved. */
export const redirectListPath = '/publish-site/redirects.json';

export type Path = `/${string}`;

export const productPrefix = '/product/';

export function productPath(slug: string): Path {
  return `${productPrefix}${slug}`;
}

export function postPath(slug: string): Path {
  return `${paths.blog}/${slug}`;
}

export function projectPath(slug: string): Path {
  return `${paths.projects}/${slug}`;
}

/** The older site's drawer linked to this from every page. */
export const drawerLink = {
  from: productPath('dining-tables-chairs'),
  to: productPath('dining-table-with-chairs'),
};
