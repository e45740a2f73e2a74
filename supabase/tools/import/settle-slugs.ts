import { freeSlug, reservedSlug, slugFrom, slugLimit } from '@joinery/shared/slugs/slug';
import type { Fields } from '@joinery/shared/sync/protocol';
import { firstText } from '@joinery/shared/text/stored-text';
import type { ImportedTable, Report, SourceRow } from './source.ts';

const slugColumns: Partial<Record<ImportedTable, string>> = {
  blogs: 'slug',
  home_blog_cards: 'slug',
  home_products: 'slug',
  maintenance_categories: 'category_slug',
  product_categories: 'category_slug',
};

/** One that the database takes is kept as it is, since it is an address that search engines hold. */
function tidied(slug: string): string {
  return /^[a-z0-9_-]+$/.test(slug) && slug.length <= slugLimit && slug !== reservedSlug
    ? slug
    : slugFrom(slug);
}

/** Gives each row a slug of its own. Returns the rows whose address was respelt, with the old spelling. */
export function settleSlugs(
  table: ImportedTable,
  rows: SourceRow[],
  stored: Fields[],
  report: Report,
): { row: SourceRow; former: Fields }[] {
  const column = slugColumns[table];
  if (!column) return [];
  const taken = new Set(stored.flatMap((row) => firstText(row[column]) ?? []));
  const given = (row: SourceRow): string => firstText(row.values[column]) ?? '';

  // Those that have their own come first, so that a made one never takes it.
  const owners = new Map(rows.toReversed().map((row) => [tidied(given(row)), row]));
  for (const slug of [...taken, '', reservedSlug]) owners.delete(slug);
  for (const slug of owners.keys()) taken.add(slug);

  return rows.flatMap((row) => {
    const { place, values } = row;
    const old = given(row);
    if (old === '' && table === 'home_blog_cards') return [];
    const isOwner = owners.get(tidied(old)) === row;
    const name = firstText(values['title'], values['category_name']) ?? '';
    const slug = isOwner
      ? tidied(old)
      : freeSlug(old, taken) || freeSlug(name, taken) || String(values['id']);
    taken.add(slug);
    values[column] = slug;
    if (slug === old) return [];

    const why =
      old === ''
        ? 'it had no slug'
        : `the slug “${old}” ${isOwner ? 'cannot be an address' : 'is taken'}`;
    report({ place, kind: 'changed', text: `${why}, so it is “${slug}”` });
    return isOwner && !table.startsWith('home_') ? { row, former: { [column]: old } } : [];
  });
}
