import { derivedId } from '@joinery/shared/content/derived-id';
import { sampleCompany } from '@joinery/shared/site/company/sample-name';
import { articleHtml } from './article.ts';
import { constructionDetails } from './construction-details.ts';
import { followingRow, galleryRows, illustratedRow, type SampleTable } from './illustrated-row.ts';
import { bedroomProducts } from './products/bedroom.ts';
import { doorProducts } from './products/doors.ts';
import { kitchenProducts } from './products/kitchen.ts';
import { livingRoomProducts } from './products/living-room.ts';
import { outdoorProducts } from './products/outdoor.ts';
import { tableProducts } from './products/tables.ts';
import { wallAndFloorProducts } from './products/walls-and-floors.ts';

/** It is the same on every site, so that a digest can say which products a sample project shows. */
export function sampleProductId(slug: string): string {
  return derivedId('product_categories', 'sample', slug);
}

export function productTables(): SampleTable[] {
  const products = [
    kitchenProducts,
    bedroomProducts,
    doorProducts,
    tableProducts,
    livingRoomProducts,
    wallAndFloorProducts,
    outdoorProducts,
  ]
    .flat()
    .map((product) => ({ ...product, id: sampleProductId(product.slug) }));

  const categories = products.map(({ arabic, ...product }) =>
    illustratedRow(
      {
        id: product.id,
        category_name: product.category,
        category_slug: product.slug,
        product_name: product.name,
        seo_title: `${product.category} in Bahrain | ${sampleCompany.company_name}`,
        seo_description: product.summary,
        seo_keywords: [`${product.category} Bahrain`, ...product.tags].join(', '),
        category_name_ar: arabic.category,
        product_name_ar: arabic.name,
        seo_title_ar: `${arabic.category} في البحرين | ${sampleCompany.company_name_ar}`,
        seo_description_ar: arabic.summary,
        seo_keywords_ar: [`${arabic.category} في البحرين`, ...arabic.tags].join('، '),
      },
      product.drawings.main,
      'category_image_url',
    ),
  );
  const details = products.map(({ arabic, ...product }) => ({
    values: {
      category_id: product.id,
      description: articleHtml(product, 'Materials and construction', 'Quotes and lead time'),
      seo_block_title: `${product.category} made to measure in Bahrain`,
      seo_block_first: product.kinds.join('\n'),
      seo_block_second: product.materials.join('\n'),
      seo_block_tags: product.tags.join(', '),
      description_ar: articleHtml(arabic, 'الخامات وطريقة الصنع', 'عرض السعر ومدة التنفيذ'),
      seo_block_title_ar: `تفصيل ${arabic.category} حسب المقاس في البحرين`,
      seo_block_first_ar: arabic.kinds.join('\n'),
      seo_block_second_ar: arabic.materials.join('\n'),
      seo_block_tags_ar: arabic.tags.join('، '),
    },
  }));
  const gallery = products.flatMap(({ id, drawings, alternativeCaption, detail, arabic }) =>
    galleryRows({ category_id: id }, [
      {
        drawing: drawings.alternative,
        caption: alternativeCaption,
        arabicCaption: arabic.alternativeCaption,
      },
      constructionDetails[detail],
    ]),
  );
  const homeTiles = products
    .filter(({ homePosition }) => homePosition !== undefined)
    .map(({ id, category, slug, homePosition, drawings }) =>
      followingRow(
        { category_id: id, category_name: category, slug, position: homePosition },
        drawings.main,
      ),
    );

  return [
    { table: 'product_categories', rows: categories },
    { table: 'product_category_details', rows: details },
    { table: 'product_gallery', rows: gallery },
    { table: 'home_products', rows: homeTiles },
  ];
}
