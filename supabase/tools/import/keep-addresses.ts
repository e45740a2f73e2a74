// Search engines hold the older site's addresses, so each one must still lead to its page.
import { addressOf } from '@joinery/shared/content/address-of';
import type { Fields } from '@joinery/shared/content/rows';
import { productPath } from '@joinery/shared/routes/paths';
import { readOldAddress } from '@joinery/shared/routes/typed-address';
import { isUnfit, slugOf } from './settle-slugs.ts';
import type { ImportedTable, Report, SourceRow } from './source.ts';

/** The older site served a category with no slug under the slug of the tile of the same name. */
export function tileSlug(tiles: SourceRow[], name: string): string | undefined {
  const tile = tiles.find(({ values }) => values['category_name'] === name);
  return tile && slugOf('home_products', tile.values);
}

function pageOf(table: ImportedTable, row: Fields): string {
  return table === 'home_products' ? productPath(slugOf(table, row)) : addressOf(table, row);
}

/** The query by which WordPress names what becomes a row of each table. */
const numberedBy: Partial<Record<ImportedTable, string>> = {
  blogs: 'p',
  projects: 'p',
  product_categories: 'p',
  pages: 'page_id',
};

/**
 * A redirect for each row whose slug was corrected, and for each that WordPress gave a number. `now`
 * has the rows as stored, by id.
 */
export function redirectsFor(
  table: ImportedTable,
  former: SourceRow[],
  now: Map<unknown, Fields>,
  report: Report,
): SourceRow[] {
  if (table === 'home_blog_cards') return [];
  return former.flatMap(({ place, values, postNumber }) => {
    const name = numberedBy[table];
    const addresses = [
      ...(isUnfit(slugOf(table, values)) ? [pageOf(table, values)] : []),
      ...(name && postNumber ? [`/?${name}=${postNumber}`] : []),
    ];
    return addresses.flatMap((old) => {
      const { address: from_path, fault } = readOldAddress(old);
      if (fault !== undefined) {
        const text = `${old} cannot be redirected. ${fault}`;
        report({ place, kind: 'changed', text });
        return [];
      }
      return { place, values: { from_path, to_path: pageOf(table, now.get(values['id']) ?? {}) } };
    });
  });
}
