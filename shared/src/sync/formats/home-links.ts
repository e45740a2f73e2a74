import type { Fields } from '../../content/rows.ts';

/**
 * Format 1 left a tile with no slug, or a card with no title, off the home page. In a linked row a
 * null now means the subject's value, so it becomes an empty text, which keeps the row off.
 */
export function keptOffHome(table: string, fields: Fields): Fields {
  if (table === 'home_products' && fields['category_id'] && fields['slug'] === null)
    return { ...fields, slug: '' };
  const isUntitled = table === 'home_blog_cards' && fields['blog_id'] && fields['title'] === null;
  return isUntitled ? { ...fields, title: '' } : fields;
}
