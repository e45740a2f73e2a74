// Every content type, and the questions that other code asks of them.
import { byIdentity } from './by-identity.ts';
import type { Bucket } from '../photos/photo-kinds.ts';
import type { ContentType, FieldDefinition } from './definition.ts';
import * as definitions from './types/index.ts';

export type Definition = (typeof definitions)[keyof typeof definitions];
export type TableName = Definition['table'];
export type PublicTableName = Extract<Definition, { audience: 'visitors' }>['table'];
/** The tables that have a form. */
export type EditedTable = Extract<Definition, { section: string }>['table'];
export type GalleryTable = Extract<Definition, { parent: { as: 'gallery' } }>['table'];

const all = Object.values(definitions).toSorted((a, b) => (a.table < b.table ? -1 : 1));
const byTable = new Map<string, ContentType>(all.map((type) => [type.table, withArabic(type)]));

export function arabicColumn<Name extends string>(column: Name): `${Name}_ar` {
  return `${column}_ar`;
}

export function digestColumn<Name extends string>(column: Name): `${Name}_ar_digest` {
  return `${column}_ar_digest`;
}

export function isDigest(table: TableName, column: string): boolean {
  return typeOf(table).fields[column]?.digestOf !== undefined;
}

/** The derived fields have no label, so no form shows them unless it places them itself. */
function withArabic(type: ContentType): ContentType {
  const fields: ContentType['fields'] = {};
  for (const [column, field] of Object.entries(type.fields)) {
    fields[column] = field;
    if (!field.translated || !('max' in field)) continue;
    fields[arabicColumn(column)] = { kind: field.kind, max: field.max, arabicOf: column };
    fields[digestColumn(column)] = {
      kind: 'text',
      max: 1000,
      isUnsearched: true,
      digestOf: column,
    };
  }
  return { ...type, fields };
}

export const tableNames: TableName[] = all.map(({ table }) => table);
export const publicTables: PublicTableName[] = all.flatMap((type) =>
  type.audience === 'visitors' ? type.table : [],
);

export const galleryTables: GalleryTable[] = tableNames.filter(
  (table): table is GalleryTable => typeOf(table).parent?.as === 'gallery',
);

export function isTableName(name: string): name is TableName {
  return byTable.has(name);
}

export function typeOf(table: TableName): ContentType {
  const type = byTable.get(table);
  if (!type) throw new TypeError(`${table} is not a content type`);
  return type;
}

export type Column = FieldDefinition & { column: string };

const allColumns = byIdentity(({ fields }: ContentType): Column[] =>
  Object.entries(fields).map(([column, field]) => ({ ...field, column })),
);

/** A table's fields, or those of one kind, each with its column's name. */
export function columnsOf<Kind extends Column['kind'] = Column['kind']>(
  table: TableName,
  kind?: Kind,
): (Column & { kind: Kind })[] {
  return allColumns(typeOf(table)).filter(
    (field): field is Column & { kind: Kind } => kind === undefined || field.kind === kind,
  );
}

export function hasColumn(table: TableName, column: string): boolean {
  return column === 'id' || Object.hasOwn(typeOf(table).fields, column);
}

/** A gallery's `is_draft` only holds the workshop's photos: see `held.ts`. */
export function hasDrafts(table: TableName): boolean {
  return hasColumn(table, 'is_draft') && typeOf(table).parent?.as !== 'gallery';
}

/** Makes something for every table. */
export function forEachTable<Value>(make: (table: TableName) => Value): Record<TableName, Value> {
  // oxlint-disable-next-line no-unsafe-type-assertion -- `fromEntries` forgets its keys
  return Object.fromEntries(tableNames.map((table) => [table, make(table)])) as Record<
    TableName,
    Value
  >;
}

/** Where a table's pictures go. */
export function bucketOf(table: TableName): Bucket {
  return typeOf(table).bucket ?? 'pages';
}
