// These are made up. Each says so in its title and its first line, and names no client or address.
import type { tradeNames } from '@joinery/shared/routes/paths';
import { slugFrom } from '@joinery/shared/text/slug';
import type { Drawing } from '../drawings/kit/sheet.ts';
import { bareBedroomWall, walkInClosets, wardrobes } from '../drawings/products/bedroom.ts';
import { middleEasternDoors } from '../drawings/products/doors.ts';
import { kitchenCabinets } from '../drawings/products/kitchen.ts';
import { wallCladding, wallPartitions } from '../drawings/products/walls-and-floors.ts';
import { receptionFitOut } from '../drawings/services/commercial.ts';
import { timberSamples } from '../drawings/workshop/bench.ts';
import type { SampleRow } from '../sample-row.ts';
import { constructionDetails } from './construction-details.ts';
import { galleryRows, type GalleryEntry, type SampleTable } from './illustrated-row.ts';
import { sampleProductId } from './product-tables.ts';

interface ExampleWords {
  title: string;
  place: string;
  timbers: string;
  summary: string;
  story: string[];
}

interface Example extends ExampleWords {
  year: number;
  products: string[];
  trade?: (typeof tradeNames)[number];
  gallery: GalleryEntry[];
  comparison?: { before: Drawing; after: Drawing };
  arabic: ExampleWords;
}

const examples: Example[] = [
  {
    title: 'Example: a walnut dressing room',
    place: 'A villa bedroom',
    year: 2026,
    timbers: 'American walnut, oiled',
    summary:
      'An example project: a bare bedroom wall becomes a sliding wardrobe, with a walnut closet opposite.',
    story: [
      'The room has one clear wall, 2.7 m long, and a clothes rail that holds half of what it must. Hinged doors would strike the bed, so the wardrobe has three that slide, with a mirror on the middle one.',
      'The closet opposite takes what is used every day. Its drawers are dovetailed, and its cornice is scribed to the ceiling, so no dust gathers on top.',
    ],
    products: ['wardrobes', 'walk-in-closets-bahrain'],
    gallery: [
      {
        drawing: walkInClosets.alternative,
        caption: 'The closet, with twelve drawers under a glazed cupboard.',
        arabicCaption: 'خزانة الملابس، باثني عشر درجًا تحت خزانة زجاجية.',
      },
      constructionDetails.dovetail,
    ],
    comparison: { before: bareBedroomWall, after: wardrobes.alternative },
    arabic: {
      title: 'مثال: غرفة ملابس من الجوز',
      place: 'غرفة نوم في فيلا',
      timbers: 'جوز أمريكي بتشطيب زيتي',
      summary:
        'مشروع على سبيل المثال: جدار خالٍ في غرفة نوم يتحول إلى خزانة بأبواب منزلقة، تقابلها خزانة ملابس من الجوز.',
      story: [
        'في الغرفة جدار خالٍ واحد طوله 2.7 م، وحامل ملابس لا يتسع إلا لنصف المطلوب. ولأن الأبواب المفصلية ستصطدم بالسرير، جاءت الخزانة بثلاثة أبواب منزلقة، على أوسطها مرآة.',
        'أما الخزانة المقابلة فمخصصة لما يُستعمل كل يوم. أدراجها بتعشيقة غنفارية، وإفريزها مطابق للسقف، فلا يتجمع فوقها غبار.',
      ],
    },
  },
  {
    title: 'Example: a panelled reception',
    place: 'An office floor',
    year: 2025,
    timbers: 'European oak, lacquered',
    summary:
      'An example project: oak panelling, a slatted counter and a glazed partition for a small office.',
    story: [
      'An office cannot close for a month, so everything is made and finished in the workshop, and fitted over two weekends. The panels hang on battens, and lift off to reach the cables.',
      'The glazed partition makes a meeting room without taking the daylight from the counter.',
    ],
    products: ['wall-cladding-bahrain', 'wall-partitions'],
    trade: 'interior-fitouts-bahrain',
    gallery: [
      {
        drawing: wallCladding.alternative,
        caption: 'Framed panelling, with a dado rail at chair height.',
        arabicCaption: 'تكسية بإطارات، لها حزام أوسط بارتفاع الكرسي.',
      },
      {
        drawing: receptionFitOut,
        caption: 'The counter and its display shelves.',
        arabicCaption: 'الكاونتر ورفوف العرض.',
      },
      {
        drawing: wallPartitions.alternative,
        caption: 'The partition of the meeting room.',
        arabicCaption: 'قاطع غرفة الاجتماعات.',
      },
    ],
    arabic: {
      title: 'مثال: منطقة استقبال بتكسيات خشبية',
      place: 'طابق مكاتب',
      timbers: 'بلوط أوروبي مطلي باللكر',
      summary: 'مشروع على سبيل المثال: تكسيات من البلوط وكاونتر بشرائح وقاطع زجاجي لمكتب صغير.',
      story: [
        'لا يمكن لمكتب أن يغلق أبوابه شهرًا، لذلك يُصنع كل شيء ويُشطَّب في الورشة، ثم يُركَّب في عطلتين أسبوعيتين. تُعلَّق الألواح على عوارض، وتُرفع للوصول إلى الأسلاك.',
        'ويوفر القاطع الزجاجي غرفة اجتماعات من غير أن يحجب ضوء النهار عن الكاونتر.',
      ],
    },
  },
  {
    title: 'Example: lattice doors for a majlis',
    place: 'A courtyard house',
    year: 2024,
    timbers: 'Walnut, with brass fittings',
    summary: 'An example project: a pair of walnut doors whose star lattice lets the air through.',
    story: [
      'The doors must screen the majlis from the courtyard and still let the air through. Each lattice is built from halved bars, so no short grain is left to split in the summer.',
      'The frame is pegged, and the leaves hang on three hinges each.',
    ],
    products: ['middle-eastern-doors'],
    gallery: [
      {
        drawing: middleEasternDoors.alternative,
        caption: 'The pair in its carved frame.',
        arabicCaption: 'الدرفتان في إطارهما المنقوش.',
      },
      constructionDetails.halving,
      constructionDetails.mortiseAndTenon,
    ],
    arabic: {
      title: 'مثال: باب مجلس بمشربية',
      place: 'بيت بفناء داخلي',
      timbers: 'جوز بإكسسوارات نحاسية',
      summary: 'مشروع على سبيل المثال: باب من الجوز بدرفتين، يمر الهواء من مشربيته النجمية.',
      story: [
        'المطلوب باب يستر المجلس عن الفناء ولا يمنع الهواء. تُصنع كل مشربية من قضبان معشّقة نصفًا على نصف، فلا تبقى فيها ألياف قصيرة تتشقق في الصيف.',
        'الإطار مثبّت بالأوتاد، وكل درفة معلّقة على ثلاث مفصلات.',
      ],
    },
  },
  {
    title: 'Example: a kitchen along one wall',
    place: 'A two-bedroom flat',
    year: 2023,
    timbers: 'Walnut, and painted moisture-resistant board',
    summary: 'An example project: a whole kitchen in 2.9 m, with cream units and walnut cupboards.',
    story: [
      'With only 2.9 m to use, the base units are mostly drawers, which hold more than shelves and need no kneeling. The cupboards above run to the ceiling.',
      'Paint goes where there is water and wear, and walnut where it is seen.',
    ],
    products: ['kitchen-cabinets'],
    gallery: [
      {
        drawing: kitchenCabinets.alternative,
        caption: 'The whole run, from the drawers to the sink.',
        arabicCaption: 'المطبخ كاملًا، من الأدراج إلى الحوض.',
      },
      constructionDetails.frameAndPanel,
      {
        drawing: timberSamples,
        caption: 'The timber is chosen from samples, in the room’s own light.',
        arabicCaption: 'يُختار الخشب من العينات، في ضوء الغرفة نفسها.',
      },
    ],
    arabic: {
      title: 'مثال: مطبخ على جدار واحد',
      place: 'شقة بغرفتي نوم',
      timbers: 'جوز وألواح مدهونة مقاومة للرطوبة',
      summary: 'مشروع على سبيل المثال: مطبخ كامل في 2.9 م، بوحدات كريمية وخزائن علوية من الجوز.',
      story: [
        'لأن المتاح 2.9 م فقط، جاءت معظم الوحدات السفلية أدراجًا، فهي تتسع لأكثر مما تتسع له الرفوف وتغني عن الانحناء. وتمتد الخزائن العلوية إلى السقف.',
        'الدهان حيث الماء وكثرة الاستعمال، والجوز حيث يقع النظر.',
      ],
    },
  },
];

