import { publicTables } from '@joinery/shared/content/content-types';
import { rowSchemas } from '@joinery/shared/content/row-schemas';
import { siteVersionSchema } from '@joinery/shared/content/site-version';

/** Reads the reply of `site_snapshot()`, which gives all published content at once. */
export function parseSnapshot({ version, tables, ...rest }) {
  const parsed = publicTables.map((table) => [
    table,
    rowSchemas[table].array().parse(tables[table]),
  ]);
  return { ...rest, version: siteVersionSchema.parse(version), tables: Object.fromEntries(parsed) };
}
