// The menus as visitors get them.
import { uniqBy } from 'es-toolkit';
import type { Link } from '../../html/safe-href.ts';
import type { MenuName } from './defaults.ts';
import type { MenuEntry, Menus } from './entries.ts';

export interface LinkGroup {
  label: string;
  links: Link[];
  /** The list that its links come from. */
  menu: MenuName | undefined;
}

export type NavigationItem = Link | LinkGroup;

type Place = 'header' | 'drawer';

export interface Navigation {
  header: NavigationItem[];
  drawer: NavigationItem[];
  footer: Link[];
  popular: Link[];
  legal: Link[];
}

function linksOf(entries: MenuEntry[]): Link[] {
  const links = entries.flatMap(({ isHidden, label, href }) =>
    href === undefined || isHidden ? [] : { label, href },
  );
  return uniqBy(links, ({ href }) => href);
}

function entriesUnder({ lists }: Menus, { original }: MenuEntry): MenuEntry[] {
  return original?.opens ? lists[original.opens] : [];
}

function hasAdditions(menus: Menus, entry: MenuEntry): boolean {
  return linksOf(entriesUnder(menus, entry).filter(({ original }) => !original)).length > 0;
}

/** Where an item of the main menu shows. */
export function shownIn(menus: Menus, entry: MenuEntry): Place | 'both' {
  const staysInDrawer = entry.original?.startsInDrawer && !hasAdditions(menus, entry);
  return entry.row?.shown_in ?? (staysInDrawer ? 'drawer' : 'both');
}

/**
 * An item with a page of its own is a plain link until the owner adds to its list. The exception is
 * the drawer's products, which are always a group.
 */
function itemsOf(menus: Menus, place: Place): NavigationItem[] {
  return menus.lists.header.flatMap((entry): NavigationItem[] => {
    if (entry.isHidden || ![place, 'both'].includes(shownIn(menus, entry))) return [];
    const links = linksOf(entriesUnder(menus, entry));
    const isGroup =
      entry.href === undefined ||
      hasAdditions(menus, entry) ||
      (place === 'drawer' && entry.original?.opens === 'products');
    return isGroup && links.length > 0
      ? [{ label: entry.label, links, menu: entry.original?.opens }]
      : linksOf([entry]);
  });
}

export function navigationOf(menus: Menus): Navigation {
  const { footer, popular, legal } = menus.lists;
  return {
    header: itemsOf(menus, 'header'),
    drawer: itemsOf(menus, 'drawer'),
    footer: linksOf(footer),
    popular: linksOf(popular),
    legal: linksOf(legal),
  };
}
