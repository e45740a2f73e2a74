// The owner's words for any row, outside the section that edits it.
import { firstText } from '../text/stored-text.ts';
import type { Fields, TableName } from './rows.ts';

export const recordKinds: Record<TableName, string> = {
  about_team: 'Team member',
  blogs: 'Blog post',
  contact_form_submissions: 'Enquiry',
  contact_info: 'Contact information',
  content_suggestions: 'Suggestion',
  home_blog_cards: 'Home blog card',
  home_products: 'Home product',
  home_services: 'Home service',
  maintenance_categories: 'Maintenance category',
  maintenance_category_details: 'Maintenance details',
  maintenance_gallery: 'Gallery photo',
  page_content: 'Page copy',
  pages: 'Page',
  product_categories: 'Product category',
  product_category_details: 'Product details',
  product_gallery: 'Gallery photo',
  redirects: 'Redirect',
  review_dismissals: 'Dismissal',
  site_settings: 'Site settings',
};

// prettier-ignore
const namingColumns = [
  'title', 'category_name', 'name', 'page_name', 'page_slug', 'from_path', 'caption', 'alt_text',
];

export function recordName(table: TableName, row: Fields): string {
  return firstText(...namingColumns.map((column) => row[column])) ?? recordKinds[table];
}

export function recordPicture(row: Fields): string | undefined {
  const columns = ['featured_image_url', 'category_image_url', 'image_url', 'image', 'logo_url'];
  return firstText(...columns.map((column) => row[column]));
}
