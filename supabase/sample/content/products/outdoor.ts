import { outdoorSwings, patioFurniture } from '../../drawings/products/outdoor.ts';
import type { Product } from './product.ts';

export const outdoorProducts: Product[] = [
  {
    slug: 'outdoor-swings-bahrain',
    category: 'Outdoor Swings',
    name: 'Garden Swings',
    summary:
      'Teak and iroko garden swings with pergola frames and stainless steel fittings, made for the Gulf climate in Bahrain.',
    drawings: outdoorSwings,
    alternativeCaption: 'A hardwood frame with a lattice frieze in place of the pergola.',
    detail: 'mortiseAndTenon',
    introduction:
      'A swing is furniture that moves, outdoors, with people on it, so we size the timber generously and bolt right through it. Seats are 1,200 mm wide for two or up to 1,800 mm for three, and hang from their own frame or from a concrete beam that we have inspected.',
    points: {
      Timber: 'teak or iroko, whose natural oils resist rot and salt air.',
      Frame:
        'posts of 120 mm or more, braced at the head and standing in steel shoes clear of irrigation water.',
      Hangers: 'grade 316 stainless steel with sealed bearings, on chain or polyester rope.',
      Shade: 'open rafters, lattice or a canvas roof that comes off for washing.',
    },
    closing:
      'Send a photograph of the spot and tell us whether it is paving, lawn or a roof terrace. The seat needs a clear metre in front and behind. Allow 3-4 weeks, including fixing it down.',
    kinds: ['Pergola swings', 'A-frame swings', 'Porch swings', 'Hanging daybeds'],
    materials: ['Teak and iroko', 'Stainless steel fittings', 'Outdoor cushion fabrics'],
    tags: ['garden swing', 'teak swing', 'pergola', 'porch swing'],
    arabic: {
      category: 'الأراجيح الخارجية',
      name: 'أراجيح حدائق',
      summary:
        'أراجيح حدائق من الساج والإيروكو بهياكل برجولة وإكسسوارات من الفولاذ المقاوم للصدأ، نصنعها في البحرين لمناخ الخليج.',
      alternativeCaption: 'هيكل من الخشب الصلب يعلوه إفريز مشبّك بدل البرجولة.',
      introduction:
        'الأرجوحة أثاث يتحرك في الهواء الطلق والناس عليه، لذلك نختار لها أخشابًا سميكة ونربطها ببراغٍ نافذة. عرض المقعد 1200 مم لشخصين، ويصل إلى 1800 مم لثلاثة، ويُعلَّق على هيكله الخاص أو على جسر خرساني نعاينه أولًا.',
      points: {
        الخشب: 'الساج أو الإيروكو، وزيوتهما الطبيعية تقاوم التعفن والهواء المالح.',
        الهيكل:
          'أعمدة بسماكة 120 مم أو أكثر، مدعّمة من الأعلى وقائمة على قواعد فولاذية تبعدها عن مياه الري.',
        العلّاقات: 'فولاذ مقاوم للصدأ من الدرجة 316 بمحامل مغلقة، مع سلسلة أو حبل من البوليستر.',
        الظل: 'عوارض مكشوفة، أو شبك خشبي، أو سقف من القماش يُفكّ للغسل.',
      },
      closing:
        'أرسل صورة للمكان، وأخبرنا هل هو أرض مبلّطة أم عشب أم سطح منزل. يحتاج المقعد إلى متر خالٍ أمامه وآخر خلفه. ويستغرق العمل من ثلاثة إلى أربعة أسابيع، مع التثبيت.',
      kinds: ['أراجيح ببرجولة', 'أراجيح بقوائم مثلثة', 'أراجيح شرفات', 'أسرّة استرخاء معلّقة'],
      materials: [
        'الساج والإيروكو',
        'إكسسوارات من الفولاذ المقاوم للصدأ',
        'أقمشة وسائد للاستخدام الخارجي',
      ],
      tags: ['أرجوحة حديقة', 'أرجوحة ساج', 'برجولة', 'أرجوحة شرفة'],
    },
  },
  {
    slug: 'patio-furniture',
    category: 'Patio Furniture',
    name: 'Patio and Garden Furniture',
    summary:
      'Teak patio tables, armchairs, benches and loungers with pegged joints and stainless fixings, built in Bahrain for sun and salt air.',
    drawings: patioFurniture,
    alternativeCaption: 'A 1,600 mm teak bench, wide enough for three.',
    detail: 'mortiseAndTenon',
    introduction:
      'Summer sun makes metal too hot to touch and plastic brittle. Teak stays comfortable and, left alone, simply turns silver. We make tables, armchairs, benches and loungers from heartwood, with slatted tops and seats so that dew and washing water run straight off.',
    points: {
      Joints: 'mortises and tenons, glued with waterproof adhesive and pegged.',
      Fixings:
        'grade 316 stainless steel or brass, which leave no black stains near the sea or a pool.',
      Cushions: 'quick-draining foam in solution-dyed covers that unzip for washing.',
      Finish:
        'bare, or a pigmented sealer renewed once or twice a year. We avoid varnish, which peels in this sun. Nylon feet keep the end grain off wet tiles.',
    },
    closing:
      'Send the size of the terrace or balcony, the number of seats and whether the table needs a hole for a parasol. A set is normally ready in 3-4 weeks, so order in September for the cool season.',
    kinds: ['Dining sets', 'Armchairs and sofas', 'Benches', 'Sun loungers'],
    materials: ['Teak and iroko heartwood', 'Solution-dyed fabrics', 'Bare or sealed'],
    tags: ['patio furniture', 'teak furniture', 'garden bench', 'sun loungers'],
    arabic: {
      category: 'الأثاث الخارجي',
      name: 'أثاث الأفنية والحدائق',
      summary:
        'طاولات وكراسٍ ومقاعد وكراسي استلقاء من الساج، بتعشيقات موتّدة ومثبّتات لا تصدأ، نصنعها في البحرين لتتحمل الشمس والهواء المالح.',
      alternativeCaption: 'مقعد من الساج بطول 1600 مم، يتسع لثلاثة أشخاص.',
      introduction:
        'تحت شمس الصيف يسخن المعدن حتى لا يُلمس، ويتقصّف البلاستيك. أما الساج فيبقى مريحًا، وإن تُرك على حاله فكل ما يحدث أن لونه يصير فضيًا. نصنع الطاولات والكراسي والمقاعد وكراسي الاستلقاء من قلب الخشب، بأسطح من الشرائح ينساب عنها الندى وماء الغسل فورًا.',
      points: {
        التعشيقات: 'نقر ولسان، بغراء مقاوم للماء وأوتاد خشبية.',
        المثبّتات:
          'فولاذ مقاوم للصدأ من الدرجة 316 أو نحاس أصفر، فلا تترك بقعًا سوداء قرب البحر أو المسبح.',
        الوسائد: 'إسفنج سريع التصريف، في أغطية مصبوغة الألياف تُفتح بسحّاب للغسل.',
        التشطيب:
          'بلا طلاء، أو بعازل ملوّن يُجدَّد مرة أو مرتين في السنة. نتجنب الورنيش لأنه يتقشر تحت هذه الشمس. وتُبعد قواعد النايلون أطراف الأرجل عن البلاط المبلل.',
      },
      closing:
        'أرسل مقاس التراس أو الشرفة وعدد المقاعد، وأخبرنا هل تحتاج الطاولة إلى فتحة للمظلة. يجهز الطقم عادةً في مدة من ثلاثة إلى أربعة أسابيع، فاطلبه في سبتمبر استعدادًا لاعتدال الجو.',
      kinds: ['أطقم طعام', 'كراسٍ بمساند وأرائك', 'مقاعد طويلة', 'كراسي استلقاء'],
      materials: ['قلب خشب الساج والإيروكو', 'أقمشة مصبوغة الألياف', 'بلا طلاء أو بعازل'],
      tags: ['أثاث خارجي', 'أثاث ساج', 'مقعد حديقة', 'كراسي استلقاء'],
    },
  },
];
