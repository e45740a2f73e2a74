// The switch "Show in the menu" of a product or a maintenance service. `menusIn` gives the `Menus`.
import { menuItemId, type MenuName } from '@joinery/shared/site/menus/defaults';
import type { MenuEntry, Menus } from '@joinery/shared/site/menus/entries';
import type { Operation } from '@joinery/shared/sync/protocol';
import { createOperation } from './drafts.ts';
import { changeTitle, itemChange } from './menus.ts';
import type { Change } from './outbox.ts';

const families = {
  product_categories: { list: 'products', column: 'product_id' },
  maintenance_categories: { list: 'services', column: 'service_id' },
} as const;

export interface MenuSubject {
  table: keyof typeof families;
  id: string;
  name: string;
}

/** The main menu, and the lists that drop down from its items that are not hidden. */
function openLists({ lists }: Menus): MenuName[] {
  const shown = lists.header.filter(({ isHidden }) => !isHidden);
  return ['header', ...shown.flatMap(({ original }) => original?.opens ?? [])];
}

function entriesFor(menus: Menus, id: string): MenuEntry[] {
  return openLists(menus).flatMap((menu) =>
    menus.lists[menu].filter(({ subjectId }) => subjectId === id),
  );
}

/** The footer does not count. It is true for a draft that will be there once it is approved. */
export function isInMenu(menus: Menus, id: string): boolean {
  return entriesFor(menus, id).some(({ isHidden }) => !isHidden);
}

function putIn(menus: Menus, { table, id }: MenuSubject): Operation {
  const [hidden] = entriesFor(menus, id);
  if (hidden) return itemChange(hidden, { is_hidden: false });
  const { list, column } = families[table];
  // Nobody could reach it in a list that is hidden.
  const menu = openLists(menus).includes(list) ? list : 'header';
  return createOperation('menu_items', menuItemId(menu, id), { menu, [column]: id });
}

function takeOut(entry: MenuEntry): Operation {
  const { id, original, row } = entry;
  return original || !row
    ? itemChange(entry, { is_hidden: true })
    : { kind: 'delete', table: 'menu_items', id, base: row, values: {} };
}

/**
 * The changes, if any are needed, that put a product or service in the menu or take it out. Queue
 * them after the change that creates it, as a form's `alongside` does.
 */
export function menuChanges(menus: Menus, subject: MenuSubject, isShown: boolean): Change[] {
  if (isInMenu(menus, subject.id) === isShown) return [];
  const operations = isShown
    ? [putIn(menus, subject)]
    : entriesFor(menus, subject.id)
        .filter(({ isHidden }) => !isHidden)
        .map(takeOut);
  return [{ title: changeTitle(subject.name), operations }];
}
