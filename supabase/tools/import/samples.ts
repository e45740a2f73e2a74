import { sampleFamilies } from '@joinery/shared/sample/recognise';
import type { Tables } from '../stored.ts';
import { slugOf } from './settle-slugs.ts';
import type { ImportedTable } from './source.ts';

/** The sample's pages that an imported page may replace: those that hold none of the owner's work. */
export function samplesIn(table: ImportedTable, stored: Tables): Tables[string] {
  const families = sampleFamilies(table, (name) => stored[name] ?? []);
  const untouched = new Set(families.flatMap(({ row, changed }) => (changed ? [] : row['id'])));
  return (stored[table] ?? []).filter((row) => slugOf(table, row) !== '' && untouched.has(row.id));
}
