import { derivedId } from '../content/derived-id.ts';
import { recordKinds, recordName } from '../content/record-name.ts';
import { publicTables } from '../content/rows.ts';
import type { Content } from '../content/snapshot.ts';
import { storedJson } from '../content/stored-json.ts';
import { pieceKey } from '../site/pages/copy/definition.ts';
import { firstText } from '../text/stored-text.ts';
import type { Checked } from './finding.ts';

export const jsonColumns = new Set([
  'hero',
  'faq',
  'services',
  'products',
  'blog',
  'business_hours_json',
]);
/** Not shown, or not in any form. */
const skipped = /^(id|created_at|page_name|page_slug|section_identifier|.*_id|.*slug|.*_path)$/;

/** Every published row, with its name and the way to its form. */
export function checkedRows(content: Content): Checked[] {
  const categories = new Map(
    [...content.product_categories, ...content.maintenance_categories].map((row) => [
      row.id,
      row.category_name,
    ]),
  );
  return publicTables.flatMap((table) =>
    content[table].map((row: Checked['row']): Checked => {
      const categoryId = table.startsWith('home_') ? undefined : firstText(row['category_id']);
      const name = categories.get(categoryId ?? '') ?? recordName(table, row);
      const label =
        name === recordKinds[table] ? name : `${name} (${recordKinds[table].toLowerCase()})`;
      const page = firstText(row['page_slug']);
      if (page === undefined)
        return {
          table,
          row,
          name: label,
          placeOf: (field) => ({ table, id: row.id, field, categoryId }),
        };

      // A piece of copy is edited in its page's form.
      const id =
        content.pages.find(({ page_name }) => page_name === page)?.id ?? derivedId('pages', page);
      const field = `pieces.${pieceKey(firstText(row['section_identifier']) ?? '')}`;
      return { table, row, name: label, placeOf: () => ({ table: 'pages', id, field }) };
    }),
  );
}

/** Older sites' spellings, and the fields in which they are edited. */
const fieldNames = new Map([
  ['hero.title', 'hero.headline'],
  ['hero.subtitle', 'hero.subheadline'],
]);

function leaves(field: string, value: unknown): [string, string][] {
  if (typeof value === 'string') return [[fieldNames.get(field) ?? field, value]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => leaves(`${field}.${key}`, inner));
}

/** Each text in a row, by its field's name in the form: "title", or "hero.button_link". */
export function textsOf({ row }: Checked): [field: string, text: string][] {
  return Object.entries(row).flatMap(([column, value]) =>
    skipped.test(column) ? [] : leaves(column, jsonColumns.has(column) ? storedJson(value) : value),
  );
}
