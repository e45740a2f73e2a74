import { addressOf } from '../../content/address-of.ts';
import { hasColumn, publicTables } from '../../content/content-types.ts';
import type { Fields } from '../../content/rows.ts';
import type { Content } from '../../content/snapshot.ts';
import type { Catalogue } from '../catalogue/products.ts';

/** The English addresses of the pages that the owner keeps out of search engines. */
export function keptOutPaths(content: Content, { listed }: Catalogue): Set<string> {
  const tables = publicTables.filter((table) => hasColumn(table, 'is_noindex'));
  return new Set(
    tables.flatMap((table) => {
      const rows: Fields[] = content[table];
      return (
        rows
          .filter((row) => row['is_noindex'] === true)
          // A product with no slug may be published at its tile's.
          .map((row) => listed.find(({ id }) => id === row['id'])?.path ?? addressOf(table, row))
      );
    }),
  );
}
