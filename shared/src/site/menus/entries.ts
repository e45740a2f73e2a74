// Every item of every menu: the defaults, with the rows of `menu_items` laid over them.
import { mapValues, uniqBy } from 'es-toolkit';
import { addressOf } from '../../content/address-of.ts';
import { byPosition } from '../../content/order.ts';
import type { Row } from '../../content/rows.ts';
import type { Href } from '../../html/safe-href.ts';
import type { I18n } from '../../i18n/i18n.ts';
import { readableAddress } from '../../routes/address.ts';
import { firstText, shorten } from '../../text/stored-text.ts';
import type { SiteContext } from '../pages/context.ts';
import type { WrittenPage } from '../pages/copy/definition.ts';
import { addedPage, fixedPages, projectsPage } from '../pages/copy/fixed-pages.ts';
import { projectsCopy } from '../pages/copy/listings.ts';
import type { Redirect } from '../redirects.ts';
import { defaultMenus, menuItemId, type DefaultItem, type MenuName } from './defaults.ts';

type ItemRow = Row<'menu_items'>;

/** What an item leads to. */
export interface MenuTarget {
  kind: 'page' | 'product' | 'service' | 'link';
  /** What the item is called unless it has words of its own. */
  name: string;
  /** Undefined for a link that leads nowhere, and for an item that only opens a list. */
  href: Href | undefined;
  /** The row of the product, service or added page. */
  subjectId?: string;
}

export interface MenuEntry extends MenuTarget {
  id: string;
  menu: MenuName;
  label: string;
  isHidden: boolean;
  /** Undefined for an item that the owner added. */
  original: DefaultItem | undefined;
  /** Undefined for a default item that has never been changed. */
  row: ItemRow | undefined;
}

export interface Menus {
  /** Each in order, with its hidden items. */
  lists: Record<MenuName, MenuEntry[]>;
  /** Every page, product and service that an item can be added for. */
  targets: MenuTarget[];
}

function pageTarget({ label, path }: WrittenPage, i18n: I18n): MenuTarget {
  return { kind: 'page', name: typeof label === 'string' ? label : i18n.t(label), href: path };
}

/** It is offered once it has something to show. It may have begun as an added page, named by id. */
function projectsTarget({ content, portfolio, i18n }: SiteContext): MenuTarget[] {
  const row = content.pages.find(({ page_name }) => page_name === projectsCopy.name);
  if (!row && portfolio.projects.length === 0) return [];
  return [{ ...pageTarget(projectsPage(firstText(row?.title)), i18n), subjectId: row?.id }];
}

function targetsOf(context: SiteContext): MenuTarget[] {
  const { content, catalogue, i18n } = context;
  return [
    ...fixedPages.flatMap((page) =>
      page === projectsCopy ? projectsTarget(context) : pageTarget(page, i18n),
    ),
    ...content.pages.flatMap(({ id, page_name, title }) => {
      const page = addedPage(page_name, firstText(title));
      return page ? { ...pageTarget(page, i18n), subjectId: id } : [];
    }),
    ...catalogue.listed.map(({ id, name, path }): MenuTarget => ({
      kind: 'product',
      name,
      href: path,
      subjectId: id,
    })),
    ...content.maintenance_categories.map((row): MenuTarget => ({
      kind: 'service',
      name: row.category_name.trim(),
      href: addressOf('maintenance_categories', row),
      subjectId: row.id,
    })),
  ];
}

/** Call it once the routes are known. An item whose product, service or page has gone is left out. */
export function menusOf(context: SiteContext, redirects: Redirect[]): Menus {
  const { i18n, catalogue, content, portfolio } = context;
  const targets = targetsOf(context);
  const rows = content.menu_items.toSorted(byPosition());

  function storedTarget(row: ItemRow): MenuTarget | undefined {
    const id = row.product_id ?? row.service_id ?? row.page_id;
    if (id !== null) return targets.find(({ subjectId }) => subjectId === id);
    const link = firstText(row.link);
    if (link === undefined) return undefined;
    const href = context.href(link);
    const name = shorten(readableAddress(link).replace(/^(https?:\/\/|mailto:|tel:)/, ''), 60);
    const page = targets.find((target) => target.href === href);
    return page && !page.subjectId ? page : { kind: 'link', name: page?.name ?? name, href };
  }

  function defaultTarget({ path, label }: DefaultItem, row?: ItemRow): MenuTarget | undefined {
    if (label) return { kind: 'page', name: i18n.t(label), href: path };
    if (row?.product_id) return storedTarget(row);
    const present = redirects.find(({ from }) => from === path)?.to ?? path;
    // A home tile that stands for no category has a page too, though no item can name it by id.
    const product = catalogue.all.find((candidate) => candidate.path === present);
    if (!product) return undefined;
    const listed = targets.find(({ subjectId }) => subjectId === product.id);
    return listed ?? { kind: 'product', name: product.name, href: product.path };
  }

  function listOf(items: DefaultItem[], menu: MenuName): MenuEntry[] {
    const defaults = items.map((original, index) => {
      const id = menuItemId(menu, original.path ?? original.opens ?? '');
      const row = rows.find((candidate) => candidate.id === id);
      // Half a place down, so that a row which is given this item's position comes before it.
      const settled = items.slice(0, index).filter((item) => !item.needsProjects).length;
      const place = row?.position ?? settled + (original.needsProjects ? 0.75 : 1.5);
      return { id, original, row, place, target: defaultTarget(original, row) };
    });
    const additions = rows
      .filter((row) => row.menu === menu && !defaults.some(({ id }) => id === row.id))
      .map((row) => {
        const place = row.position ?? Number.MAX_SAFE_INTEGER;
        return { id: row.id, original: undefined, row, place, target: storedTarget(row) };
      });
    // The owner's own item for the projects takes the place of the default one.
    const isWanted =
      portfolio.projects.length > 0 &&
      !additions.some(({ target }) => target?.href === projectsCopy.path);
    const offered = defaults.filter(
      ({ original, row }) => isWanted || !original.needsProjects || row?.link,
    );
    // Two default slugs may have come to name one product.
    return [...uniqBy(offered, ({ id, target }) => target?.href ?? id), ...additions]
      .toSorted((first, second) => first.place - second.place)
      .flatMap(({ id, original, row, target }) => {
        if (!target) return [];
        const label = firstText(row?.label) ?? target.name;
        return { ...target, id, menu, label, isHidden: row?.is_hidden === true, original, row };
      });
  }

  return { lists: mapValues(defaultMenus, listOf), targets };
}
