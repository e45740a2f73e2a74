import {
  bedroomFurniture,
  dressingTables,
  walkInClosets,
  wardrobes,
} from '../../drawings/products/bedroom.ts';
import type { Product } from './product.ts';

export const bedroomProducts: Product[] = [
  {
    slug: 'wardrobes',
    category: 'Wardrobes',
    name: 'Fitted Wardrobes',
    homePosition: 2,
    summary:
      'Hinged and sliding wardrobes built to your wall in oak, walnut or a painted finish. Measured, made and fitted in Bahrain.',
    drawings: wardrobes,
    alternativeCaption:
      'Three sliding doors in walnut, for a room with no space for doors to swing.',
    detail: 'dovetail',
    introduction:
      'We build wardrobes from floor to ceiling and scribe them to the wall, so there is no ledge on top for dust. The inside is planned around what you own: thobes and abayas need about 1,600 mm of clear hanging, while shirts can go on two rails, one above the other.',
    points: {
      Carcass: '18 mm moisture-resistant plywood, edged on all four sides.',
      Doors:
        'framed oak or walnut, flush veneer or paint, up to 600 mm wide on hinges and 1,200 mm on runners.',
      Depth: '600 mm with hinged doors, 680 mm with sliding ones.',
      Ventilation:
        'a gap behind the back panel, so that an outside wall cannot pass damp to your clothes.',
    },
    closing:
      'Send the width and height of the wall and a photograph that shows the sockets and the air conditioner. Most wardrobes take 2-4 weeks from the approved drawing, and a day to fit.',
    kinds: ['Hinged wardrobes', 'Sliding wardrobes', 'Corner wardrobes', 'Overhead cupboards'],
    materials: ['Oak and walnut veneer', 'Sprayed paint', 'Mirror and reeded glass'],
    tags: ['fitted wardrobes', 'sliding doors', 'bedroom storage', 'made to measure'],
    arabic: {
      category: 'خزائن الملابس',
      name: 'خزائن ملابس مدمجة',
      summary:
        'خزائن ملابس بأبواب مفصلية أو منزلقة، تُفصَّل على جدارك من البلوط أو الجوز أو بتشطيب مدهون. نقيسها ونصنعها ونركّبها في البحرين.',
      alternativeCaption: 'ثلاثة أبواب منزلقة من الجوز، لغرفة لا تتسع لفتح الأبواب المفصلية.',
      introduction:
        'نصنع الخزائن من الأرض إلى السقف ونطابق حوافها مع الجدار، فلا يبقى فوقها سطح يجمع الغبار. ونقسّم داخلها بحسب ملابسك: فالثياب والعباءات تحتاج إلى ارتفاع تعليق صافٍ يبلغ نحو 1600 مم، أما القمصان فتُعلَّق على قضيبين أحدهما فوق الآخر.',
      points: {
        الهيكل: 'خشب معاكس مقاوم للرطوبة بسماكة 18 مم، مغلّف الحواف من جهاته الأربع.',
        الأبواب:
          'بإطار من البلوط أو الجوز، أو مستوية بقشرة أو دهان، بعرض يصل إلى 600 مم على المفصلات و1200 مم على السكك.',
        العمق: '600 مم مع الأبواب المفصلية، و680 مم مع المنزلقة.',
        التهوية: 'فراغ خلف لوح الظهر، حتى لا تصل رطوبة الجدار الخارجي إلى ملابسك.',
      },
      closing:
        'أرسل عرض الجدار وارتفاعه، وصورة تظهر فيها المقابس والمكيّف. تستغرق معظم الخزائن من أسبوعين إلى أربعة أسابيع بعد اعتماد المخطط، ويومًا واحدًا للتركيب.',
      kinds: ['خزائن بأبواب مفصلية', 'خزائن بأبواب منزلقة', 'خزائن زاوية', 'خزائن علوية'],
      materials: ['قشرة البلوط والجوز', 'دهان بالرش', 'مرايا وزجاج مضلّع'],
      tags: ['خزائن مدمجة', 'أبواب منزلقة', 'تخزين لغرف النوم', 'تفصيل حسب المقاس'],
    },
  },
  {
    slug: 'walk-in-closets-bahrain',
    category: 'Walk-in Closets',
    name: 'Walk-in Closets and Dressing Rooms',
    summary:
      'Walk-in closets planned around your clothes, with lit rails, shoe shelves and lined drawers. Designed and fitted in Bahrain.',
    drawings: walkInClosets,
    alternativeCaption: 'In walnut, with twelve small drawers and a glazed cupboard for bags.',
    detail: 'housing',
    introduction:
      'A spare room or a deep alcove can become a closet where everything is in view. A single run needs a space 1,500 mm wide; for rails on both sides, allow 2,100 mm so that a drawer can open with you standing in front of it.',
    points: {
      Bays: 'no wider than 1,100 mm, which keeps a loaded rail straight.',
      Drawers:
        'dovetailed boxes on full-extension runners, with lined trays for watches and cufflinks.',
      Light: 'warm LED strips let into the uprights, switched by a sensor.',
      Air: 'open fronts and slatted shoe shelves keep cooled air moving, which discourages mildew. Glass doors can keep dust off the things you seldom wear.',
    },
    closing:
      'Send a sketch of the room with its door and window marked, and a rough count of long garments, short garments and pairs of shoes. Allow about four weeks in the workshop and two or three days on site.',
    kinds: ['U-shaped closets', 'Galley closets', 'Island drawer units', 'Shoe walls'],
    materials: ['Ash, oak and walnut', 'Clear or bronze glass', 'Brass hanging rails'],
    tags: ['walk-in closet', 'dressing room', 'shoe storage', 'closet lighting'],
    arabic: {
      category: 'غرف الملابس',
      name: 'غرف ملابس وغرف تبديل',
      summary:
        'غرف ملابس مصممة بحسب ملابسك، بقضبان تعليق مضاءة ورفوف للأحذية وأدراج مبطّنة. نصممها ونركّبها في البحرين.',
      alternativeCaption: 'من الجوز، باثني عشر درجًا صغيرًا وخزانة زجاجية للحقائب.',
      introduction:
        'يمكن أن تتحول غرفة فائضة أو تجويف عميق في الجدار إلى غرفة ملابس ترى فيها كل شيء أمامك. يحتاج الصف الواحد إلى مساحة عرضها 1500 مم، أما للتعليق على الجانبين فاحسب 2100 مم، حتى ينفتح الدرج وأنت واقف أمامه.',
      points: {
        الأقسام: 'لا يزيد عرضها على 1100 مم، فيبقى قضيب التعليق مستقيمًا وهو محمّل.',
        الأدراج:
          'صناديق بتعشيقة غنفارية على سكك تنفتح بالكامل، مع صوانٍ مبطّنة للساعات وأزرار الأكمام.',
        الإضاءة: 'شرائط LED دافئة غائرة في القوائم، تعمل بحسّاس.',
        التهوية:
          'الواجهات المفتوحة ورفوف الأحذية ذات الشرائح تُبقي الهواء المكيَّف متحركًا، فتحدّ من العفن. ويمكن أن تحمي الأبواب الزجاجية من الغبار ما لا تلبسه إلا نادرًا.',
      },
      closing:
        'أرسل رسمًا مبسطًا للغرفة يبيّن بابها ونافذتها، وعددًا تقريبيًا للملابس الطويلة والقصيرة وأزواج الأحذية. يستغرق العمل نحو أربعة أسابيع في الورشة، ويومين أو ثلاثة في الموقع.',
      kinds: [
        'غرف ملابس بثلاثة جوانب',
        'غرف ملابس بصفين متقابلين',
        'جزر وسطية بأدراج',
        'جدران للأحذية',
      ],
      materials: ['الدردار والبلوط والجوز', 'زجاج شفاف أو برونزي', 'قضبان تعليق من النحاس الأصفر'],
      tags: ['غرفة ملابس', 'غرفة تبديل', 'تخزين الأحذية', 'إضاءة الخزائن'],
    },
  },
  {
    slug: 'bedroom-furniture',
    category: 'Bedroom Furniture',
    name: 'Beds and Bedside Tables',
    homePosition: 6,
    summary:
      'Solid timber beds, headboards, bedside tables and chests, made as a matching set to suit your mattress. Built in Bahrain.',
    drawings: bedroomFurniture,
    alternativeCaption: 'The same frame in oak, with a slatted headboard.',
    detail: 'mortiseAndTenon',
    introduction:
      'We make the bed, the bedside tables and the chest from one parcel of timber, so that colour and grain agree across the room. Mattress sizes differ between makers, and we build the frame to the one you have rather than to a name such as king or queen.',
    points: {
      Frame:
        'solid walnut, oak or ash, with tenoned ends and bolted side rails that come apart for a move.',
      Base: 'beech slats on a centre beam, spaced to let the mattress air in humid months.',
      Headboard: 'woven cane, slats, a plain panel or upholstery in your fabric.',
      Storage: 'drawers below the rails, or a base that lifts on gas struts.',
    },
    closing:
      'Give us the length, width and thickness of the mattress, and tell us if the stairs or the lift are tight. A bed with two bedside tables is usually ready in 3-4 weeks, and we assemble it in the room.',
    kinds: ['Double and single beds', 'Storage beds', 'Bedside tables', 'Chests of drawers'],
    materials: ['Solid walnut, oak and ash', 'Woven cane', 'Hardwax oil or satin lacquer'],
    tags: ['wooden beds', 'headboards', 'bedside tables', 'bedroom sets'],
    arabic: {
      category: 'أثاث غرف النوم',
      name: 'أسرّة وطاولات جانبية',
      summary:
        'أسرّة وألواح رأس وطاولات جانبية وخزائن أدراج من الخشب الطبيعي، في طقم متناسق على مقاس مرتبتك. نصنعها في البحرين.',
      alternativeCaption: 'الهيكل نفسه من البلوط، بلوح رأس من الشرائح.',
      introduction:
        'نصنع السرير والطاولتين الجانبيتين وخزانة الأدراج من دفعة خشب واحدة، ليتناسق اللون والعروق في الغرفة كلها. ولأن مقاسات المراتب تختلف من مصنع إلى آخر، نفصّل الهيكل على مرتبتك أنت، لا على تسمية مثل «كينج» أو «كوين».',
      points: {
        الهيكل:
          'من خشب الجوز أو البلوط أو الدردار الطبيعي، بطرفين معشّقين بالنقر واللسان وجانبين مثبّتين بالبراغي يُفكّان عند النقل.',
        القاعدة: 'شرائح من الزان على عارضة وسطى، بينها فراغات لتهوية المرتبة في أشهر الرطوبة.',
        'لوح الرأس': 'خيزران منسوج، أو شرائح، أو لوح أملس، أو تنجيد بالقماش الذي تختاره.',
        التخزين: 'أدراج تحت الجانبين، أو قاعدة ترتفع بمكابس غازية.',
      },
      closing:
        'أعطنا طول المرتبة وعرضها وسماكتها، وأخبرنا إن كان السلّم أو المصعد ضيقًا. يجهز السرير مع طاولتين جانبيتين عادةً في مدة من ثلاثة إلى أربعة أسابيع، ونجمّعه داخل الغرفة.',
      kinds: ['أسرّة مزدوجة ومفردة', 'أسرّة بمساحة تخزين', 'طاولات جانبية', 'خزائن أدراج'],
      materials: ['خشب الجوز والبلوط والدردار الطبيعي', 'خيزران منسوج', 'زيت شمعي أو لكر نصف لامع'],
      tags: ['أسرّة خشبية', 'ألواح رأس السرير', 'طاولات جانبية للسرير', 'أطقم غرف نوم'],
    },
  },
  {
    slug: 'dressing-table',
    category: 'Dressing Tables',
    name: 'Dressing Tables with Mirrors',
    summary:
      'Dressing tables with round or folding mirrors, divided drawers and a matching stool, made to your size in Bahrain.',
    drawings: dressingTables,
    alternativeCaption: 'Painted green, with side mirrors that fold in to show your profile.',
    detail: 'dovetail',
    introduction:
      'A dressing table works when the small things have a place and the light falls on your face. Ours stand 760 mm high and from 900 to 1,500 mm wide, on legs or hung from the wall, with a stool that slides fully underneath.',
    points: {
      Drawers:
        'a shallow centre drawer with removable dividers, and side drawers deep enough for bottles to stand.',
      Top: 'sealed with two-pack lacquer, or covered in glass, because perfume and nail varnish remover lift an oil finish.',
      Mirror:
        'round, arched or in three hinged parts, with sealed edges to slow the black spotting that damp air causes.',
      Power: 'a socket inside one drawer for a hairdryer, if you want it.',
    },
    closing:
      'Send the width you can spare, a photograph of the wall and the height of your tallest bottle. The table, mirror and stool take 2-3 weeks together.',
    kinds: [
      'Freestanding tables',
      'Wall-hung vanities',
      'Three-part mirrors',
      'Upholstered stools',
    ],
    materials: ['Teak, walnut and oak', 'Painted tulipwood', 'Toughened glass tops'],
    tags: ['dressing table', 'vanity table', 'mirror', 'jewellery drawers'],
    arabic: {
      category: 'التسريحات',
      name: 'تسريحات بمرايا',
      summary:
        'تسريحات بمرايا دائرية أو قابلة للطي وأدراج مقسّمة ومقعد مطابق، نصنعها بالمقاس الذي تريده في البحرين.',
      alternativeCaption: 'بدهان أخضر، مع مرآتين جانبيتين تنطويان لرؤية الوجه من الجانب.',
      introduction:
        'التسريحة العملية هي التي تجد فيها الأغراض الصغيرة مكانها ويقع فيها الضوء على الوجه. نصنعها بارتفاع 760 مم وعرض من 900 إلى 1500 مم، على أرجل أو معلّقة على الجدار، مع مقعد يدخل تحتها بالكامل.',
      points: {
        الأدراج: 'درج أوسط قليل العمق بفواصل تُرفع، وأدراج جانبية تتسع للعبوات وهي قائمة.',
        السطح:
          'محميّ بلكر ثنائي المكوّن أو مغطى بالزجاج، لأن العطر ومزيل طلاء الأظافر يُتلفان التشطيب الزيتي.',
        المرآة:
          'دائرية أو مقوّسة أو من ثلاثة أجزاء مفصلية، بحواف معزولة تؤخّر ظهور البقع السوداء التي تسببها الرطوبة.',
        الكهرباء: 'مقبس لمجفف الشعر داخل أحد الأدراج، حسب الطلب.',
      },
      closing:
        'أرسل العرض المتاح، وصورة للجدار، وارتفاع أطول عبوة لديك. تستغرق التسريحة مع المرآة والمقعد من أسبوعين إلى ثلاثة أسابيع.',
      kinds: ['تسريحات بأرجل', 'تسريحات معلّقة', 'مرايا ثلاثية', 'مقاعد منجّدة'],
      materials: ['الساج والجوز والبلوط', 'خشب التوليب المدهون', 'أسطح من الزجاج المقسّى'],
      tags: ['تسريحة', 'طاولة زينة', 'مرآة', 'أدراج مجوهرات'],
    },
  },
];
