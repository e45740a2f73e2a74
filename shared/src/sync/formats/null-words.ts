import { isTableName, typeOf } from '../../content/content-types.ts';
import type { Fields } from '../../content/rows.ts';

/**
 * Format 1 read the word NULL, which exports write for an empty value, as no text. This empties each
 * optional text of the site that holds only that word. In a JSON column the word still means nothing.
 */
export function withoutNullWords(table: string, fields: Fields): Fields {
  const type = isTableName(table) ? typeOf(table) : undefined;
  if (type?.audience !== 'visitors') return fields;
  return Object.fromEntries(
    Object.entries(fields).map(([column, value]) => {
      const field = type.fields[column];
      const isOptionalText = field && field.kind !== 'json' && field.required !== true;
      return [
        column,
        isOptionalText && typeof value === 'string' && /^[ \t\r\n]*NULL[ \t\r\n]*$/.test(value)
          ? null
          : value,
      ];
    }),
  );
}
