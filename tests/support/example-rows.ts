import { v7 as newId } from 'uuid';
import { insert } from './backend.ts';

const named = () => ({ category_name: 'Doors' });
const parents = { product: 'product_categories', maintenance: 'maintenance_categories' };

/** The least that each table accepts, using only the specification's columns. */
const examples = {
  about_team: () => ({ name: 'Sam Example' }),
  blogs: () => ({ title: 'Oak', slug: newId(), date: '2026-03-09' }),
  contact_form_submissions: () => ({
    name: 'Sam Example',
    email: 'sam@example.com',
    phone: '0000 0000',
    subject: 'Doors',
    message: 'Three, please.',
  }),
  contact_info: () => ({ phone: '0000 0000' }),
  content_suggestions: () => ({
    subject_table: 'blogs',
    subject_id: newId(),
    field: 'excerpt',
    suggested_text: 'Oak',
    model: 'none',
    source_digest: '',
  }),
  home_blog_cards: () => ({ title: 'Oak' }),
  home_products: () => ({ ...named(), slug: newId() }),
  home_services: () => ({ title: 'Doors', description: 'Of oak.' }),
  maintenance_categories: named,
  maintenance_category_details: () => ({ description: 'Of oak.' }),
  maintenance_gallery: () => ({ image_url: 'a.jpg' }),
  page_content: () => ({ page_slug: 'about', section_identifier: newId() }),
  pages: () => ({ page_name: newId() }),
  product_categories: named,
  product_category_details: () => ({ description: 'Of oak.' }),
  product_gallery: () => ({ image_url: 'a.jpg' }),
  redirects: () => ({ from_path: `/${newId()}`, to_path: '/' }),
  review_dismissals: () => ({ id: newId() }),
  site_settings: () => ({ tagline: 'Of oak.' }),
};

export async function exampleRow(service, table) {
  if (!(table in examples)) throw new Error(`Add an example row for the new table ${table}`);
  const [, family] = /^(\w+?)_(category_details|gallery)$/.exec(table) ?? [];
  const parent = family && (await insert(service, parents[family], named()));
  return { ...examples[table](), ...(parent && { category_id: parent.id }) };
}
