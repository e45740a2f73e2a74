// Format 1 took a piece of a page's copy named with hyphens or with underscores. Format 2 takes underscores.
import { sortBy, uniqBy } from 'es-toolkit';
import type { Fields } from '../../content/rows.ts';

export function withUnderscores(table: string, fields: Fields): Fields {
  const name = fields['section_identifier'];
  if (table !== 'page_content' || typeof name !== 'string') return fields;
  return { ...fields, section_identifier: name.replaceAll('-', '_') };
}

/** Where a page has one name in two spellings, one row takes the name and the other keeps its own. */
export function keepTwinsApart(renamed: Fields[], original: Fields[]): Fields[] {
  const former = new Map(original.map((row) => [row['id'], String(row['section_identifier'])]));
  const ranked = sortBy(renamed, [(row) => former.get(row['id'])?.includes('-'), 'id']);
  const named = new Set(
    uniqBy(ranked, (row) => JSON.stringify([row['page_slug'], row['section_identifier']])),
  );
  return renamed.map((row) =>
    named.has(row) ? row : { ...row, section_identifier: former.get(row['id']) },
  );
}
