import { z } from 'zod';
import { mapAddress } from '../html/map.ts';
import { newAddress, oldAddress } from '../routes/typed-address.ts';
import {
  date,
  exactText,
  jsonObject,
  optionalChoice,
  optionalLink,
  optionalPhone,
  optionalSlug,
  optionalText,
  requiredSlug,
  requiredText,
  seoFields,
  wholeNumber,
} from './form-fields.ts';

const bodyLimit = 200_000;
const imageAddress = exactText.pipe(optionalText('Image address', 2000));
const altText = optionalText('Alt text', 500);
const picture = { image_url: imageAddress, alt_text: altText };
const categoryId = z.string().min(1, 'Category is required');

const category = z.object({
  category_name: requiredText('Category name', 200),
  category_slug: optionalSlug,
  category_image_url: imageAddress,
  alt_text: altText,
  is_draft: z.boolean(),
  ...seoFields,
});
const details = z.object({
  category_id: categoryId,
  description: optionalText('Description', bodyLimit),
  ...seoFields,
});
const gallery = z.object({
  category_id: categoryId,
  image_url: exactText.pipe(requiredText('Image', 2000)),
  alt_text: altText,
  caption: optionalText('Caption', 1000),
  position: wholeNumber('Display position', 0),
});

const question = z.object({
  question: requiredText('Question', 300),
  answer: requiredText('Answer', 1500),
});

const hero = z.looseObject({
  headline: optionalText('Headline', 200).optional(),
  subheadline: optionalText('Subheadline', 500).optional(),
  description: optionalText('Description', 2000).optional(),
  button_text: optionalText('Button text', 60).optional(),
  button_link: optionalLink('Button link').optional(),
});

const email = exactText
  .pipe(optionalText('Email', 254))
  .refine(
    (address) => address === null || z.email().safeParse(address).success,
    'Invalid email format',
  );

const map = optionalText('Map embed URL', 4000)
  .refine(
    (pasted) => pasted === null || mapAddress(pasted) !== undefined,
    'Paste the embed code from Google Maps (Share, then Embed a map) or from OpenStreetMap',
  )
  .transform((pasted) => (pasted === null ? null : mapAddress(pasted)));

const dayHours = z
  .unknown()
  .refine(
    (hours) => typeof hours !== 'string' || !/^(-[\d:]*|[\d:]*-)$/.test(hours),
    'Enter both times',
  );

function homeSection(name: string): z.ZodType {
  return jsonObject(`Invalid JSON in the ${name} section. Please check the format.`, 80_000);
}

export const forms = {
  about_team: z.object({
    name: requiredText('Name', 200),
    role: optionalText('Role', 200),
    bio: optionalText('Bio', 5000),
    position: wholeNumber('Display order', -1_000_000),
    ...picture,
  }),
  blogs: z.object({
    title: requiredText('Title', 200),
    slug: requiredSlug('Slug'),
    date: date.refine((day) => day !== null, 'Date is required'),
    author: optionalText('Author', 200),
    excerpt: optionalText('Excerpt', 2000),
    featured_image_url: imageAddress,
    image_alt: altText,
    content: optionalText('Short content', bodyLimit),
    body_content: optionalText('Body content', bodyLimit),
    is_draft: z.boolean(),
    ...picture,
    ...seoFields,
  }),
  contact_form_submissions: z.object({
    status: z.string().min(1, 'Status is required'),
    notes: optionalText('Notes', 10_000),
  }),
  contact_info: z.object({
    address: optionalText('Address', 1000),
    phone: optionalPhone,
    email,
    map_url: map,
    business_hours_json: jsonObject(
      'Invalid JSON in business hours. Please check the format.',
      4000,
    ).pipe(z.record(z.string(), dayHours).nullable()),
  }),
  home_blog_cards: z.object({
    blog_id: optionalChoice,
    title: requiredText('Title', 200),
    description: optionalText('Description', 2000),
    slug: optionalSlug,
    date,
    link: optionalLink('Link'),
    ...picture,
  }),
  home_products: z.object({
    category_id: optionalChoice,
    category_name: requiredText('Category name', 200),
    slug: requiredSlug('URL slug'),
    ...picture,
  }),
  home_services: z.object({
    title: requiredText('Title', 200),
    description: requiredText('Description', 2000),
    link: optionalLink('Link'),
    ...picture,
  }),
  maintenance_categories: category.extend({ service_name: optionalText('Service name', 200) }),
  maintenance_category_details: details,
  maintenance_gallery: gallery,
  page_content: z.object({ content_value: optionalText('This text', bodyLimit) }),
  pages: z.object({
    page_name: requiredText('Page name', 200),
    hero: jsonObject('Invalid JSON in the hero. Please check the format.', 16_000).pipe(
      hero.nullable(),
    ),
    /** Not a column: the page's rows of `page_content`, by identifier. */
    pieces: z.record(z.string(), optionalText('This text', bodyLimit)),
    faq: z.array(question).max(50, 'A page can have at most 50 questions'),
    services: homeSection('services'),
    products: homeSection('products'),
    blog: homeSection('blog'),
    seo_canonical_url: optionalLink('Canonical address'),
    seo_image_alt: altText,
    ...seoFields,
  }),
  product_categories: category.extend({ product_name: optionalText('Product name', 200) }),
  product_category_details: details.extend({
    product_name: optionalText('Product name', 200),
    seo_block_title: optionalText('Heading', 200),
    seo_block_first: optionalText('First column', 2000),
    seo_block_second: optionalText('Second column', 2000),
    seo_block_tags: optionalText('Tags', 2000),
  }),
  product_gallery: gallery,
  redirects: z.object({ from_path: oldAddress, to_path: newAddress }),
  site_settings: z.object({
    company_name: optionalText('Company name', 200),
    tagline: optionalText('Tagline', 200),
    logo_url: imageAddress,
    primary_phone: optionalPhone,
    secondary_phone: optionalPhone,
    whatsapp_phone: optionalPhone,
    instagram_url: optionalLink('Instagram'),
    facebook_url: optionalLink('Facebook'),
    linkedin_url: optionalLink('LinkedIn'),
  }),
};

export type EditedTable = keyof typeof forms;
