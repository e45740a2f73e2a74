// WordPress stores an Arabic slug percent-encoded. This decoder accepts a stray "%" too.
import { unescape as decoded } from 'node:querystring';
import { columnsOf, forEachTable, typeOf } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { freeSlug, reservedSlug, slugFrom, slugLimit } from '@joinery/shared/text/slug';
import { firstText } from '@joinery/shared/text/stored-text';
import type { ImportedTable, Report, SourceRow } from './source.ts';

const slugColumns = forEachTable((table) => columnsOf(table, 'slug')[0]?.column);

/** Keeps any slug that the database accepts, since search engines already list that address. */
function tidied(slug: string): string {
  return /^[a-z0-9_-]+$/.test(slug) && slug.length <= slugLimit && slug !== reservedSlug
    ? slug
    : slugFrom(decoded(slug));
}

export function slugOf(table: ImportedTable, row: Fields): string {
  return firstText(row[slugColumns[table] ?? '']) ?? '';
}

/** Whether a slug, as the older site had it, cannot be an address here. */
export function isUnfit(slug: string): boolean {
  return tidied(slug) !== slug;
}

/** Gives each row a unique slug. `wishFor` suggests one for a row that has none. */
export function settleSlugs(
  table: ImportedTable,
  rows: SourceRow[],
  stored: Fields[],
  wishFor: (name: string) => string | undefined,
  report: Report,
): void {
  const column = slugColumns[table];
  if (!column) return;
  const taken = new Set(stored.map((row) => slugOf(table, row)));
  const given = (row: SourceRow): string => slugOf(table, row.values);

  // When rows compete for a slug, one that has it exactly wins over one whose slug was tidied or
  // generated. A draft never had the address, so it comes last.
  const rank = (row: SourceRow): number => (row.values['is_draft'] ? 2 : +isUnfit(given(row)));
  const byClaim = rows.toSorted((first, second) => rank(first) - rank(second));
  const owners = new Map(byClaim.toReversed().map((row) => [tidied(given(row)), row]));
  for (const slug of [...taken, '', reservedSlug]) owners.delete(slug);
  for (const slug of owners.keys()) taken.add(slug);

  for (const row of rows) {
    const { place, values } = row;
    const old = given(row);
    if (old === '' && table === 'home_blog_cards') continue;
    const isOwner = owners.get(tidied(old)) === row;
    const name = firstText(values[typeOf(table).title ?? '']) ?? '';
    const slug = isOwner
      ? tidied(old)
      : freeSlug(decoded(old) || (wishFor(name) ?? ''), taken) ||
        freeSlug(name, taken) ||
        String(values['id']);
    taken.add(slug);
    values[column] = slug;
    if (slug === old) continue;

    const fault = isUnfit(old) ? 'cannot be an address' : 'is taken';
    const why = old === '' ? 'it had no slug' : `the slug “${old}” ${fault}`;
    report({ place, kind: 'changed', text: `${why}, so it is “${slug}”` });
  }
}
