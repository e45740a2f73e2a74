import { sampleCompany } from '@joinery/shared/site/company/sample-name';
import { followingRow, illustratedRow, type SampleTable } from './illustrated-row.ts';
import { caringForOutdoorTeak } from './posts/caring-for-outdoor-teak.ts';
import { choosingTimber } from './posts/choosing-timber.ts';
import { measuringForAWardrobe } from './posts/measuring-for-a-wardrobe.ts';
import { sampleProductId } from './product-tables.ts';

export function blogTables(): SampleTable[] {
  const posts = [choosingTimber, measuringForAWardrobe, caringForOutdoorTeak].map((post) => ({
    ...post,
    id: crypto.randomUUID(),
  }));
  const blogs = posts.map(({ drawing, html, keywords, product, arabic, ...post }) =>
    illustratedRow(
      {
        ...post,
        ...(product && { product_id: sampleProductId(product) }),
        author: sampleCompany.company_name,
        body_content: html,
        seo_title: post.title,
        seo_description: post.excerpt,
        seo_keywords: keywords,
        title_ar: arabic.title,
        excerpt_ar: arabic.excerpt,
        author_ar: sampleCompany.company_name_ar,
        body_content_ar: arabic.html,
        seo_title_ar: arabic.title,
        seo_description_ar: arabic.excerpt,
        seo_keywords_ar: arabic.keywords,
      },
      drawing,
      'featured_image_url',
    ),
  );
  const cards = posts.map(({ id, title, excerpt, slug, date, drawing }, index) =>
    followingRow(
      { blog_id: id, title, description: excerpt, slug, date, position: index + 1 },
      drawing,
    ),
  );

  return [
    { table: 'blogs', rows: blogs },
    { table: 'home_blog_cards', rows: cards },
  ];
}
