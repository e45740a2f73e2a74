// A product or a service in the editor is its category, with every row that belongs to it.
import { withAliases } from '@joinery/shared/content/aliases';
import { columnsOf, hasColumn, type TableName } from '@joinery/shared/content/content-types';
import { linksTo } from '@joinery/shared/content/links';
import { byCategoryName, byPosition } from '@joinery/shared/content/order';
import type { Fields } from '@joinery/shared/content/rows';
import { asObject, asObjects } from '@joinery/shared/content/stored-json';
import { firstText } from '@joinery/shared/text/stored-text';
import { pick } from 'es-toolkit';
import { isInMenu } from '../../data/store/in-menu.ts';
import { menusIn } from '../../data/store/menus.ts';
import type { FormDraft } from '../../data/store/database.ts';
import type { SeenRow } from '../../data/store/deletion.ts';
import type { DeviceContent } from '../../data/store/rows.ts';
import type { ListedRow } from '../../editor/description.ts';
import { asText } from '../../editor/fields/field.ts';
import { secondRow, type SecondRow } from '../../editor/second-row.ts';
import type { Family } from './families.ts';
import { photosIn } from './gallery-changes.ts';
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

/** The columns that a category has too, where the site uses these details' text and not its own. */
export function overriddenBy(family: Family, details: Fields | undefined): string[] {
  return detailsColumns(family).filter(
    (name) => hasColumn(family.categories.table, name) && firstText(details?.[name]) !== undefined,
  );
}

/** One table's rows that belonged to it when it was listed. */
export function partsIn(row: Fields | undefined, table: TableName): SeenRow[] {
  const rows = asObjects(asObject(row?.['parts'])[table]);
  return rows.map((base) => ({ table, id: asText(base['id']), base }));
}

/** All but its details. The photos come last, since History can cover only so many rows. */
export function partsOf({ home, gallery }: Family, row: Fields): SeenRow[] {
  return ([home.table, 'menu_items', gallery.table] as const).flatMap((table) =>
    partsIn(row, table),
  );
}

/** Photos and Bulk Upload change a gallery while its product's form is half-written. */
export function withPresentGallery({ gallery }: Family, draft: FormDraft, row: Fields): FormDraft {
  if ('photos' in draft.values) return draft;
  const parts = {
    ...asObject(draft.preset?.['parts']),
    ...pick(asObject(row['parts']), [gallery.table]),
  };
  return { ...draft, preset: { ...draft.preset, photos: row['photos'], parts } };
}

export function listEntries(family: Family, content: DeviceContent): ListedRow[] {
  const { categories, details, gallery, home } = family;
  const rowsOf = (table: Parameters<DeviceContent['get']>[0]): ListedRow[] =>
    (content.get(table) ?? []).map((row) => ({ ...row, id: asText(row['id']) }));
  const byCategory = (table: Parameters<typeof rowsOf>[0]): Map<unknown, ListedRow[]> => {
    const link = linksTo(categories.table).find(({ from }) => from === table);
    return Map.groupBy(rowsOf(table), (row) => row[link?.column ?? '']);
  };
  const allDetails = byCategory(details.table);
  const galleries = byCategory(gallery.table);
  const menuItems = byCategory('menu_items');
  const allCards = cardsBySubject(family, content);
  const menus = menusIn(content);
  const second = detailsRow(family);

  return rowsOf(categories.table)
    .map((stored) => {
      const { id } = stored;
      const [ownDetails] = allDetails.get(id) ?? [];
      const photos = galleries.get(id)?.toSorted(byPosition()) ?? [];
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
