import type { ComponentType } from 'react';
import type { Section } from '../editor/section.ts';
import { UnreadBadge } from '../sections/enquiries/unread-badge.tsx';
import { Review } from '../sections/review/review.tsx';
import { lazyPart } from '../ui/lazy-part.ts';

function section(title: string, description: string, load: () => Promise<ComponentType>): Section {
  const path = title.toLowerCase().replaceAll(' ', '-');
  return {
    path,
    title,
    description,
    Screen: lazyPart(load),
  };
}

/** The dashboard's tabs, in order. The first is the default. */
export const sections: [Section, ...Section[]] = [
  {
    path: 'content-review',
    title: 'Content Review',
    description: 'What the website still needs from you.',
    Screen: Review,
  },
  {
    ...section(
      'Enquiries',
      'Messages and quote requests from the website.',
      async () => (await import('../sections/enquiries/enquiries.tsx')).Enquiries,
    ),
    Badge: UnreadBadge,
  },
  section(
    'Home Services',
    'The service cards on the home page. Drag them into order.',
    async () => (await import('../sections/home/services.ts')).HomeServices,
  ),
  section(
    'Home Products',
    'The product tiles on the home page. One with no picture, of its own or its category’s, is not shown.',
    async () => (await import('../sections/home/products.tsx')).HomeProducts,
  ),
  section(
    'Home Blog Cards',
    'The posts featured on the home page.',
    async () => (await import('../sections/home/blog-cards.ts')).HomeBlogCards,
  ),
  section(
    'Product Categories',
    'Each category has a card on the Products page, and a page of its own.',
    async () => (await import('../sections/catalogue/categories.ts')).ProductCategories,
  ),
  section(
    'Product Details',
    'The description on each product’s page.',
    async () => (await import('../sections/catalogue/details.tsx')).ProductDetails,
  ),
  section(
    'Product Gallery',
    'The photos on product and maintenance pages.',
    async () => (await import('../sections/catalogue/gallery.tsx')).Gallery,
  ),
  section(
    'Maintenance Categories',
    'Each has a card on the Building Maintenance page, and a page of its own.',
    async () => (await import('../sections/catalogue/categories.ts')).MaintenanceCategories,
  ),
  section(
    'Maintenance Details',
    'The description on each maintenance service’s page.',
    async () => (await import('../sections/catalogue/details.tsx')).MaintenanceDetails,
  ),
  section(
    'About Team',
    'The people on the About page.',
    async () => (await import('../sections/company/team.ts')).Team,
  ),
  section(
    'Contact Info',
    'Shown on the Contact page, and at the foot of every page.',
    async () => (await import('../sections/company/contact.ts')).ContactInfo,
  ),
  section(
    'Blogs',
    'Posts on the blog, newest first.',
    async () => (await import('../sections/blog/posts.ts')).Posts,
  ),
  section(
    'Pages',
    'The headline, picture, copy, questions and SEO of each page.',
    async () => (await import('../sections/pages/pages.tsx')).Pages,
  ),
  section(
    'Sitemap',
    'Generate and manage the sitemap file. The website keeps its own copy up to date.',
    async () => (await import('../sections/sitemap/sitemap.tsx')).Sitemap,
  ),
  section(
    'Site Settings',
    'The company’s name, logo, phones and social links.',
    async () => (await import('../sections/company/site-settings.ts')).SiteSettings,
  ),
  section(
    'Redirects',
    'Old addresses that lead to a page. Renaming a product, service or post adds one by itself.',
    async () => (await import('../sections/redirects/redirects.tsx')).Redirects,
  ),
  section(
    'Trash',
    'What has been deleted, kept for 90 days. A category comes back with its details and gallery.',
    async () => (await import('../sections/trash/trash.tsx')).Trash,
  ),
];
