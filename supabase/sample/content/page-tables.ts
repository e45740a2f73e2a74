import { derivedId } from '@joinery/shared/content/derived-id';
import type { Drawing } from '../drawings/kit/sheet.ts';
import { fittedKitchen } from '../drawings/products/kitchen.ts';
import { chairElevations, workbench } from '../drawings/workshop/bench.ts';
import type { SampleRow } from '../sample-row.ts';
import { homeQuestions } from './home-questions.ts';
import { galleryRows, illustratedRow, type SampleTable } from './illustrated-row.ts';
import { servicePages } from './service-pages.ts';

function pageRow(pageName: string, hero: Drawing, values: SampleRow['values'] = {}): SampleRow {
  return {
    values: {
      page_name: pageName,
      hero: { background_image_alt: hero.altText },
      hero_ar: { background_image_alt: hero.arabicAltText },
      ...values,
    },
    pictures: { 'hero.background_image': hero },
  };
}

export function pageTables(): SampleTable[] {
  const pages = [
    pageRow('home', fittedKitchen, {
      faq: homeQuestions.map(({ question, answer }) => ({ question, answer })),
      faq_ar: homeQuestions.map(({ arabic }) => arabic),
    }),
    pageRow('about', workbench),
    ...servicePages.map(({ pageName, drawing }) => pageRow(pageName, drawing)),
  ];
  const services = [
    {
      pageName: 'products',
      title: 'Custom Furniture',
      description:
        'Kitchens, wardrobes, tables and beds, drawn for your room and made in our workshop.',
      drawing: chairElevations,
      arabic: {
        title: 'تفصيل الأثاث',
        description: 'مطابخ وخزائن ملابس وطاولات وأسرّة، نصممها لغرفتك ونصنعها في ورشتنا.',
      },
    },
    ...servicePages,
  ].map(({ pageName, drawing, title, description, arabic }) =>
    illustratedRow(
      {
        title,
        description,
        title_ar: arabic.title,
        description_ar: arabic.description,
        link: `/${pageName}`,
        position: null,
      },
      drawing,
    ),
  );

  return [
    { table: 'pages', rows: pages },
    {
      table: 'page_gallery',
      rows: servicePages.flatMap(({ pageName, gallery }) =>
        galleryRows({ page_id: derivedId('pages', pageName) }, gallery),
      ),
    },
    { table: 'home_services', rows: services },
  ];
}
