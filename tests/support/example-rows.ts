import { columnsOf } from '@joinery/shared/content/content-types';
import { v7 as newId } from 'uuid';
import { insert } from './backend.ts';

const valuesByKind = {
  text: newId,
  lines: newId,
  richText: newId,
  slug: newId,
  id: newId,
  url: () => `/${newId()}`,
  email: () => 'sam@example.com',
  phone: () => '0000 0000',
  picture: () => 'a.jpg',
  date: () => '2026-03-09',
  choice: ({ values }) => values?.[0],
};

/** The database fills these in. */
const generated = ['reference', 'token'];

/** A row with what its form requires, and with a row for each link that it must have. */
export function exampleRow(service, table) {
  return exampleWith((to, row) => insert(service, to, row), table);
}

/** The same, where `add` stores a linked row and returns it with its id. */
export async function exampleWith(add, table) {
  const row = {};
  for (const field of columnsOf(table)) {
    const { column, kind, required, to } = field;
    if (!required || generated.includes(column)) continue;
    const value =
      kind === 'link'
        ? (await add(to, await exampleWith(add, to))).id
        : valuesByKind[kind]?.(field);
    if (value !== undefined) row[column] = value;
  }
  // The embedded backend cannot insert a row that has no values at all.
  return Object.keys(row).length > 0 ? row : { created_at: new Date().toISOString() };
}
