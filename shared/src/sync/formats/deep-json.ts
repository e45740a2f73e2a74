import type { Fields } from '../../content/rows.ts';
import { isTooDeep } from '../../content/stored-json.ts';

/** Turns each value that is nested too deep for its column into JSON text, which the column takes. */
export function deepJsonAsText(table: string, fields: Fields): Fields {
  if (table !== 'pages' && table !== 'contact_info') return fields;
  return Object.fromEntries(
    Object.entries(fields).map(([column, value]) => [
      column,
      isTooDeep(value) ? JSON.stringify(value) : value,
    ]),
  );
}
