// What the menus hold until the owner changes them.
import { derivedId } from '../../content/derived-id.ts';
import type { Row } from '../../content/rows.ts';
import { menuItems } from '../../content/types/menu-items.ts';
import type { Message } from '../../i18n/i18n.ts';
import { paths, productPath, type Path } from '../../routes/paths.ts';

export type MenuName = Row<'menu_items'>['menu'];

export const menuNames: readonly MenuName[] = menuItems.fields.menu.values;
export const footerMenus: MenuName[] = ['footer', 'popular', 'legal'];

/** The Menus screen adds nothing to a list that has this many items. */
export const listLimit = 50;

export interface DefaultItem {
  path?: Path;
  /** An item with no label is a product's, and shows its name. */
  label?: Message;
  /** The list that drops down from it. */
  opens?: MenuName;
  /** The header leaves it out until the owner adds something to the list that it opens. */
  startsInDrawer?: true;
  /** It is there only while a project is published, and moves no other item's place. */
  needsProjects?: true;
}

function products(...slugs: string[]): DefaultItem[] {
  return slugs.map((slug) => ({ path: productPath(slug) }));
}

const home = { path: paths.home, label: /*i18n*/ { id: 'Home' } };
const about = { path: paths.about, label: /*i18n*/ { id: 'About' } };
const contact = { path: paths.contact, label: /*i18n*/ { id: 'Contact' } };
const projects: DefaultItem = {
  path: paths.projects,
  label: /*i18n*/ { id: 'Projects' },
  needsProjects: true,
};
const maintenance = { path: paths.maintenance, label: /*i18n*/ { id: 'Building Maintenance' } };

export const defaultMenus: Record<MenuName, DefaultItem[]> = {
  header: [
    home,
    { path: paths.products, label: /*i18n*/ { id: 'Product Designs' }, opens: 'products' },
    projects,
    { path: paths.fireDoors, label: /*i18n*/ { id: 'Fire-Rated Doors' } },
    { label: /*i18n*/ { id: 'Pallets and Packaging' }, opens: 'pallets' },
    { path: paths.fitOuts, label: /*i18n*/ { id: 'Fit Outs' } },
    { ...maintenance, opens: 'services', startsInDrawer: true },
    about,
    contact,
  ],
  products: [
    { path: paths.products, label: /*i18n*/ { id: 'All Products' } },
    ...products(
      'western-doors',
      'middle-eastern-doors',
      'kitchen-cabinets',
      'wardrobes',
      'dining-tables-chairs',
      'bedroom-furniture',
    ),
  ],
  pallets: [
    { path: paths.pallets, label: /*i18n*/ { id: 'Wooden Pallets' } },
    { path: paths.packaging, label: /*i18n*/ { id: 'Custom Packaging' } },
  ],
  services: [{ path: paths.maintenance, label: /*i18n*/ { id: 'All Services' } }],
  footer: [
    home,
    about,
    { path: paths.products, label: /*i18n*/ { id: 'Products' } },
    projects,
    maintenance,
    { path: paths.blog, label: /*i18n*/ { id: 'Blog' } },
    contact,
  ],
  popular: products('kitchen-cabinets', 'wardrobes', 'western-doors', 'bedroom-furniture'),
  legal: [
    { path: paths.privacy, label: /*i18n*/ { id: 'Privacy Policy' } },
    { path: paths.terms, label: /*i18n*/ { id: 'Terms of Service' } },
  ],
};

/**
 * The id of a list's item for a path, or for a row's id. It is derived, so that two devices which
 * change one default item, or add one product, write one row.
 */
export function menuItemId(menu: MenuName, target: string): string {
  return derivedId('menu_items', menu, target);
}
