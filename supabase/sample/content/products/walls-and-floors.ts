import {
  parquetFlooring,
  wallCladding,
  wallPartitions,
} from '../../drawings/products/walls-and-floors.ts';
import type { Product } from './product.ts';

export const wallAndFloorProducts: Product[] = [
  {
    slug: 'parquet-flooring',
    category: 'Parquet Flooring',
    name: 'Parquet and Timber Floors',
    homePosition: 5,
    summary:
      'Herringbone, chevron and basket-weave parquet in oak or teak, laid over a moisture barrier and finished on site in Bahrain.',
    drawings: parquetFlooring,
    alternativeCaption: 'Basket weave in teak, which suits a square room.',
    detail: 'tongueAndGroove',
    introduction:
      'Parquet does well in Bahrain if the slab is dry and the room is kept cooled. We test the screed for moisture before quoting, and leave the blocks in the room for a week before laying them. The pattern is set out from the centre line, so that the border is even on every side.',
    points: {
      Blocks:
        'engineered oak with a 4 mm wearing layer, which moves less than solid wood, or solid teak.',
      Sizes: 'from 70 by 280 mm for small rooms to 120 by 600 mm for a large majlis.',
      Laying:
        'bonded with flexible adhesive over a damp-proof coat, with a 12 mm gap hidden under the skirting.',
      Finish: 'hardwax oil or matt lacquer. Either can be sanded back and renewed.',
    },
    closing:
      'Send the size of each room and tell us what is on the floor now. Allow 2-3 weeks for the blocks, and about a week to lay and finish an average room.',
    kinds: ['Herringbone', 'Chevron', 'Basket weave', 'Sanding and refinishing'],
    materials: ['Engineered oak', 'Solid teak', 'Walnut borders'],
    tags: ['parquet flooring', 'herringbone floor', 'oak flooring', 'floor sanding'],
    arabic: {
      category: 'أرضيات الباركيه',
      name: 'باركيه وأرضيات خشبية',
      summary:
        'باركيه من البلوط أو الساج بنقشات عظم السمكة والشيفرون والسلة، نركّبه فوق عازل للرطوبة ونشطّبه في الموقع في البحرين.',
      alternativeCaption: 'نقشة السلة من الساج، وهي تناسب الغرفة المربعة.',
      introduction:
        'ينجح الباركيه في البحرين متى كانت الخرسانة جافة والغرفة مكيَّفة باستمرار. نفحص رطوبة الصبّة قبل تقديم عرض السعر، ونترك القطع في الغرفة أسبوعًا قبل تركيبها. ونبدأ النقشة من خط المنتصف، لتتساوى الحاشية من كل جانب.',
      points: {
        القطع: 'بلوط هندسي بطبقة سطحية سماكتها 4 مم، وهو أقل حركة من الخشب المصمت، أو ساج مصمت.',
        المقاسات: 'من 70 في 280 مم للغرف الصغيرة إلى 120 في 600 مم للمجلس الكبير.',
        التركيب: 'بلاصق مرن فوق طبقة عازلة للرطوبة، مع فراغ قدره 12 مم تخفيه النعلات.',
        التشطيب: 'زيت شمعي أو لكر مطفأ، وكلاهما يمكن صنفرته وتجديده.',
      },
      closing:
        'أرسل مقاس كل غرفة، وأخبرنا بنوع أرضيتها الحالية. يستغرق تجهيز القطع من أسبوعين إلى ثلاثة أسابيع، وتركيب غرفة متوسطة وتشطيبها نحو أسبوع.',
      kinds: ['نقشة عظم السمكة', 'نقشة الشيفرون', 'نقشة السلة', 'صنفرة وتجديد'],
      materials: ['بلوط هندسي', 'ساج مصمت', 'حواشٍ من الجوز'],
      tags: ['أرضيات باركيه', 'باركيه عظم السمكة', 'أرضيات بلوط', 'صنفرة الأرضيات'],
    },
  },
  {
    slug: 'wall-cladding-bahrain',
    category: 'Wall Cladding',
    name: 'Timber Wall Cladding and Panelling',
    summary:
      'Slatted, veneered and framed timber wall panelling on ventilated battens, for homes, offices and hotels in Bahrain.',
    drawings: wallCladding,
    alternativeCaption: 'Framed oak panelling, with raised panels below the dado rail.',
    detail: 'tongueAndGroove',
    introduction:
      'Timber on one wall warms a tiled room and takes the edge off its echo. We draw the whole wall first, so that joints line up with doors and switches and no thin strip is left in a corner. The finished face stands about 45 mm out from the plaster.',
    points: {
      Slats: 'solid oak or walnut, usually 30 mm wide, over black felt that absorbs sound.',
      Panels: 'book-matched veneer up to 3,000 mm tall, or traditional frames with raised fields.',
      Fixing: 'hidden clips on treated battens, with air behind so that condensation can dry.',
      Access: 'valves and distribution boards stay reachable behind panels that open with a push.',
    },
    closing:
      'Send the width and height of the wall and a photograph taken square on. Mention any stain or blistered paint, as damp must be cured before it is covered. One wall takes 2-3 weeks to make and two days to fix.',
    kinds: ['Slatted walls', 'Veneered panels', 'Framed wainscot', 'Headboard walls'],
    materials: ['Oak, walnut and ash', 'Acoustic felt', 'Stain, lacquer or paint'],
    tags: ['wall cladding', 'wood panelling', 'slat wall', 'feature wall'],
    arabic: {
      category: 'تكسيات الجدران',
      name: 'تكسيات وألواح خشبية للجدران',
      summary:
        'تكسيات خشبية للجدران بشرائح أو قشرة أو إطارات، على عوارض تسمح بالتهوية، للمنازل والمكاتب والفنادق في البحرين.',
      alternativeCaption: 'تكسية من البلوط بإطارات، وحشوات بارزة تحت الحزام الأوسط.',
      introduction:
        'يكفي الخشب على جدار واحد ليمنح الغرفة المبلّطة دفئًا ويخفف صداها. نرسم الجدار كله أولًا، لتتحاذى الفواصل مع الأبواب والمفاتيح ولا تبقى شريحة ضيقة في الزاوية. ويبرز الوجه النهائي عن اللياسة نحو 45 مم.',
      points: {
        الشرائح: 'من خشب البلوط أو الجوز الطبيعي، بعرض 30 مم عادةً، فوق لبّاد أسود يمتص الصوت.',
        الألواح: 'قشرة متناظرة العروق بارتفاع يصل إلى 3000 مم، أو إطارات تقليدية بحشوات بارزة.',
        التثبيت: 'مشابك مخفية على عوارض معالَجة، وخلفها فراغ يجفّ فيه ما يتكثف من الرطوبة.',
        الصيانة: 'يبقى الوصول إلى المحابس ولوحات الكهرباء ممكنًا، خلف ألواح تنفتح بالضغط.',
      },
      closing:
        'أرسل عرض الجدار وارتفاعه، وصورة له من الأمام مباشرة. واذكر أي بقعة أو انتفاخ في الدهان، إذ يجب علاج الرطوبة قبل تغطيتها. يستغرق صنع تكسية الجدار الواحد من أسبوعين إلى ثلاثة أسابيع، وتركيبها يومين.',
      kinds: ['جدران بشرائح', 'ألواح مكسوّة بالقشرة', 'تكسيات سفلية بإطارات', 'خلفيات أسرّة'],
      materials: ['البلوط والجوز والدردار', 'لبّاد ماصّ للصوت', 'صبغة أو لكر أو دهان'],
      tags: ['تكسيات جدران', 'ألواح خشبية', 'جدار شرائح', 'جدار ديكور'],
    },
  },
  {
    slug: 'wall-partitions',
    category: 'Wall Partitions',
    name: 'Timber Screens and Partitions',
    summary:
      'Mashrabiya screens, slatted dividers and glazed timber partitions, fixed, folding or sliding. Made and fitted in Bahrain.',
    drawings: wallPartitions,
    alternativeCaption: 'A glazed oak partition, which stops noise and keeps the daylight.',
    detail: 'halving',
    introduction:
      'A screen can shield the family room from the front door, or make an office out of a corner, without blockwork or plaster dust. Open patterns let one air conditioner serve both sides. Where quiet matters more, we glaze the frames and seal their edges.',
    points: {
      Lattice:
        'halved hardwood bars in star or square patterns, closer set where you want more privacy.',
      Glazing: '10 mm toughened or laminated glass, clear, reeded or frosted.',
      Movement:
        'fixed, folding, or sliding from an overhead track with nothing on the floor to trip on.',
      Fixing:
        'through to the concrete above a false ceiling. In a rented flat we can use pressure feet that leave no holes.',
    },
    closing:
      'Send the width and height of the gap and a photograph of the ceiling, and say whether it is sight or sound you want to stop. Slatted dividers take about two weeks, and lattice or glazed ones up to four.',
    kinds: ['Mashrabiya screens', 'Slatted dividers', 'Glazed partitions', 'Folding screens'],
    materials: ['Walnut, teak and oak', 'Reeded or frosted glass', 'Oil or lacquer'],
    tags: ['room divider', 'mashrabiya screen', 'office partition', 'sliding partition'],
    arabic: {
      category: 'القواطع',
      name: 'سواتر وقواطع خشبية',
      summary:
        'مشربيات وفواصل بشرائح وقواطع من الخشب والزجاج، ثابتة أو قابلة للطي أو منزلقة. نصنعها ونركّبها في البحرين.',
      alternativeCaption: 'قاطع من البلوط والزجاج، يحجب الضجيج ولا يحجب ضوء النهار.',
      introduction:
        'يستر القاطع غرفة العائلة عن باب المدخل، أو يحوّل زاوية إلى مكتب، بلا طابوق ولا غبار لياسة. وتتيح النقشات المفتوحة لمكيّف واحد أن يبرّد الجانبين. وحيث يكون الهدوء أهم، نركّب الزجاج في الإطارات ونعزل حوافها.',
      points: {
        المشربية:
          'قضبان من الخشب الصلب معشّقة نصفًا على نصف في أشكال نجمية أو مربعة، نقارب بينها حيث تريد خصوصية أكبر.',
        الزجاج: 'مقسّى أو مصفّح بسماكة 10 مم، شفاف أو مضلّع أو مصنفر.',
        الحركة: 'ثابت، أو قابل للطي، أو منزلق على سكة علوية فلا يبقى على الأرض ما تتعثر به.',
        التثبيت:
          'في الخرسانة فوق السقف المستعار. وفي الشقق المستأجرة يمكننا استخدام قواعد ضغط لا تترك ثقوبًا.',
      },
      closing:
        'أرسل عرض الفتحة وارتفاعها وصورة للسقف، وأخبرنا هل تريد حجب النظر أم الصوت. تستغرق الفواصل ذات الشرائح نحو أسبوعين، والمشربيات والقواطع الزجاجية حتى أربعة أسابيع.',
      kinds: ['مشربيات', 'فواصل بشرائح', 'قواطع زجاجية', 'سواتر قابلة للطي'],
      materials: ['الجوز والساج والبلوط', 'زجاج مضلّع أو مصنفر', 'زيت أو لكر'],
      tags: ['فاصل غرف', 'ساتر مشربية', 'قاطع مكتبي', 'قاطع منزلق'],
    },
  },
];
