import {
  columnsOf,
  forEachTable,
  publicTables,
  typeOf,
  type PublicTableName,
  type TableName,
} from '../content/content-types.ts';
import { derivedId } from '../content/derived-id.ts';
import { ownerOf, parentLink, parentOf } from '../content/links.ts';
import { recordKinds, recordName } from '../content/record-name.ts';
import type { Content } from '../content/snapshot.ts';
import { storedJson } from '../content/stored-json.ts';
import { textLeaves } from '../content/text-leaves.ts';
import { english, i18n, languageOf, type Language } from '../i18n/i18n.ts';
import { firstText } from '../text/stored-text.ts';
import { isArabicField, type Checked } from './finding.ts';

/* oxlint-disable lingui/no-unlocalized-strings -- they are hashed, and never shown */
/** Stored dismissals have ids that were made with these words, so they must not follow a rewording. */
const kindsInIds: Partial<Record<TableName, string>> = {
  product_categories: 'Product category',
  maintenance_categories: 'Maintenance category',
};
/* oxlint-enable lingui/no-unlocalized-strings */

/** `owner` is the row that it belongs to. `pages` matters only to a piece of a page's copy. */
type CheckRow = (
  row: Checked['row'],
  table: PublicTableName,
  owner: Checked['row'] | undefined,
  pages: Content['pages'] | undefined,
) => Checked;

export const checkedRow: CheckRow = (row, table, owner, pages) => {
  const categoryId = ownerOf(table, row)?.id;
  // A row with no name of its own goes by its parent's.
  const isNamed = !categoryId && firstText(row[typeOf(table).title ?? '']) !== undefined;
  const parent = isNamed ? undefined : owner;
  const nameIn = (language: Language, kind: string): string => {
    const name = recordName((parent && parentLink(table)?.to) ?? table, parent ?? row, language);
    // In Arabic the whole must run from the right, even round an English name.
    const shown = language === 'ar' ? `\u200F\u2068${name}\u2069` : name;
    return name === recordKinds[table] ? kind : `${shown} (${kind.toLowerCase()})`;
  };
  const names = {
    name: nameIn(languageOf(i18n), i18n.t(typeOf(table).name)),
    englishName: nameIn('en', kindsInIds[table] ?? english.t(typeOf(table).name)),
  };
  const page = firstText(row['page_slug']);
  if (page === undefined)
    return {
      table,
      row,
      ...names,
      placeOf: (field) => ({ table, id: row.id, field, categoryId }),
    };

  // A piece of copy is edited in its page's form.
  const id = pages?.find(({ page_name }) => page_name === page)?.id ?? derivedId('pages', page);
  const piece = firstText(row['section_identifier']);
  const placeOf: Checked['placeOf'] = (field) => ({
    table: 'pages',
    id,
    field: `${isArabicField(table, field) ? 'pieces_ar' : 'pieces'}.${piece}`,
  });
  return { table, row, ...names, placeOf };
};

/** What `checkTable` needs of the content, so that a caller can tell when none of it has changed. */
export type TableInputs = [
  rows: Checked['row'][],
  table: PublicTableName,
  owners: Checked['row'][] | undefined,
  pages: Content['pages'],
];

export function tablesIn(content: Content): TableInputs[] {
  return publicTables.map((table) => {
    const above = publicTables.find((other) => other === parentLink(table)?.to);
    return [content[table], table, above && content[above], content.pages];
  });
}

export function checkTable<Result>(
  check: (...given: Parameters<CheckRow>) => Result,
  ...[rows, table, owners = [], pages]: TableInputs
): Result[] {
  const byId = new Map(owners.map((row) => [row.id, row]));
  return rows.map((row) =>
    check(
      row,
      table,
      byId.get(parentOf(table, row)?.id ?? ''),
      'page_slug' in row ? pages : undefined,
    ),
  );
}

/** Every published row, with its name and the location of its form. */
export function checkedRows(content: Content): Checked[] {
  return tablesIn(content).flatMap((inputs) => checkTable(checkedRow, ...inputs));
}

/**
 * The columns that hold visible text. This leaves out keys, links, slugs and timestamps. The Arabic
 * comes last, since a check that reports only a row's first fault must keep that finding's id.
 */
const wordColumns = forEachTable((table) =>
  columnsOf(table)
    .filter(
      ({ column, kind, digestOf }) =>
        !digestOf &&
        !['link', 'slug', 'moment'].includes(kind) &&
        table !== 'redirects' &&
        !typeOf(table).naturalKey?.includes(column),
    )
    .toSorted((a, b) => Number('arabicOf' in a) - Number('arabicOf' in b)),
);

/** Each text in a row, by its field's name in the form: "title", or "hero.button_link". */
export function textsOf({ table, row }: Checked): [field: string, text: string][] {
  return wordColumns[table].flatMap(({ column, kind }) =>
    textLeaves(column, kind === 'json' ? storedJson(row[column]) : row[column]),
  );
}
