import type { TableName } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import type { Entry } from '@joinery/shared/text/search-index';

/** One line of a thing's words. */
export interface Line {
  text: string;
  /** What the owner calls its field. */
  label?: string | undefined;
  /** Opens its field, at these words. */
  addressOf: (passage?: string) => string;
}

/** One result: something that the owner thinks about, in however many rows it is stored. */
export interface Thing extends Entry {
  /** Such as "Blog post". */
  kind: string;
  isDraft?: boolean;
  address: string;
  texts: Line[];
}

/** Reading a thing's words is slow, so it is put off, and done again only if `madeFrom` changes. */
export interface UnreadThing {
  id: string;
  rank: number;
  madeFrom: unknown;
  read: () => Omit<Thing, 'id' | 'rank'>;
}

export interface TableRow {
  table: TableName;
  row: Fields & { id: string };
}

export interface SearchedSection {
  path: string;
  title: string;
  description: string;
}

/** The order of titles that match equally well, and the order in which things are indexed. */
export const ranks = {
  section: 0,
  fact: 1,
  page: 2,
  catalogue: 3,
  withOwnPage: 4,
  enquiry: 5,
  other: 6,
};

/** The row of a table that has only one. */
export function rowIn(rows: TableRow[], table: TableName): TableRow['row'] | undefined {
  return rows.find((one) => one.table === table)?.row;
}
