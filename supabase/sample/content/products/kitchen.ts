import { kitchenCabinets } from '../../drawings/products/kitchen.ts';
import type { Product } from './product.ts';

export const kitchenProducts: Product[] = [
  {
    slug: 'kitchen-cabinets',
    category: 'Kitchen Cabinets',
    name: 'Fitted Kitchen Cabinets',
    homePosition: 1,
    summary:
      'Fitted kitchens with moisture-resistant plywood cabinets and timber or painted doors. Measured, made and installed in Bahrain.',
    drawings: kitchenCabinets,
    alternativeCaption: 'The same run with cream base units and walnut cupboards.',
    detail: 'frameAndPanel',
    introduction:
      'Kitchens here fail from the bottom up, when floors are washed down and chipboard drinks the water. We build ours from moisture-resistant plywood and stand them on adjustable legs behind a sealed plinth. Each cabinet is made to the width the room needs, so there are no wide filler panels.',
    points: {
      Sizes: 'worktops at 900 mm, or to suit the cook, with wall cupboards 550 mm above them.',
      Doors:
        'frame-and-panel oak or walnut, sprayed paint, or laminate for a hard-working second kitchen.',
      Fittings:
        'soft-closing hinges, full-extension pan drawers and an aluminium tray under the sink.',
      Worktops:
        'quartz or granite, templated once the cabinets are fixed, or oiled hardwood away from the tap.',
    },
    closing:
      'Send a plan or sketch that marks the water, drain, gas and window, with the model numbers of your appliances. Cabinets take about four weeks to make and three to five days to install.',
    kinds: ['Straight and L-shaped kitchens', 'Islands', 'Larder cupboards', 'Replacement doors'],
    materials: [
      'Moisture-resistant plywood',
      'Oak, walnut or painted doors',
      'Quartz and granite worktops',
    ],
    tags: ['kitchen cabinets', 'fitted kitchen', 'kitchen island', 'plywood cabinets'],
    arabic: {
      category: 'خزائن المطابخ',
      name: 'خزائن مطابخ حسب المقاس',
      summary:
        'مطابخ بخزائن من الخشب المعاكس المقاوم للرطوبة وأبواب خشبية أو مدهونة. نقيسها ونصنعها ونركّبها في البحرين.',
      alternativeCaption: 'المطبخ نفسه بوحدات سفلية كريمية وخزائن علوية من الجوز.',
      introduction:
        'يبدأ تلف المطابخ عندنا من الأسفل، حين تُغسل الأرضيات ويتشرّب الخشب المضغوط الماء. لذلك نصنع مطابخنا من خشب معاكس مقاوم للرطوبة، ونرفعها على أرجل قابلة للضبط خلف نعلة محكمة العزل. وتُفصَّل كل خزانة بالعرض الذي يتطلبه المكان، فلا حاجة إلى ألواح عريضة لسدّ الفراغات.',
      points: {
        المقاسات:
          'سطح العمل على ارتفاع 900 مم أو بما يناسب من يطبخ، والخزائن العلوية فوقه بمسافة 550 مم.',
        الأبواب:
          'إطار وحشوة من البلوط أو الجوز، أو دهان بالرش، أو لامينيت للمطبخ الثاني كثير الاستعمال.',
        الإكسسوارات: 'مفصلات هادئة الإغلاق، وأدراج للقدور تنفتح بالكامل، وصينية ألمنيوم تحت الحوض.',
        'أسطح العمل':
          'كوارتز أو جرانيت يؤخذ قالبه بعد تثبيت الخزائن، أو خشب صلب مزيّت بعيدًا عن الحنفية.',
      },
      closing:
        'أرسل مخططًا أو رسمًا مبسطًا يبيّن مواضع الماء والصرف والغاز والنافذة، مع أرقام طرازات أجهزتك. يستغرق صنع الخزائن نحو أربعة أسابيع، وتركيبها من ثلاثة إلى خمسة أيام.',
      kinds: ['مطابخ مستقيمة ومطابخ زاوية', 'جزر وسطية', 'خزائن مؤن', 'أبواب بديلة'],
      materials: [
        'خشب معاكس مقاوم للرطوبة',
        'أبواب من البلوط أو الجوز أو مدهونة',
        'أسطح عمل من الكوارتز والجرانيت',
      ],
      tags: ['خزائن مطبخ', 'تفصيل مطابخ', 'جزيرة مطبخ', 'خزائن خشب معاكس'],
    },
  },
];
