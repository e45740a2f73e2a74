import type { Content } from '../../content/snapshot.ts';
import { sampleCompanyName } from '../../content/starting-values.ts';
import { companyNameOf } from './company.ts';

export function withName(text: string, companyName: string): string {
  return text.replaceAll(sampleCompanyName, () => companyName);
}

/** Replaces the sample's name with the company's present one, in SEO titles and authors. */
export function withCompanyName(content: Content): Content {
  const name = companyNameOf(content);
  const named = (text: string | null): string | null => text && withName(text, name);
  const titled = <Titled extends { seo_title: string | null }>(rows: Titled[]): Titled[] =>
    rows.map((row) => ({ ...row, seo_title: named(row.seo_title) }));
  return {
    ...content,
    blogs: titled(content.blogs).map((post) => ({ ...post, author: named(post.author) })),
    maintenance_categories: titled(content.maintenance_categories),
    maintenance_category_details: titled(content.maintenance_category_details),
    pages: titled(content.pages),
    product_categories: titled(content.product_categories),
    product_category_details: titled(content.product_category_details),
  };
}
