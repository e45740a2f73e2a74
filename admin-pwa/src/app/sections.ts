import { i18n } from '@joinery/shared/i18n/i18n';
import type { ComponentType } from 'react';
import { UnreadBadge } from '../sections/enquiries/unread-badge.tsx';
import { Review } from '../sections/review/review.tsx';
import { lazyPart } from '../ui/lazy-part.ts';

/** A tab of the dashboard. */
interface Section {
  /** Its address under /admin. */
  path: string;
  title: string;
  description: string;
  Screen: ComponentType;
  /** Follows the title on its tab. */
  Badge?: ComponentType;
}

function section(
  path: string,
  title: string,
  description: string,
  load: () => Promise<ComponentType>,
): Section {
  return { path, title, description, Screen: lazyPart(load) };
}

/** The dashboard's tabs, in order. The first is the default. */
export const sections: [Section, ...Section[]] = [
  {
    path: 'content-review',
    title: i18n.t('Content Review'),
    description: i18n.t('What the website still needs from you.'),
    Screen: Review,
  },
  {
    ...section(
      'enquiries',
      i18n.t('Enquiries'),
      i18n.t('Messages and quote requests from the website.'),
      async () => (await import('../sections/enquiries/enquiries.tsx')).Enquiries,
    ),
    Badge: UnreadBadge,
  },
  section(
    'home-services',
    i18n.t('Home Services'),
    i18n.t('The service cards on the home page. Drag them into order.'),
    async () => (await import('../sections/home/services.ts')).HomeServices,
  ),
  section(
    'home-products',
    i18n.t('Home Products'),
    i18n.t(
      'The product tiles on the home page. One with no picture, of its own or its category’s, is not shown.',
    ),
    async () => (await import('../sections/home/products.tsx')).HomeProducts,
  ),
  section(
    'home-blog-cards',
    i18n.t('Home Blog Cards'),
    i18n.t('The posts featured on the home page.'),
    async () => (await import('../sections/home/blog-cards.tsx')).HomeBlogCards,
  ),
  section(
    'product-categories',
    i18n.t('Product Categories'),
    i18n.t('Each category has a card on the Products page, and a page of its own.'),
    async () => (await import('../sections/catalogue/categories.ts')).ProductCategories,
  ),
  section(
    'product-details',
    i18n.t('Product Details'),
    i18n.t('The description on each product’s page.'),
    async () => (await import('../sections/catalogue/details.tsx')).ProductDetails,
  ),
  section(
    'product-gallery',
    i18n.t('Product Gallery'),
    i18n.t('The photos on product and maintenance pages.'),
    async () => (await import('../sections/catalogue/gallery.tsx')).Gallery,
  ),
  section(
    'maintenance-categories',
    i18n.t('Maintenance Categories'),
    i18n.t('Each has a card on the Building Maintenance page, and a page of its own.'),
    async () => (await import('../sections/catalogue/categories.ts')).MaintenanceCategories,
  ),
  section(
    'maintenance-details',
    i18n.t('Maintenance Details'),
    i18n.t('The description on each maintenance service’s page.'),
    async () => (await import('../sections/catalogue/details.tsx')).MaintenanceDetails,
  ),
  section(
    'about-team',
    i18n.t('About Team'),
    i18n.t('The people on the About page.'),
    async () => (await import('../sections/company/team.ts')).Team,
  ),
  section(
    'contact-info',
    i18n.t('Contact Info'),
    i18n.t('Shown on the Contact page, and at the foot of every page.'),
    async () => (await import('../sections/company/contact.ts')).ContactInfo,
  ),
  section(
    'blogs',
    i18n.t('Blogs'),
    i18n.t('Posts on the blog, newest first.'),
    async () => (await import('../sections/blog/posts.ts')).Posts,
  ),
  section(
    'pages',
    i18n.t('Pages'),
    i18n.t('The headline, picture, copy, questions and SEO of each page.'),
    async () => (await import('../sections/pages/pages.tsx')).Pages,
  ),
  section(
    'sitemap',
    i18n.t('Sitemap'),
    i18n.t('Generate and manage the sitemap file. The website keeps its own copy up to date.'),
    async () => (await import('../sections/sitemap/sitemap.tsx')).Sitemap,
  ),
  section(
    'site-settings',
    i18n.t('Site Settings'),
    i18n.t('The company’s name, logo, phones and social links.'),
    async () => (await import('../sections/company/site-settings.ts')).SiteSettings,
  ),
  section(
    'redirects',
    i18n.t('Redirects'),
    i18n.t(
      'Old addresses that lead to a page. Renaming a product, service or post adds one by itself.',
    ),
    async () => (await import('../sections/redirects/redirects.tsx')).Redirects,
  ),
  section(
    'trash',
    i18n.t('Trash'),
    i18n.t(
      'What has been deleted, kept for 90 days. A category comes back with its details and gallery.',
    ),
    async () => (await import('../sections/trash/trash.tsx')).Trash,
  ),
];
