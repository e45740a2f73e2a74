import { sampleCompanyName } from '@joinery/shared/content/starting-values';
import { illustratedRow, type SampleTable } from './illustrated-row.ts';
import { caringForOutdoorTeak } from './posts/caring-for-outdoor-teak.ts';
import { choosingTimber } from './posts/choosing-timber.ts';
import { measuringForAWardrobe } from './posts/measuring-for-a-wardrobe.ts';
import { sampleProductId } from './product-tables.ts';

export function blogTables(): SampleTable[] {
  const posts = [choosingTimber, measuringForAWardrobe, caringForOutdoorTeak].map((post) => ({
    ...post,
    id: crypto.randomUUID(),
  }));
  const blogs = posts.map(({ drawing, html, keywords, product, ...post }) =>
    illustratedRow(
      {
        ...post,
        ...(product && { product_id: sampleProductId(product) }),
        author: sampleCompanyName,
        body_content: html,
        seo_title: post.title,
        seo_description: post.excerpt,
        seo_keywords: keywords,
      },
      drawing,
      'featured_image_url',
    ),
  );
  const cards = posts.map(({ id, title, excerpt, slug, date, drawing }, index) =>
    illustratedRow(
      { blog_id: id, title, description: excerpt, slug, date, position: index + 1 },
      drawing,
    ),
  );

  return [
    { table: 'blogs', rows: blogs },
    { table: 'home_blog_cards', rows: cards },
  ];
}
