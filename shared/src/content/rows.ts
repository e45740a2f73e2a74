// The shape of each table's rows. These schemas check types only: the database has already
// enforced the limits, and a reader that disagreed with it could stop a publish.
import { z } from 'zod';

const text = z.string().nullable();
const optionalSlug = text.transform((slug) => slug || null);
const json = z.unknown();
const position = z.number().nullable();

const identity = { id: z.string(), created_at: z.string() };
const picture = { image_url: text, alt_text: text };
const otherPictureSpelling = { image: text, image_alt: text };
const seo = { seo_title: text, seo_description: text, seo_keywords: text };

const category = z.object({
  ...identity,
  ...seo,
  category_name: z.string(),
  category_slug: optionalSlug,
  category_image_url: text,
  alt_text: text,
  is_draft: z.boolean(),
});
const details = z.object({ ...identity, ...seo, category_id: z.string(), description: text });
const gallery = z.object({
  ...identity,
  ...picture,
  category_id: z.string(),
  caption: text,
  position,
});

export const publicRowSchemas = {
  about_team: z.object({
    ...identity,
    ...picture,
    name: z.string(),
    role: text,
    bio: text,
    position,
  }),
  blogs: z.object({
    ...identity,
    ...picture,
    ...seo,
    title: z.string(),
    slug: z.string(),
    date: text,
    author: text,
    excerpt: text,
    content: text,
    body_content: text,
    featured_image_url: text,
    image_alt: text,
    is_draft: z.boolean(),
  }),
  contact_info: z.object({
    ...identity,
    address: text,
    phone: text,
    email: text,
    business_hours_json: json,
    map_url: text,
  }),
  home_blog_cards: z.object({
    ...identity,
    ...picture,
    ...otherPictureSpelling,
    blog_id: text,
    title: text,
    description: text,
    excerpt: text,
    date: text,
    published_at: text,
    slug: optionalSlug,
    link: text,
    position,
  }),
  home_products: z.object({
    ...identity,
    ...picture,
    category_id: text,
    category_name: z.string(),
    slug: optionalSlug,
    position,
  }),
  home_services: z.object({
    ...identity,
    ...picture,
    ...otherPictureSpelling,
    title: text,
    description: text,
    link: text,
    position,
  }),
  maintenance_categories: category.extend({ service_name: text }),
  maintenance_category_details: details,
  maintenance_gallery: gallery,
  page_content: z.object({
    ...identity,
    page_slug: z.string(),
    section_identifier: z.string(),
    content_value: text,
  }),
  pages: z.object({
    ...identity,
    ...seo,
    page_name: z.string(),
    hero: json,
    services: json,
    products: json,
    blog: json,
    faq: json,
    seo_canonical_url: text,
    seo_image_alt: text,
  }),
  product_categories: category.extend({ product_name: text, image_url: text }),
  product_category_details: details.extend({
    product_name: text,
    seo_block_title: text,
    seo_block_first: text,
    seo_block_second: text,
    seo_block_tags: text,
  }),
  product_gallery: gallery,
  redirects: z.object({ ...identity, from_path: z.string(), to_path: z.string() }),
  site_settings: z.object({
    ...identity,
    company_name: text,
    tagline: text,
    logo_url: text,
    primary_phone: text,
    secondary_phone: text,
    whatsapp_phone: text,
    instagram_url: text,
    facebook_url: text,
    linkedin_url: text,
  }),
};

export const rowSchemas = {
  ...publicRowSchemas,
  content_suggestions: z.object({
    ...identity,
    subject_table: z.enum(['blogs', 'maintenance_categories', 'product_categories']),
    subject_id: z.string(),
    field: z.enum(['description', 'excerpt', 'seo_title', 'seo_description']),
    suggested_text: z.string(),
    is_ai_written: z.boolean(),
    model: z.string(),
    source_digest: z.string(),
    status: z.string(),
  }),
  review_dismissals: z.object(identity),
  contact_form_submissions: z.object({
    id: z.string(),
    name: z.string(),
    email: z.string(),
    phone: z.string(),
    subject: z.string(),
    message: z.string(),
    submitted_at: z.string(),
    reference: z.string(),
    product: text,
    source_page: text,
    details: json,
    attachments: json,
    status: z.string(),
    notes: text,
    is_read: z.boolean(),
    company_mail: text,
    visitor_mail: text,
    mail_error: text,
    fingerprint: text,
  }),
};

/** Some or all of a row's values, by column. */
export type Fields = Record<string, unknown>;
export type TableName = keyof typeof rowSchemas;
export type PublicTableName = keyof typeof publicRowSchemas;
export type Row<Table extends TableName> = z.infer<(typeof rowSchemas)[Table]>;

export const tableNameSchema = z.keyof(z.object(rowSchemas));
export const publicTables: PublicTableName[] = z.keyof(z.object(publicRowSchemas)).options;
