import type { Fields } from '../../content/rows.ts';
import { firstText } from '../../text/stored-text.ts';
import type { Tables } from './step.ts';

/**
 * Format 1 left a tile with no slug, or a card with no title, off the home page. A linked one would
 * now take its subject's, so it loses its link. A draft's keeps the link, which is what hides it.
 */
export function unlinkHidden(table: string, rows: Fields[], tables: Tables): Fields[] {
  const [link, subjects, needed] =
    table === 'home_products'
      ? (['category_id', 'product_categories', 'slug'] as const)
      : (['blog_id', 'blogs', 'title'] as const);
  return rows.map((row) => {
    const subject = tables[subjects]?.find(({ id }) => id === row[link]);
    return firstText(row[needed]) || subject?.['is_draft'] ? row : { ...row, [link]: null };
  });
}
