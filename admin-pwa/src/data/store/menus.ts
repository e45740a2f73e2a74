// The menus as this device has them, and the operations that change an item.
import { byIdentity } from '@joinery/shared/content/by-identity';
import { publicTables, type PublicTableName } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { english, i18n, languageOf } from '@joinery/shared/i18n/i18n';
import type { MenuEntry, Menus, MenuTarget } from '@joinery/shared/site/menus/entries';
import { outlineOptions, siteOf } from '@joinery/shared/site/pages/site';
import type { Operation } from '@joinery/shared/sync/protocol';
import { mapValues } from 'es-toolkit';
import { backendSettings } from '../settings.ts';
import type { Store } from './database.ts';
import { createOperation } from './drafts.ts';
import { queueChanges } from './outbox.ts';
import { changesOf } from './positions.ts';
import type { DeviceContent } from './rows.ts';
import { snapshotOf } from './snapshot.ts';

/** The tables that decide what the menus hold. */
const menuTables: PublicTableName[] = [
  'menu_items',
  'pages',
  'product_categories',
  'maintenance_categories',
  'home_products',
  'projects',
  'redirects',
];

const menusOf = byIdentity(
  (content: DeviceContent, siteUrl: string, words: typeof english): Menus => {
    const approved: DeviceContent = new Map();
    for (const table of publicTables) {
      const rows = (menuTables.includes(table) && content.get(table)) || [];
      approved.set(
        table,
        table === 'projects'
          ? rows
          : rows.map((row) => (row['is_draft'] ? { ...row, is_draft: false } : row)),
      );
    }
    return siteOf(snapshotOf(approved), { ...outlineOptions(siteUrl), i18n: words }).menus;
  },
);

/**
 * The menus as they would be if every draft were approved, so that a draft's items are listed. A
 * project has no item of its own, and "Projects" is listed only while visitors see it.
 */
export function menusIn(
  content: DeviceContent,
  siteUrl = backendSettings().siteUrl,
  words = english,
): Menus {
  return menusOf(content, siteUrl, words);
}

export interface ShownMenus extends Menus {
  /** The same targets, with their names in the admin's language. */
  choices: MenuTarget[];
}

/** Only labels and choices follow the admin's language. Edits start from the rest, which is English. */
export function shownMenus(content: DeviceContent, siteUrl?: string): ShownMenus {
  const menus = menusIn(content, siteUrl);
  const shown = languageOf(i18n) === 'en' ? menus : menusIn(content, siteUrl, i18n);
  const labels = new Map(
    Object.values(shown.lists)
      .flat()
      .map(({ id, label }) => [id, label]),
  );
  const lists = mapValues(menus.lists, (entries) =>
    entries.map((entry) => ({ ...entry, label: labels.get(entry.id) ?? entry.label })),
  );
  return { ...menus, lists, choices: shown.targets };
}

/** Writes to an item's row. A default item has none until it is first changed. */
export function itemChange({ id, menu, row }: MenuEntry, values: Fields): Operation {
  if (row) return { kind: 'update', table: 'menu_items', id, base: row, values };
  // Another device may have made the row by now. This base lets the two changes merge.
  return { ...createOperation('menu_items', id, { menu, ...values }), base: { is_hidden: false } };
}

/** What the list of unsent changes calls a change to an item. */
export function changeTitle(name: string): string {
  return i18n.t('Menu: {name}', { name });
}

/** Numbers every item, so that of two devices' orders the later wins whole. */
export function saveMenuOrder(store: Store, entries: MenuEntry[]): Promise<void> {
  const operations = entries.map((entry, index) => itemChange(entry, { position: index + 1 }));
  return queueChanges(store, changesOf(i18n.t('Order of a menu'), operations));
}
