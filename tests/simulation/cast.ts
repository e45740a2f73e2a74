// The tables that one scenario works on: a parent, its gallery, and one other. The seed chooses them.

export const enquiries = 'contact_form_submissions';
export const quotations = 'quotations';

const photo = { typed: ['caption', 'caption_ar', 'image_url'], link: 'category_id' };
const details = {
  typed: ['description', 'description_ar', 'seo_title'],
  link: 'category_id',
  isKept: true,
};
const card = { typed: ['title', 'description', 'image_url'], start: { position: 1 } };

/**
 * People type into the `typed` fields at any time, and into the `once` fields only in a new row.
 * `start` has a new row's other values. `link` leads to the row that it is deleted with, which is
 * the parent unless `under` names another table. Nobody deletes a row that `isKept`.
 */
export const shapes = {
  product_categories: { typed: ['category_name', 'alt_text', 'image_url'], slug: 'category_slug' },
  product_gallery: { ...photo, typed: ['caption', 'alt_text', 'image_url'] },
  product_category_details: details,
  maintenance_categories: {
    typed: ['category_name', 'category_name_ar', 'category_image_url'],
    slug: 'category_slug',
  },
  maintenance_gallery: photo,
  maintenance_category_details: details,
  projects: { typed: ['title', 'title_ar', 'after_image_url'], slug: 'slug' },
  project_gallery: { ...photo, link: 'project_id' },
  project_subjects: {
    typed: [],
    start: { trade: 'interior-fitouts-bahrain' },
    link: 'project_id',
    isKept: true,
  },
  pages: { typed: ['title', 'title_ar', 'seo_title'], once: ['page_name'] },
  page_gallery: { ...photo, link: 'page_id' },
  page_content: {
    typed: ['content_value', 'content_value_ar'],
    once: ['section_identifier'],
    start: { page_slug: 'about' },
  },
  about_team: { typed: ['name', 'name_ar', 'image_url'], start: { position: 1 } },
  blogs: { typed: ['title', 'content_ar', 'featured_image_url'], once: ['slug'] },
  downloads: { typed: ['title', 'title_ar', 'file_url'], start: { position: 1 } },
  home_blog_cards: card,
  home_products: { ...card, typed: ['category_name', 'alt_text', 'image_url'] },
  home_services: card,
  menu_items: {
    typed: ['label', 'label_ar'],
    start: { menu: 'header', link: '/about', position: 1 },
  },
  notices: { typed: ['text', 'text_ar'] },
  special_hours: { typed: ['label', 'label_ar'], start: { starts_on: '2027-03-09' } },
  testimonials: { typed: ['quote', 'quote_ar'], once: ['name'] },
  contact_info: { typed: ['address', 'address_ar'], isKept: true },
  site_settings: { typed: ['company_name', 'tagline_ar', 'logo_url'], isKept: true },
  maintainer: { typed: ['maintainer_name'], isKept: true },
  quotation_defaults: { typed: ['terms', 'arabic_terms'], isKept: true },
  quotation_items: { typed: ['description', 'unit'], start: { currency: 'BHD' } },
  [enquiries]: {
    typed: ['name', 'subject', 'notes'],
    start: { email: 'sam@example.com', phone: '3900 0000', subject: 'Door', message: 'A door' },
    isKept: true,
  },
  enquiry_notes: { typed: [], once: ['body'], link: 'enquiry_id', under: enquiries, isKept: true },
};

export const products = { parent: 'product_categories', gallery: 'product_gallery' };
const services = { parent: 'maintenance_categories', gallery: 'maintenance_gallery' };
const projects = { parent: 'projects', gallery: 'project_gallery' };
const pages = { parent: 'pages', gallery: 'page_gallery' };

const casts = [
  [products, 'product_category_details', 'menu_items', 'home_products', 'site_settings', 'blogs'],
  [projects, 'project_subjects', 'testimonials', enquiries, 'notices', 'quotation_defaults'],
  [services, 'maintenance_category_details', 'downloads', 'home_services', 'enquiry_notes'],
  [pages, 'page_content', 'quotation_items', 'special_hours', 'about_team', 'contact_info'],
  [products, 'home_blog_cards'],
  [projects, 'maintainer'],
].flatMap(([pair, ...others]) => others.map((other) => ({ ...pair, other })));

export const castOf = (seed) => casts[seed % casts.length];

export const tablesOf = ({ parent, gallery, other }) => [parent, gallery, other ?? []].flat();

export const isFile = (field) => field.endsWith('_url');

/** The row that this one is deleted with. */
export const parentIdOf = (table, row) => row[shapes[table].link];
