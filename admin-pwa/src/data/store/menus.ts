// The menus as this device has them, and the operations that change an item.
import type { PublicTableName } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import type { MenuEntry, Menus } from '@joinery/shared/site/menus/entries';
import { outlineOf } from '@joinery/shared/site/pages/site';
import type { Operation } from '@joinery/shared/sync/protocol';
import { backendSettings } from '../settings.ts';
import { createOperation } from './drafts.ts';
import type { DeviceContent } from './rows.ts';
import { snapshotOf } from './snapshot.ts';

/** No menu depends on these, and they hold most of the rows. */
const unread = new Set<PublicTableName>(['product_gallery', 'maintenance_gallery', 'page_content']);

/** The menus as they would be if every draft were approved, so that a draft's items are listed. */
export function menusIn(content: DeviceContent, siteUrl = backendSettings().siteUrl): Menus {
  const approved: DeviceContent = new Map();
  for (const [table, rows] of content)
    approved.set(table, unread.has(table) ? [] : rows.map((row) => ({ ...row, is_draft: false })));
  return outlineOf(snapshotOf(approved), siteUrl).menus;
}

/** Writes to an item's row. A default item has none until it is first changed. */
export function itemChange({ id, menu, row }: MenuEntry, values: Fields): Operation {
  if (row) return { kind: 'update', table: 'menu_items', id, base: row, values };
  // Another device may have made the row by now. This base lets the two changes merge.
  return { ...createOperation('menu_items', id, { menu, ...values }), base: { is_hidden: false } };
}