const disclaimer = 'This is an example, not a real job. It shows how a finished one is presented.';
const arabicDisclaimer = 'هذا مثال وليس عملًا حقيقيًا، والغرض منه توضيح طريقة عرض الأعمال المنجزة.';

function storyHtml(paragraphs: string[]): string {
  return paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join('\n');
}

function projectRow(id: string, example: Example): SampleRow {
  const { title, place, year, timbers, summary, story, comparison, arabic } = example;
  return {
    values: {
      id,
      title,
      slug: slugFrom(title),
      place,
      year,
      timbers,
      story: storyHtml([disclaimer, ...story]),
      seo_title: title,
      seo_description: summary,
      before_alt_text: comparison?.before.altText ?? null,
      after_alt_text: comparison?.after.altText ?? null,
      title_ar: arabic.title,
      place_ar: arabic.place,
      timbers_ar: arabic.timbers,
      story_ar: storyHtml([arabicDisclaimer, ...arabic.story]),
      seo_title_ar: arabic.title,
      seo_description_ar: arabic.summary,
      before_alt_text_ar: comparison?.before.arabicAltText ?? null,
      after_alt_text_ar: comparison?.after.arabicAltText ?? null,
    },
    pictures: comparison && {
      before_image_url: comparison.before,
      after_image_url: comparison.after,
    },
  };
}

function subjectRows(id: string, { products, trade }: Example): SampleRow[] {
  const shown = [
    ...products.map((slug) => ({ product_id: sampleProductId(slug) })),
    ...(trade ? [{ trade }] : []),
  ];
  return shown.map((subject) => ({ values: { project_id: id, ...subject } }));
}

export function projectTables(): SampleTable[] {
  const projects = examples.map((example) => ({ id: crypto.randomUUID(), example }));
  return [
    { table: 'projects', rows: projects.map(({ id, example }) => projectRow(id, example)) },
    {
      table: 'project_gallery',
      rows: projects.flatMap(({ id, example }) => galleryRows({ project_id: id }, example.gallery)),
    },
    {
      table: 'project_subjects',
      rows: projects.flatMap(({ id, example }) => subjectRows(id, example)),
    },
  ];
}
