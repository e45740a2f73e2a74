import { paths, postPath, productPath, type Path } from '../routes/paths.ts';
import { firstText } from '../text/stored-text.ts';
import type { Fields, TableName } from './rows.ts';

/** An address that reaches the page where a row is shown, at most by one redirect. */
export function addressOf(table: TableName, row: Fields): Path {
  const category = firstText(row['category_slug'], row['category_id'], row['id']) ?? '';
  const page = firstText(row['page_name'], row['page_slug']);
  if (table.startsWith('product_')) return productPath(category);
  if (table.startsWith('maintenance_')) return `${paths.maintenance}/${category}`;
  if (table === 'blogs') return postPath(firstText(row['slug']) ?? '');
  if (table === 'about_team') return paths.about;
  if (table === 'contact_info') return paths.contact;
  if (table === 'redirects') return `/${firstText(row['from_path'])?.slice(1)}`;
  return page === undefined || page === 'home' ? paths.home : `/${encodeURIComponent(page)}`;
}

/** The path of a link that leads to this site. */
export function ownPath(href: string, siteUrl: string): string | undefined {
  const url = href.startsWith('#') ? null : URL.parse(href, siteUrl);
  return url?.origin === siteUrl ? url.pathname.replace(/(?<=[^/])\/+$/, '') : undefined;
}
