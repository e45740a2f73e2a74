import type { TableName } from '@joinery/shared/content/content-types';
import { mayRead, mayWrite, type Role } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { ComponentType } from 'react';
import { UnreadBadge } from '../sections/enquiries/unread-badge.tsx';
import { lazyPart, type LazyPart } from '../ui/lazy-part.ts';
import type { GroupName } from './groups.ts';
import { plainSections } from './plain-sections.ts';
import { workshopSections } from './workshop-sections.ts';

export interface Section {
  /** Its address under /admin. */
  path: string;
  group: GroupName;
  /** Whose navigation, Search and addresses have it. By default, those who edit the website. */
  isFor?: (role: Role) => boolean;
  title: string;
  description: string;
  /** Replaces a description that speaks of editing, for a role that only reads the website. */
  forReaders?: string;
  Screen: LazyPart<object>;
  /** Follows the title in its link. */
  Badge?: ComponentType;
}

const edits = (table: TableName) => (role: Role) => mayWrite(role, table);

// These go by the menus, since a role that only adds photos also uses some of the website's tables.
const editsWebsite = edits('menu_items');
const readsWebsite = (role: Role): boolean => mayRead(role, 'menu_items');

/** Every section. A group lists its sections in this order, and bare /admin opens a role's first. */
export const sections: [Section, ...Section[]] = [
  {
    path: 'today',
    group: 'today',
    isFor: readsWebsite,
    title: i18n.t('Today'),
    description: i18n.t('What needs you now.'),
    Screen: lazyPart(async () => (await import('../sections/today/today.tsx')).Today),
  },
  {
    path: 'enquiries',
    group: 'customers',
    isFor: edits('contact_form_submissions'),
    title: i18n.t('Enquiries'),
    description: i18n.t('Requests from the website, calls and visits.'),
    Screen: lazyPart(async () => (await import('../sections/enquiries/enquiries.tsx')).Enquiries),
    Badge: UnreadBadge,
  },
  {
    path: 'quotations',
    group: 'customers',
    isFor: edits('quotations'),
    title: i18n.t('Quotations'),
    description: i18n.t('What you have offered, and each answer.'),
    Screen: lazyPart(async () => (await import('../sections/quotations/screens.ts')).Quotations),
  },
  {
    path: 'saved-items',
    group: 'customers',
    isFor: edits('quotations'),
    title: i18n.t('Saved Items'),
    description: i18n.t('Lines that you quote often.'),
    Screen: lazyPart(async () => (await import('../sections/quotations/screens.ts')).SavedItems),
  },
  {
    path: 'report',
    group: 'customers',
    isFor: edits('quotations'),
    title: i18n.t('Report'),
    description: i18n.t('What brought the work, and how much of it was won.'),
    Screen: lazyPart(async () => (await import('../sections/report/report.tsx')).Report),
  },
  {
    path: 'photos',
    group: 'photos',
    title: i18n.t('Photos'),
    description: i18n.t('Every picture on the website, and where it is used.'),
    Screen: lazyPart(async () => (await import('../sections/photos/photos.tsx')).Photos),
  },
  {
    path: 'business',
    group: 'business',
    isFor: edits('site_settings'),
    title: i18n.t('Business'),
    description: i18n.t(
      'Your name, logo, phones, address, hours and colour, wherever the website shows them.',
    ),
    Screen: lazyPart(async () => (await import('../sections/company/business.ts')).Business),
  },
  {
    path: 'quotation-defaults',
    group: 'business',
    isFor: edits('quotation_defaults'),
    title: i18n.t('Quotation Defaults'),
    description: i18n.t('What a new quotation starts with.'),
    Screen: lazyPart(
      async () => (await import('../sections/quotations/screens.ts')).QuotationDefaults,
    ),
  },
  {
    path: 'staff',
    group: 'business',
    isFor: (role) => role === 'owner',
    title: i18n.t('Staff'),
    description: i18n.t('Who can use this admin, and what each may do.'),
    Screen: lazyPart(async () => (await import('../sections/staff/staff.tsx')).Staff),
  },
  {
    path: 'backups',
    group: 'business',
    isFor: (role) => role === 'owner',
    title: i18n.t('Backups'),
    description: i18n.t('A copy of everything, to keep somewhere safe.'),
    Screen: lazyPart(async () => (await import('../sections/backup/backups.tsx')).Backups),
  },
  {
    path: 'projects',
    group: 'website',
    isFor: readsWebsite,
    title: i18n.t('Projects'),
    description: i18n.t('Finished jobs, each with its photos and story.'),
    Screen: lazyPart(async () => (await import('../sections/projects/projects.tsx')).Projects),
  },
  {
    path: 'products',
    group: 'website',
    isFor: readsWebsite,
    title: i18n.t('Products'),
    description: i18n.t('Add or change what you make, each with its photos, words and price.'),
    forReaders: i18n.t('Look up a product’s price, lead time and page.'),
    Screen: lazyPart(async () => (await import('../sections/catalogue/entries.tsx')).Products),
  },
  {
    path: 'services',
    group: 'website',
    isFor: readsWebsite,
    title: i18n.t('Services'),
    description: i18n.t('Add or change a maintenance service, with its photos, words and price.'),
    forReaders: i18n.t('Look up a service’s price, lead time and page.'),
    Screen: lazyPart(async () => (await import('../sections/catalogue/entries.tsx')).Services),
  },
  {
    path: 'blogs',
    group: 'website',
    isFor: readsWebsite,
    title: i18n.t('Blogs'),
    description: i18n.t('Posts on the blog, newest first.'),
    Screen: lazyPart(async () => (await import('../sections/blog/posts.ts')).Posts),
  },
  {
    path: 'reviews',
    group: 'website',
    isFor: readsWebsite,
    title: i18n.t('Reviews'),
    description: i18n.t('What customers have said, in their own words.'),
    Screen: lazyPart(
      async () => (await import('../sections/testimonials/testimonials.tsx')).Testimonials,
    ),
  },
  {
    path: 'downloads',
    group: 'website',
    isFor: readsWebsite,
    title: i18n.t('Downloads'),
    description: i18n.t('PDF files for customers, such as a certificate or a catalogue.'),
    Screen: lazyPart(async () => (await import('../sections/downloads/downloads.tsx')).Downloads),
  },
  {
    path: 'content-review',
    group: 'website',
    title: i18n.t('Content Review'),
    description: i18n.t('What the website still needs from you.'),
    Screen: lazyPart(async () => (await import('../sections/review/review.tsx')).Review),
  },
  {
    path: 'notices',
    group: 'announcements',
    isFor: readsWebsite,
    title: i18n.t('Notices'),
    description: i18n.t('A line at the top of every page, between two times.'),
    Screen: lazyPart(async () => (await import('../sections/time/notices.tsx')).Notices),
  },
  {
    path: 'special-hours',
    group: 'announcements',
    isFor: readsWebsite,
    title: i18n.t('Special Hours'),
    description: i18n.t('Days when you are closed or keep other hours, such as Eid and Ramadan.'),
    Screen: lazyPart(async () => (await import('../sections/time/special-hours.tsx')).SpecialHours),
  },
  {
    path: 'pages',
    group: 'layout',
    title: i18n.t('Pages'),
    description: i18n.t('The headline, picture, words, questions and search text of each page.'),
    Screen: lazyPart(async () => (await import('../sections/pages/pages.tsx')).Pages),
  },
  {
    path: 'menus',
    group: 'layout',
    title: i18n.t('Menus'),
    description: i18n.t(
      'The links in the header, the phone menu’s drawer and the footer. Drag them into order.',
    ),
    Screen: lazyPart(async () => (await import('../sections/menus/menus.tsx')).MenusScreen),
  },
  {
    path: 'home-products',
    group: 'layout',
    title: i18n.t('Home Products'),
    description: i18n.t(
      'The product tiles on the home page. One with no picture, of its own or its product’s, is not shown.',
    ),
    Screen: lazyPart(async () => (await import('../sections/home/products.tsx')).HomeProducts),
  },
  {
    path: 'home-services',
    group: 'layout',
    title: i18n.t('Home Services'),
    description: i18n.t('The service cards on the home page. Drag them into order.'),
    Screen: lazyPart(async () => (await import('../sections/home/services.tsx')).HomeServices),
  },
  {
    path: 'home-blog-cards',
    group: 'layout',
    title: i18n.t('Home Blog Cards'),
    description: i18n.t('The posts featured on the home page.'),
    Screen: lazyPart(async () => (await import('../sections/home/blog-cards.tsx')).HomeBlogCards),
  },
  {
    path: 'about-team',
    group: 'layout',
    title: i18n.t('About Team'),
    description: i18n.t('The people on the About page.'),
    Screen: lazyPart(async () => (await import('../sections/company/team.ts')).Team),
  },
  {
    path: 'product-categories',
    group: 'more',
    title: i18n.t('Product Categories'),
    description: i18n.t('Each category has a card on the Products page, and a page of its own.'),
    Screen: lazyPart(
      async () => (await import('../sections/catalogue/categories.ts')).ProductCategories,
    ),
  },
  {
    path: 'product-details',
    group: 'more',
    title: i18n.t('Product Details'),
    description: i18n.t('The description on each product’s page.'),
    Screen: lazyPart(
      async () => (await import('../sections/catalogue/details.tsx')).ProductDetails,
    ),
  },
  {
    path: 'product-gallery',
    group: 'more',
    title: i18n.t('Product Gallery'),
    description: i18n.t('The photos of products, services, projects and pages.'),
    Screen: lazyPart(async () => (await import('../sections/catalogue/gallery.tsx')).Gallery),
  },
  {
    path: 'maintenance-categories',
    group: 'more',
    title: i18n.t('Maintenance Categories'),
    description: i18n.t('Each has a card on the Building Maintenance page, and a page of its own.'),
    Screen: lazyPart(
      async () => (await import('../sections/catalogue/categories.ts')).MaintenanceCategories,
    ),
  },
  {
    path: 'maintenance-details',
    group: 'more',
    title: i18n.t('Maintenance Details'),
    description: i18n.t('The description on each maintenance service’s page.'),
    Screen: lazyPart(
      async () => (await import('../sections/catalogue/details.tsx')).MaintenanceDetails,
    ),
  },
  {
    path: 'contact-info',
    group: 'more',
    isFor: edits('contact_info'),
    title: i18n.t('Contact Info'),
    description: i18n.t('Shown on the Contact page, and at the foot of every page.'),
    Screen: lazyPart(async () => (await import('../sections/company/contact.ts')).ContactInfo),
  },
  {
    path: 'site-settings',
    group: 'more',
    isFor: edits('site_settings'),
    title: i18n.t('Site Settings'),
    description: i18n.t('The company’s name, logo, phones and social links.'),
    Screen: lazyPart(
      async () => (await import('../sections/company/site-settings.ts')).SiteSettings,
    ),
  },
  {
    path: 'maintainer',
    group: 'more',
    isFor: edits('maintainer'),
    title: i18n.t('Maintainer'),
    description: i18n.t('Who is emailed when something fails.'),
    Screen: lazyPart(async () => (await import('../sections/company/maintainer.tsx')).Maintainer),
  },
  ...plainSections,
  {
    path: 'redirects',
    group: 'more',
    title: i18n.t('Redirects'),
    description: i18n.t(
      'Old addresses that lead to a page. Renaming a product, service or post adds one by itself.',
    ),
    Screen: lazyPart(async () => (await import('../sections/redirects/redirects.tsx')).Redirects),
  },
  {
    path: 'sitemap',
    group: 'more',
    title: i18n.t('Sitemap'),
    description: i18n.t(
      'Generate and manage the sitemap file. The website keeps its own copy up to date.',
    ),
    Screen: lazyPart(async () => (await import('../sections/sitemap/sitemap.tsx')).Sitemap),
  },
  {
    path: 'trash',
    group: 'more',
    isFor: (role) => editsWebsite(role) || mayWrite(role, 'quotations'),
    title: i18n.t('Trash'),
    description: i18n.t(
      'What has been deleted, kept for 90 days. Each comes back with its details and photos.',
    ),
    Screen: lazyPart(async () => (await import('../sections/trash/trash.tsx')).Trash),
  },
];

export function sectionsFor(role: Role): Section[] {
  if (role === 'photos') return workshopSections;
  return sections
    .filter(({ isFor = editsWebsite }) => isFor(role))
    .map((section) =>
      section.forReaders && !editsWebsite(role)
        ? { ...section, description: section.forReaders }
        : section,
    );
}
