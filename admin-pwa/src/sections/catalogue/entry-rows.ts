// A product or a service in the editor is its category, with every row that belongs to it.
import { withAliases } from '@joinery/shared/content/aliases';
import { arabicColumn, columnsOf, hasColumn } from '@joinery/shared/content/content-types';
import { linksTo } from '@joinery/shared/content/links';
import { byCategoryName } from '@joinery/shared/content/order';
import type { Fields } from '@joinery/shared/content/rows';
import { asObject } from '@joinery/shared/content/stored-json';
import { firstText } from '@joinery/shared/text/stored-text';
import { pick } from 'es-toolkit';
import { isInMenu } from '../../data/store/in-menu.ts';
import { menusIn } from '../../data/store/menus.ts';
import type { SeenRow } from '../../data/store/deletion.ts';
import type { DeviceContent } from '../../data/store/rows.ts';
import type { ListedRow } from '../../editor/description.ts';
import { asText } from '../../editor/fields/field.ts';
import { photosIn } from '../../editor/gallery/gallery-changes.ts';
import { byParent } from '../../editor/gallery/with-gallery.ts';
import { partsIn } from '../../editor/parts.ts';
import { secondRow, type SecondRow } from '../../editor/second-row.ts';
import type { Family } from './families.ts';
import { cardsBySubject, isShown } from './on-home.ts';

function detailsColumns({ details }: Family): string[] {
  return columnsOf(details.table).flatMap(({ column, label, kind }) =>
    label && kind !== 'link' ? column : [],
  );
}

/** The details, as far as only they have a column. */
export function detailsRow(family: Family): SecondRow {
  const own = detailsColumns(family).filter((name) => !hasColumn(family.categories.table, name));
  return secondRow(family.details.table, own);
}

/**
 * The columns that a category has too, where the site uses these details' text and not its own. A
 * translation is kept in the row that has its English.
 */
export function overriddenBy(family: Family, details: Fields | undefined): string[] {
  const { table } = family.categories;
  const hasText = (name: string): boolean => firstText(details?.[name]) !== undefined;
  return detailsColumns(family)
    .flatMap((name) => {
      const arabic = arabicColumn(name);
      return hasText(name) ? [name, arabic] : [arabic].filter(hasText);
    })
    .filter((name) => hasColumn(table, name));
}

/** All but its details and its photos. */
export function partsOf({ home }: Family, row: Fields): SeenRow[] {
  return ([home.table, 'menu_items'] as const).flatMap((table) => partsIn(row, table));
}

export function listEntries(family: Family, content: DeviceContent): ListedRow[] {
  const { categories, details, gallery, home } = family;
  const rowsOf = (table: Parameters<DeviceContent['get']>[0]): ListedRow[] =>
    (content.get(table) ?? []).filter((row): row is ListedRow => 'id' in row);
  const byCategory = (table: Parameters<typeof rowsOf>[0]): Map<unknown, ListedRow[]> => {
    const link = linksTo(categories.table).find(({ from }) => from === table);
    return Map.groupBy(rowsOf(table), (row) => row[link?.column ?? '']);
  };
  const allDetails = byCategory(details.table);
  const galleries = byParent(gallery.table, rowsOf(gallery.table));
  const menuItems = byCategory('menu_items');
  const allCards = cardsBySubject(family, content);
  const menus = menusIn(content);
  const second = detailsRow(family);

  return rowsOf(categories.table)
    .map((stored) => {
      const { id } = stored;
      const [ownDetails] = allDetails.get(id) ?? [];
      const photos = galleries.get(id) ?? [];
      const cards = allCards.get(id) ?? [];
      return {
        ...withAliases(categories.table, stored),
        category_name: asText(stored['category_name']),
        ...second.listed(ownDetails),
        ...pick(asObject(ownDetails), overriddenBy(family, ownDetails)),
        stored,
        photos: photosIn(photos),
        isOnHome: cards.some((card) => isShown(family, card)),
        isInMenu: isInMenu(menus, id),
        parts: {
          [home.table]: cards.map(({ base }) => base),
          menu_items: menuItems.get(id) ?? [],
          [gallery.table]: photos,
        },
      };
    })
    .toSorted(byCategoryName);
}
