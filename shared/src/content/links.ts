// How rows point at each other.
import { firstText } from '../text/stored-text.ts';
import {
  columnsOf,
  forEachTable,
  isTableName,
  tableNames,
  typeOf,
  type GalleryTable,
  type TableName,
} from './content-types.ts';
import type { ContentType } from './definition.ts';
import type { Fields } from './rows.ts';

export interface Link {
  from: TableName;
  column: string;
  to: TableName;
  onDelete: 'delete' | 'unlink';
  /** Every row has this link. */
  isRequired: boolean;
}

export const links: Record<TableName, Link[]> = forEachTable((from) =>
  columnsOf(from, 'link').map(({ column, to, onDelete, required }) => {
    if (!isTableName(to))
      throw new TypeError(`${from}.${column} leads to ${to}, which is not a content type`);
    return { from, column, to, onDelete, isRequired: required === true };
  }),
);

/** What a table's rows are to their parents, if they have any. */
export function partOf(table: TableName): NonNullable<ContentType['parent']>['as'] | undefined {
  return typeOf(table).parent?.as;
}

export function parentLink(table: TableName): Link | undefined {
  return links[table].find(({ column }) => column === typeOf(table).parent?.link);
}

export function galleryLink(table: GalleryTable): Link {
  const link = parentLink(table);
  if (!link) throw new TypeError(`The parent of ${table} is not one of its links`);
  return link;
}

export function parentOf(
  table: TableName,
  row: Fields,
): { table: TableName; id: string } | undefined {
  const link = parentLink(table);
  const id = link && firstText(row[link.column]);
  return link && id !== undefined ? { table: link.to, id } : undefined;
}

/** The parent, if the row cannot be without one, and so has no name or page but that parent's. */
export function ownerOf(table: TableName, row: Fields): ReturnType<typeof parentOf> {
  return parentLink(table)?.isRequired ? parentOf(table, row) : undefined;
}

export function linksTo(table: TableName): Link[] {
  return tableNames.flatMap((from) => links[from]).filter(({ to }) => to === table);
}

/** The links whose rows the database deletes along with a row of this table. */
export function cascadesFrom(table: TableName): Link[] {
  return linksTo(table).filter(({ onDelete }) => onDelete === 'delete');
}

/** How many links lead on from this table, at most. A link within one table does not count. */
export function depthOf(table: TableName): number {
  return Math.max(0, ...links[table].map(({ to }) => (to === table ? 0 : depthOf(to) + 1)));
}
