import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import { cascadesFrom } from '@joinery/shared/content/links';
import type { Fields } from '@joinery/shared/content/rows';
import { isSamplePicture, storagePathsIn } from '@joinery/shared/photos/storage-path';
import { sampleContent } from '../../sample/content/sample-content.ts';
import type { Tables } from '../stored.ts';
import { slugOf } from './settle-slugs.ts';
import type { ImportedTable } from './source.ts';

const sampleTexts = new Set(
  sampleContent().flatMap(({ table, rows }) =>
    rows.flatMap(({ values }) => Object.entries(values).map((cell) => [table, ...cell].join('/'))),
  ),
);

function isSampleAddress(text: string): boolean {
  return !/\s/.test(text) && storagePathsIn({ text }).some(isSamplePicture);
}

/**
 * Whether a row holds only the sample's values. Its history cannot tell us, since history is pruned
 * and is not in a backup.
 */
function isUntouched(table: TableName, row: Fields): boolean {
  return Object.entries(row).every(
    ([column, value]) =>
      typeof value !== 'string' ||
      value === '' ||
      ['id', 'created_at'].includes(column) ||
      typeOf(table).fields[column]?.kind === 'link' ||
      isSampleAddress(value) ||
      sampleTexts.has([table, column, value].join('/')),
  );
}

/** The ids of rows that hold the owner's work, or whose deletion would take some, at any depth. */
function editedIn(table: TableName, stored: Tables): Set<unknown> {
  const own = (stored[table] ?? []).filter((row) => !isUntouched(table, row)).map(({ id }) => id);
  const throughLinks = cascadesFrom(table).flatMap(({ from, column }) => {
    const edited = from === table ? new Set(own) : editedIn(from, stored);
    return (stored[from] ?? []).filter(({ id }) => edited.has(id)).map((row) => row[column]);
  });
  return new Set([...own, ...throughLinks]);
}

/**
 * The sample's pages that an imported page may replace. A page is kept if the owner has put a word
 * or a picture in its own row, its details or its gallery.
 */
export function samplesIn(table: ImportedTable, stored: Tables): Tables[string] {
  const edited = editedIn(table, stored);
  return (stored[table] ?? []).filter(
    (row) =>
      slugOf(table, row) !== '' && storagePathsIn(row).some(isSamplePicture) && !edited.has(row.id),
  );
}
