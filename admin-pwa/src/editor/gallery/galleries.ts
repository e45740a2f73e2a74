// Everything that has a gallery, for the screens on which one is chosen.
import {
  galleryTables,
  type GalleryTable,
  type TableName,
} from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import { galleryLink } from '@joinery/shared/content/links';
import { recordKinds, recordName, shownText } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { tradeNames } from '@joinery/shared/routes/paths';
import { addedPage, pageLabel } from '@joinery/shared/site/pages/copy/fixed-pages';
import type { ComboboxItem } from '@mantine/core';
import { sortBy } from 'es-toolkit';
import { createOperation } from '../../data/store/drafts.ts';
import type { Change } from '../../data/store/outbox.ts';
import { useRowsOf } from '../../data/store/use-store.ts';
import { asText } from '../fields/field.ts';

export interface Gallery {
  /** Its parent's id and name. */
  id: string;
  name: string;
  table: GalleryTable;
  /** The parent's values, if it has no row yet, as a trade page that was never edited has none. */
  unsaved?: Fields;
}

const headings: Partial<Record<TableName, string>> = {
  product_categories: i18n.t('Products'),
  maintenance_categories: i18n.t('Services'),
  projects: i18n.t('Projects'),
  pages: i18n.t('Pages'),
};

const tables = sortBy(
  galleryTables.map((table) => ({ table, parent: galleryLink(table).to })),
  [({ parent }) => Object.keys(headings).indexOf(parent)],
);
const parents = tables.map(({ parent }) => parent);

/** Trade pages and added pages show a gallery. The other pages have no place for one. */
export function pageHasGallery(name: string): boolean {
  return tradeNames.some((trade) => trade === name) || addedPage(name) !== undefined;
}

/** A fixed page's row holds only its address, so it is called what the site calls it. */
export function parentName(table: TableName, row: Fields): string {
  const page = table === 'pages' && pageLabel(asText(row['page_name']), shownText(row, 'title'));
  return page || recordName(table, row);
}

function unsavedTrades(stored: { row: Fields }[]): Gallery[] {
  return tradeNames
    .filter((name) => !stored.some(({ row }) => row['page_name'] === name))
    .map((page_name) => ({
      id: derivedId('pages', page_name),
      name: parentName('pages', { page_name }),
      table: 'page_gallery',
      unsaved: { page_name },
    }));
}

/** In order of name. Undefined until they have been read. */
export function useGalleries(): Gallery[] | undefined {
  const rows = useRowsOf(parents);
  if (!rows) return undefined;
  const stored = tables.flatMap(({ table, parent }) =>
    rows
      .filter((one) => one.table === parent)
      .filter(({ row }) => parent !== 'pages' || pageHasGallery(asText(row['page_name'])))
      .map(({ row }): Gallery => ({ id: row.id, name: parentName(parent, row), table })),
  );
  return [...stored, ...unsavedTrades(rows)].toSorted((first, second) =>
    first.name.localeCompare(second.name),
  );
}

/** The parents that a row of this table can link to, as a select's options. */
export function useParentOptions(table: GalleryTable): ComboboxItem[] | undefined {
  return useGalleries()
    ?.filter((gallery) => gallery.table === table && !gallery.unsaved)
    .map(({ id, name }) => ({ value: id, label: name }));
}

/** What must be queued before a photo can join this gallery. */
export function parentChanges({ id, name, table, unsaved }: Gallery): Change[] {
  return unsaved
    ? [{ title: name, operations: [createOperation(galleryLink(table).to, id, unsaved)] }]
    : [];
}

/** For a select. */
export function galleryOptions(galleries: Gallery[]): { group: string; items: ComboboxItem[] }[] {
  return tables.flatMap(({ table, parent }) => {
    const items = galleries
      .filter((gallery) => gallery.table === table)
      .map(({ id, name }) => ({ value: id, label: name }));
    return items.length > 0 ? { group: headings[parent] ?? recordKinds[parent], items } : [];
  });
}
