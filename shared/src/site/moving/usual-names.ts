// What other sites, and WordPress above all, call the parts of a site.
/* oxlint-disable lingui/no-unlocalized-strings -- parts of addresses, which are only compared */
import { paths } from '../../routes/paths.ts';
import type { PageKind } from './named-pages.ts';

/** Slugs, parted by spaces. The home page has none, since nothing is sent there unasked. */
export const usualSlugs: Record<string, string> = {
  [paths.about]:
    'about-us aboutus who-we-are our-story company company-profile about-company team meet-the-team history من-نحن عن-الشركة نبذة-عنا',
  [paths.contact]:
    'contact-us contactus get-in-touch find-us location enquiry inquiry quote get-a-quote request-a-quote اتصل-بنا تواصل-معنا',
  [paths.products]: 'shop store catalogue catalog all-products product-category منتجات متجر',
  [paths.maintenance]: 'services maintenance maintenance-services building-maintenance خدمات صيانة',
  [paths.projects]: 'portfolio our-work gallery case-studies مشاريع أعمالنا معرض-الأعمال',
  [paths.blog]: 'news latest-news articles posts مدونة أخبار مقالات',
  [paths.privacy]: 'privacy-policy privacy-notice سياسة-الخصوصية',
  [paths.terms]: 'terms-and-conditions terms-of-service terms-of-use الشروط-والأحكام',
  [paths.fireDoors]: 'fire-doors أبواب-مقاومة-للحريق',
  [paths.fitOuts]: 'fit-outs interior-fit-outs',
  [paths.pallets]: 'pallets wooden-pallets',
  [paths.packaging]: 'packaging wooden-packaging custom-packaging custom-wooden-packaging',
};

/** The kind of page that a folder of this name holds. */
export const usualFolders: [folder: RegExp, kind: PageKind][] = [
  [/^(products?([-_](category|cat|tag))?|shop|store|collections?|catalog(ue)?)$/, 'product'],
  [/^(services?|(building-)?maintenance(-services)?)$/, 'service'],
  [/^((portfolio|projects?)([-_]\w+)?|(our-)?works?|case-studies|gallery)$/, 'project'],
  [/^(blogs?|news|articles?|posts?|(19|20)\d\d)$/, 'post'],
];

/** Where the pages of each kind are listed. */
export const listPaths: Partial<Record<PageKind, string>> = {
  product: paths.products,
  service: paths.maintenance,
  project: paths.projects,
  post: paths.blog,
};

/** They say nothing about which page is meant. */
export const idleWords = new Set(
  'a an and the of in for to with on at by our your is bahrain في من و علي البحرين'.split(' '),
);
