// Generated slugs of a type whose slug has a `fallback`. Such a slug never stops a save.
import { slugFrom } from '../text/slug.ts';
import { firstText } from '../text/stored-text.ts';
import { columnsOf, type TableName } from './content-types.ts';
import type { Fields } from './rows.ts';

/** The row's generated slug, before any number is added. */
export function slugStem(table: TableName, row: Fields): string {
  const [field] = columnsOf(table, 'slug');
  return slugFrom(firstText(field && row[field.from]) ?? '') || (field?.fallback ?? '');
}

/**
 * The values that give a row the next number: "kitchen" becomes "kitchen-2", and that "kitchen-3".
 * Undefined if a person chose the slug, and so must be asked.
 */
export function renumberedSlug(table: TableName, row: Fields): Fields | undefined {
  const [field] = columnsOf(table, 'slug');
  if (field?.fallback === undefined) return undefined;
  const stem = slugStem(table, row);
  const match = new RegExp(`^${stem}(?:-(\\d{1,3}))?$`).exec(firstText(row[field.column]) ?? '');
  return match ? { [field.column]: `${stem}-${Number(match[1] ?? 1) + 1}` } : undefined;
}
