import type { TableName } from '@joinery/shared/content/rows';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { firstText } from '@joinery/shared/text/stored-text';
import type { FormDraft } from '../data/store/database.ts';
import { editorQuery } from './editor-address.ts';

const sectionOf: Partial<Record<TableName, string>> = {
  about_team: 'about-team',
  blogs: 'blogs',
  contact_form_submissions: 'enquiries',
  contact_info: 'contact-info',
  home_blog_cards: 'home-blog-cards',
  home_products: 'home-products',
  home_services: 'home-services',
  maintenance_categories: 'maintenance-categories',
  maintenance_category_details: 'maintenance-details',
  maintenance_gallery: 'product-gallery',
  page_content: 'pages',
  pages: 'pages',
  product_categories: 'product-categories',
  product_category_details: 'product-details',
  product_gallery: 'product-gallery',
  redirects: 'redirects',
  site_settings: 'site-settings',
};

interface FormPlace {
  table: TableName;
  id: string;
  isNew?: boolean;
  categoryId?: string | undefined;
  field?: string;
}

export function hasForm(table: TableName): boolean {
  return table in sectionOf;
}

/** The address at which a row's form is open, from anywhere in the admin. */
export function formAddress({ table, id, isNew = false, categoryId, field }: FormPlace): string {
  const query = new URLSearchParams(
    table === 'page_content'
      ? { piece: id }
      : editorQuery({ id, isNew, subject: isNew ? categoryId : undefined }),
  );
  // A gallery shows one category at a time, under its Manage tab.
  if (table.endsWith('_gallery')) {
    query.set('tab', 'manage');
    query.set('category', categoryId ?? '');
  }
  if (field) query.set('field', field);
  return `${adminPath}/${sectionOf[table]}?${query.toString()}`;
}

export function draftAddress(draft: FormDraft): string {
  const { base, preset, values } = draft;
  return formAddress({
    ...draft,
    categoryId: firstText({ ...base, ...preset, ...values }['category_id']),
  });
}
