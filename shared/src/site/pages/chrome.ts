// The header, drawer and footer, which are the same on every page.
import type { Link } from '../../html/safe-href.ts';
import type { I18n } from '../../i18n/i18n.ts';
import type { Picture } from '../../photos/picture.ts';
import { productPath } from '../../routes/paths.ts';
import type { Company } from '../company/company.ts';
import type { Redirect } from '../redirects.ts';
import type { SiteContext } from './context.ts';

export interface Chrome {
  /** The language of the views' fixed text. */
  i18n: I18n;
  company: Company;
  logo: Picture | undefined;
  drawerProducts: Link[];
  popularProducts: Link[];
}

const drawerSlugs = [
  'western-doors',
  'middle-eastern-doors',
  'kitchen-cabinets',
  'wardrobes',
  'dining-tables-chairs',
  'bedroom-furniture',
];
const popularSlugs = ['kitchen-cabinets', 'wardrobes', 'western-doors', 'bedroom-furniture'];

export function chromeOf(context: SiteContext, redirects: Redirect[]): Chrome {
  const { i18n, company, catalogue } = context;

  /** A link to a product, at its present address. There is none if the product has gone. */
  function links(slugs: string[]): Link[] {
    const products = slugs.map(productPath).flatMap((wanted) => {
      const path = redirects.find(({ from }) => from === wanted)?.to ?? wanted;
      return catalogue.all.find((product) => product.path === path) ?? [];
    });
    return [...new Set(products)].map(({ name, path }) => ({ label: name, href: path }));
  }

  return {
    i18n,
    company,
    logo: context.picture(company.logoUrl, ''),
    drawerProducts: links(drawerSlugs),
    popularProducts: links(popularSlugs),
  };
}
