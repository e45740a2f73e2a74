import { modernDoors } from '../drawings/products/doors.ts';
import { wallCladding, wallPartitions } from '../drawings/products/walls-and-floors.ts';
import {
  fireDoors,
  pallets,
  receptionFitOut,
  shippingCrate,
} from '../drawings/services/commercial.ts';
import { drawingInstruments, timberSamples, toolTote } from '../drawings/workshop/bench.ts';
import { halvingJoint, mortiseAndTenon, tongueAndGroove } from '../drawings/workshop/joints.ts';

/** The services that have a page of their own, which shares its picture with their home card. */
export const servicePages = [
  {
    pageName: 'fire-rated-doors-bahrain',
    title: 'Doors and Fire-Rated Doors',
    description: 'Timber doors and frames, with fire ratings of 30, 60, 90 or 120 minutes.',
    drawing: fireDoors,
    gallery: [
      {
        drawing: modernDoors.main,
        caption: 'A door to match the others in the building',
        arabicCaption: 'باب يطابق سائر أبواب المبنى',
      },
      {
        drawing: mortiseAndTenon,
        caption: 'A pegged joint in a frame',
        arabicCaption: 'تعشيقة موتّدة في إطار',
      },
      {
        drawing: timberSamples,
        caption: 'Timbers for faces and lippings',
        arabicCaption: 'أخشاب للأوجه والحواف',
      },
    ],
    arabic: {
      title: 'الأبواب العادية والمقاومة للحريق',
      description: 'أبواب وإطارات خشبية، تقاوم الحريق 30 أو 60 أو 90 أو 120 دقيقة.',
    },
  },
  {
    pageName: 'interior-fitouts-bahrain',
    title: 'Interior Fit-Outs',
    description: 'Counters, panelling, partitions and storage for offices, shops and villas.',
    drawing: receptionFitOut,
    gallery: [
      {
        drawing: wallCladding.main,
        caption: 'Slatted wall cladding',
        arabicCaption: 'تكسية جدار بالشرائح',
      },
      {
        drawing: wallPartitions.main,
        caption: 'A lattice partition',
        arabicCaption: 'قاطع مشربية',
      },
      {
        drawing: drawingInstruments,
        caption: 'Every fit-out is drawn first',
        arabicCaption: 'كل تجهيز داخلي يبدأ بمخطط',
      },
    ],
    arabic: {
      title: 'التجهيزات الداخلية',
      description: 'كاونترات وتكسيات وقواطع ووحدات تخزين للمكاتب والمحلات والفلل.',
    },
  },
  {
    pageName: 'wooden-pallets-bahrain-saudi-arabia',
    title: 'Wooden Pallets',
    description: 'Two-way and four-way pallets in standard sizes or built around your load.',
    drawing: pallets,
    gallery: [
      {
        drawing: timberSamples,
        caption: 'Timber chosen for the load',
        arabicCaption: 'خشب مختار بحسب الحمولة',
      },
      { drawing: shippingCrate, caption: 'A crate on skids', arabicCaption: 'قفص على قواعد تحميل' },
      {
        drawing: halvingJoint,
        caption: 'Bearers halved where they cross',
        arabicCaption: 'عوارض معشّقة نصفًا على نصف عند تقاطعها',
      },
    ],
    arabic: {
      title: 'الطبليات الخشبية',
      description: 'طبليات بمدخلين أو أربعة مداخل، بمقاسات قياسية أو على مقاس حمولتك.',
    },
  },
  {
    pageName: 'custom-wooden-packaging-bahrain-saudi-arabia',
    title: 'Wooden Packaging',
    description:
      'Crates, cases and skids for machinery and fragile goods going by road, sea or air.',
    drawing: shippingCrate,
    gallery: [
      {
        drawing: pallets,
        caption: 'Pallets to go under a case',
        arabicCaption: 'طبليات توضع تحت الصندوق',
      },
      {
        drawing: drawingInstruments,
        caption: 'Each case is drawn around its load',
        arabicCaption: 'نصمم كل صندوق على مقاس حمولته',
      },
      {
        drawing: tongueAndGroove,
        caption: 'Close boarding keeps dust out',
        arabicCaption: 'الألواح المتلاصقة تمنع دخول الغبار',
      },
    ],
    arabic: {
      title: 'التغليف الخشبي',
      description:
        'أقفاص وصناديق وقواعد تحميل للآلات والبضائع القابلة للكسر، للشحن برًا أو بحرًا أو جوًا.',
    },
  },
  {
    pageName: 'building-maintenance-services',
    title: 'Building Maintenance',
    description:
      'Carpentry, painting, plumbing, electrical, cooling and roof repairs from one team.',
    drawing: toolTote,
    gallery: [],
    arabic: {
      title: 'صيانة المباني',
      description: 'النجارة والدهانات والسباكة والكهرباء والتكييف وإصلاح الأسطح، من فريق واحد.',
    },
  },
];
