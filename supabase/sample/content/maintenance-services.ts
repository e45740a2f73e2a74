import type { Drawing } from '../drawings/kit/sheet.ts';
import { showcases } from '../drawings/products/living-room.ts';
import {
  airConditioning,
  carpentryRepairs,
  electrical,
  painting,
  plumbing,
  waterproofing,
} from '../drawings/services/maintenance.ts';
import { finishingTools, toolTote } from '../drawings/workshop/bench.ts';
import type { Article } from './article.ts';
import { constructionDetails } from './construction-details.ts';
import type { GalleryEntry } from './illustrated-row.ts';

interface ServiceWords extends Article {
  category: string;
  name: string;
  summary: string;
  keywords: string;
}

interface MaintenanceService extends ServiceWords {
  slug: string;
  drawing: Drawing;
  gallery?: GalleryEntry[];
  arabic: ServiceWords;
}

export const maintenanceServices: MaintenanceService[] = [
  {
    slug: 'carpentry-repairs',
    category: 'Carpentry Repairs',
    name: 'Door, Cabinet and Furniture Repairs',
    summary:
      'Sticking doors eased, rotten timber spliced, and cabinets and chairs repaired, on site or in our Bahrain workshop.',
    keywords: 'carpenter Bahrain, door repair, furniture repair, cabinet repair',
    drawing: carpentryRepairs,
    introduction:
      'Most damaged joinery can be mended for less work than it takes to replace. We cut back to sound wood, let in a piece of the same species and colour it to match.',
    points: {
      Doors: 'eased, rehung and resealed, with new locks, closers or hinges.',
      Kitchens: 'swollen sink bases rebuilt and worn runners replaced.',
      Furniture: 'loose joints taken apart, cleaned and glued again.',
    },
    closing:
      'Send one photograph of the whole piece and one of the damage. Tell us if you have seen fine powder or mud tubes, since insects must be treated first.',
    gallery: [
      {
        drawing: toolTote,
        caption: 'Most repairs are done on the spot, with hand tools.',
        arabicCaption: 'ننجز معظم الإصلاحات في مكانها، بأدوات يدوية.',
      },
      constructionDetails.mortiseAndTenon,
    ],
    arabic: {
      category: 'إصلاحات النجارة',
      name: 'إصلاح الأبواب والخزائن والأثاث',
      summary:
        'نعالج الأبواب العالقة، ونرقّع الخشب المتعفن، ونصلح الخزائن والكراسي، في الموقع أو في ورشتنا في البحرين.',
      keywords: 'نجار في البحرين، إصلاح أبواب، إصلاح أثاث، إصلاح خزائن',
      introduction:
        'يمكن إصلاح معظم الأعمال الخشبية التالفة بجهد أقل مما يتطلبه استبدالها. نزيل التالف حتى نبلغ الخشب السليم، ونركّب مكانه قطعة من النوع نفسه، ثم نصبغها باللون المطابق.',
      points: {
        الأبواب: 'نسوّيها ونعيد تركيبها وعزلها، مع أقفال أو غوالق أو مفصلات جديدة.',
        المطابخ: 'نعيد بناء قواعد الأحواض المنتفخة، ونستبدل السكك البالية.',
        الأثاث: 'نفك التعشيقات المرتخية وننظفها ونعيد تغريتها.',
      },
      closing:
        'أرسل صورة للقطعة كاملة وأخرى لموضع التلف. وأخبرنا إن رأيت مسحوقًا ناعمًا أو أنفاقًا طينية، إذ يجب القضاء على الحشرات أولًا.',
    },
  },
  {
    slug: 'painting',
    category: 'Painting',
    name: 'Interior and Exterior Painting',
    summary:
      'Walls, ceilings and woodwork prepared, primed and painted in villas, flats and offices across Bahrain.',
    keywords: 'painter Bahrain, villa painting, wood polishing, exterior painting',
    drawing: painting,
    introduction:
      'Paint lasts as long as the surface under it. We scrape, fill and prime before two finishing coats, and find the cause of any blister or salt bloom before covering it.',
    points: {
      Indoors: 'washable emulsion, with a mould-resistant paint in kitchens and bathrooms.',
      Outdoors:
        'flexible masonry coatings that bridge hairline cracks, best applied from November to April.',
      Woodwork: 'doors and cabinets stripped, then stained, polished or sprayed.',
    },
    closing:
      'Tell us the number of rooms and whether they will be furnished. An empty two-bedroom flat usually takes three or four days.',
    gallery: [
      {
        drawing: finishingTools,
        caption: 'We try a stain on offcuts before it touches your woodwork.',
        arabicCaption: 'نجرّب الصبغة على قصاصات الخشب قبل أن نضعها على أخشابك.',
      },
      {
        drawing: showcases.alternative,
        caption: 'Cabinets can go to our spray room for a change of colour.',
        arabicCaption: 'يمكن نقل الخزائن إلى غرفة الرش لدينا لتغيير لونها.',
      },
    ],
    arabic: {
      category: 'الدهانات',
      name: 'أعمال الدهان الداخلي والخارجي',
      summary:
        'نجهّز الجدران والأسقف والأخشاب ونؤسسها وندهنها، في الفلل والشقق والمكاتب في أنحاء البحرين.',
      keywords: 'صباغ في البحرين، دهان فلل، تلميع أخشاب، دهان خارجي',
      introduction:
        'عمر الدهان من عمر السطح الذي تحته. لذلك نكشط ونضع المعجون والأساس قبل طبقتي التشطيب، ونبحث عن سبب أي انتفاخ أو تملّح قبل تغطيته.',
      points: {
        'في الداخل': 'دهان مائي قابل للغسل، ودهان مقاوم للعفن في المطابخ والحمامات.',
        'في الخارج': 'دهانات مرنة تغطي الشقوق الشعرية، وأفضل وقت لها من نوفمبر إلى أبريل.',
        الأخشاب: 'نزيل الطلاء القديم عن الأبواب والخزائن، ثم نصبغها أو نلمّعها أو نرشّها.',
      },
      closing:
        'أخبرنا بعدد الغرف وهل ستكون مفروشة. تستغرق الشقة الخالية ذات غرفتي النوم ثلاثة أيام أو أربعة عادةً.',
    },
  },
  {
    slug: 'plumbing',
    category: 'Plumbing',
    name: 'Plumbing Repairs and Installation',
    summary:
      'Leaks traced, drains cleared, and taps, pumps, tanks and water heaters repaired or replaced across Bahrain.',
    keywords: 'plumber Bahrain, leak repair, water heater, water pump',
    drawing: plumbing,
    introduction:
      'A slow leak under a sink ruins the cabinet long before it shows on the floor. We trace the fault, repair it and test under pressure, and our joiners can make good whatever the water reached.',
    points: {
      Fittings: 'taps, mixers, traps and cisterns repaired or replaced.',
      Supply: 'roof tanks cleaned, and float valves and pressure pumps renewed.',
      Heaters: 'elements descaled and safety valves checked before winter.',
    },
    closing:
      'If water is running, close the stop valve and telephone us. Otherwise send a short video of the fault and a photograph of any maker’s label.',
    arabic: {
      category: 'السباكة',
      name: 'إصلاح السباكة وتركيبها',
      summary:
        'نكشف التسربات ونسلّك المصارف، ونصلح الحنفيات والمضخات والخزانات والسخانات أو نستبدلها، في أنحاء البحرين.',
      keywords: 'سباك في البحرين، إصلاح تسربات، سخان ماء، مضخة ماء',
      introduction:
        'التسرب البطيء تحت الحوض يُتلف الخزانة قبل أن يظهر على الأرض بوقت طويل. نحدد موضع العطل ونصلحه ونختبره بالضغط، ويمكن لنجارينا ترميم ما وصل إليه الماء.',
      points: {
        'الأدوات الصحية': 'إصلاح الحنفيات والخلاطات وأكواع الصرف وصناديق الطرد أو استبدالها.',
        التغذية: 'تنظيف خزانات الأسطح، وتغيير العوامات ومضخات الضغط.',
        السخانات: 'إزالة الترسبات عن عناصر التسخين، وفحص صمامات الأمان قبل الشتاء.',
      },
      closing:
        'إن كان الماء يتدفق فأغلق المحبس الرئيسي واتصل بنا. وإلا فأرسل مقطع فيديو قصيرًا للعطل، وصورة لملصق الشركة المصنّعة إن وُجد.',
    },
  },
  {
    slug: 'electrical',
    category: 'Electrical',
    name: 'Electrical Repairs and Lighting',
    summary:
      'Tripping circuits traced, sockets and lights added, and distribution boards checked in homes and offices in Bahrain.',
    keywords: 'electrician Bahrain, lighting installation, sockets, distribution board',
    drawing: electrical,
    introduction:
      'Summer puts every circuit under its heaviest load, and a loose terminal shows itself as a tripping breaker or a warm socket. We test to find the fault rather than fit a larger breaker.',
    points: {
      Faults: 'tripping, flickering and dead circuits traced and repaired.',
      Additions: 'sockets, fans, outdoor lights and lighting inside cabinets.',
      Boards: 'terminals tightened, earth-leakage devices tested and circuits labelled.',
    },
    closing:
      'Switch off any circuit that smells hot and leave it off. Send a photograph of the board with its door open, and tell us what was running when the fault appeared.',
    arabic: {
      category: 'الأعمال الكهربائية',
      name: 'الإصلاحات الكهربائية والإنارة',
      summary:
        'نكشف أسباب فصل القواطع، ونضيف المقابس والمصابيح، ونفحص لوحات التوزيع في المنازل والمكاتب في البحرين.',
      keywords: 'كهربائي في البحرين، تركيب إنارة، مقابس، لوحة توزيع',
      introduction:
        'تبلغ الأحمال على كل دائرة ذروتها في الصيف، فتظهر التوصيلة المرتخية في قاطع يفصل أو مقبس يسخن. نفحص حتى نجد العطل، بدل أن نركّب قاطعًا أكبر.',
      points: {
        الأعطال: 'كشف أسباب الفصل وارتعاش الإنارة وانقطاع الدوائر، وإصلاحها.',
        الإضافات: 'مقابس ومراوح وإنارة خارجية وإضاءة داخل الخزائن.',
        اللوحات: 'شدّ التوصيلات، واختبار قواطع التسرب الأرضي، ووضع ملصقات على الدوائر.',
      },
      closing:
        'افصل أي دائرة تنبعث منها رائحة احتراق واتركها مفصولة. أرسل صورة للوحة وبابها مفتوح، وأخبرنا بما كان يعمل حين ظهر العطل.',
    },
  },
  {
    slug: 'air-conditioning',
    category: 'Air Conditioning',
    name: 'Air Conditioning Servicing',
    summary:
      'Split, window and ducted air conditioners cleaned, checked and repaired in Bahrain, singly or on a regular schedule.',
    keywords: 'AC service Bahrain, split AC repair, coil cleaning, AC maintenance',
    drawing: airConditioning,
    introduction:
      'Dust on the coils makes a unit run longer and cool less, and a blocked drain sends its water down your wall. A service in March and another in October prevent most summer breakdowns.',
    points: {
      Cleaning: 'filters, both coils, the fan and the drain line.',
      Checks: 'running current, air temperature and pipe insulation.',
      Repairs: 'capacitors, motors and thermostats. We find a refrigerant leak before recharging.',
    },
    closing:
      'Tell us how many units there are, their type and how the outdoor parts are reached. Allow about an hour for each split unit.',
    arabic: {
      category: 'التكييف',
      name: 'صيانة المكيّفات',
      summary:
        'ننظف مكيّفات السبليت والشباك والمكيّفات المركزية ونفحصها ونصلحها في البحرين، بزيارة واحدة أو بجدول دوري.',
      keywords: 'خدمة مكيفات في البحرين، إصلاح مكيف سبليت، تنظيف ملفات التبريد، صيانة مكيفات',
      introduction:
        'الغبار على ملفات التبريد يطيل عمل المكيّف ويُضعف تبريده، وانسداد الصرف يُسيل ماءه على جدارك. وصيانة في مارس وأخرى في أكتوبر تمنعان معظم أعطال الصيف.',
      points: {
        التنظيف: 'الفلاتر، والملفان الداخلي والخارجي، والمروحة، وخط الصرف.',
        الفحص: 'تيار التشغيل، وحرارة الهواء، وعزل الأنابيب.',
        الإصلاح: 'المكثفات والمحركات ومنظمات الحرارة. ونحدد موضع تسرب الغاز قبل إعادة تعبئته.',
      },
      closing:
        'أخبرنا بعدد المكيّفات ونوعها، وكيف نصل إلى وحداتها الخارجية. يستغرق كل مكيّف سبليت نحو ساعة.',
    },
  },
  {
    slug: 'waterproofing',
    category: 'Waterproofing',
    name: 'Roof and Bathroom Waterproofing',
    summary:
      'Flat roofs, terraces and bathrooms sealed with sheet or liquid membranes and flood-tested, across Bahrain.',
    keywords: 'waterproofing Bahrain, roof leak, roof membrane, bathroom waterproofing',
    drawing: waterproofing,
    introduction:
      'A roof bakes for eight months and then takes the year’s rain in a few days. Leaks usually start at outlets, parapets and pipe supports, so we inspect those before proposing a whole new covering.',
    points: {
      Roofs: 'bitumen sheet or liquid membrane, turned up the parapet and protected from the sun.',
      Bathrooms: 'floors and shower walls sealed beneath the tiles.',
      Testing: 'outlets plugged and the area flooded for 48 hours before it is covered.',
    },
    closing:
      'Send photographs of the stain indoors and of the roof above it, with the rough area. October is the time to do it, ahead of the winter rain.',
    arabic: {
      category: 'العزل المائي',
      name: 'العزل المائي للأسطح والحمامات',
      summary:
        'نعزل الأسطح المستوية والشرفات والحمامات باللفائف أو بالعوازل السائلة، ونختبرها بالغمر، في أنحاء البحرين.',
      keywords: 'عزل مائي في البحرين، تسرب الأسطح، لفائف عزل الأسطح، عزل حمامات',
      introduction:
        'يبقى السطح تحت لهيب الشمس ثمانية أشهر، ثم يتلقى مطر السنة كلها في أيام. وتبدأ التسربات عادةً عند المصارف وأسوار السطح وحوامل الأنابيب، فنفحصها قبل أن نقترح عزلًا جديدًا كاملًا.',
      points: {
        الأسطح: 'لفائف بيتومين أو عازل سائل، يُرفع على سور السطح ويُحمى من الشمس.',
        الحمامات: 'عزل الأرضيات وجدران الدش تحت البلاط.',
        الاختبار: 'نسدّ المصارف ونغمر المكان بالماء 48 ساعة قبل تغطيته.',
      },
      closing:
        'أرسل صورًا للبقعة من الداخل وللسطح فوقها، مع المساحة التقريبية. وأنسب وقت للعزل أكتوبر، قبل أمطار الشتاء.',
    },
  },
];
