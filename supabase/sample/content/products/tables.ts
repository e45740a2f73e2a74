import {
  diningTables,
  officeFurniture,
  studyTables,
  teapoys,
} from '../../drawings/products/tables.ts';
import type { Product } from './product.ts';

export const tableProducts: Product[] = [
  {
    slug: 'dining-table-with-chairs',
    category: 'Dining Tables and Chairs',
    name: 'Dining Tables with Chairs',
    homePosition: 3,
    summary:
      'Solid oak, walnut and teak dining tables for four to sixteen, with chairs to match. Made to the size of your room in Bahrain.',
    drawings: diningTables,
    alternativeCaption: 'A walnut trestle base, which leaves the corners free for knees.',
    detail: 'mortiseAndTenon',
    introduction:
      'Allow 600 mm of table edge for each person and 900 mm between the table and the wall. That makes a table for six about 1,800 mm long, and one for ten about 3,000 mm. We lay out the boards for the top before gluing, and you are welcome to come and see them.',
    points: {
      Top: 'solid oak, walnut or teak, 30 to 50 mm thick, held by wooden buttons so that it can move with the seasons.',
      Base: 'four tapered legs, trestles or a pedestal, mortised and tenoned throughout.',
      Chairs: 'a 460 mm seat in timber, cane or upholstery, with corner blocks under it.',
      Finish:
        'hardwax oil, which you can patch yourself, or lacquer, which stands up better to spills.',
    },
    closing:
      'Tell us the size of the room and how many sit down on an ordinary day and on a feast day. A table takes about three weeks, or four with its chairs.',
    kinds: ['Rectangular tables', 'Round tables', 'Extending tables', 'Chairs and benches'],
    materials: [
      'Solid oak, walnut and teak',
      'Fabric, leather or cane seats',
      'Hardwax oil or lacquer',
    ],
    tags: ['dining table', 'dining chairs', 'solid wood table', 'extending table'],
    arabic: {
      category: 'طاولات الطعام وكراسيها',
      name: 'طاولات طعام مع الكراسي',
      summary:
        'طاولات طعام من خشب البلوط والجوز والساج الطبيعي، لما بين أربعة أشخاص وستة عشر، مع كراسٍ مطابقة. نصنعها على مقاس غرفتك في البحرين.',
      alternativeCaption: 'قاعدة من الجوز بحاملين، تترك الزوايا خالية للركبتين.',
      introduction:
        'احسب لكل شخص 600 مم من حافة الطاولة، واترك 900 مم بينها وبين الجدار. وبذلك يكون طول الطاولة نحو 1800 مم لستة أشخاص، ونحو 3000 مم لعشرة. نرصّ ألواح السطح قبل تغريتها، ويسعدنا أن تزورنا لتراها.',
      points: {
        السطح:
          'من خشب البلوط أو الجوز أو الساج الطبيعي بسماكة من 30 إلى 50 مم، تمسكه مشابك خشبية تسمح بحركته مع الفصول.',
        القاعدة: 'أربع أرجل مسلوبة، أو حاملان، أو عمود أوسط، وكلها معشّقة بالنقر واللسان.',
        الكراسي: 'مقعد بارتفاع 460 مم من الخشب أو الخيزران أو منجّد، تحته دعامات في الزوايا.',
        التشطيب: 'زيت شمعي يمكنك ترميمه بنفسك، أو لكر يتحمل السوائل المنسكبة أكثر.',
      },
      closing:
        'أخبرنا بمقاس الغرفة، وبعدد من يجلسون إلى المائدة في الأيام العادية وفي الأعياد. تستغرق الطاولة نحو ثلاثة أسابيع، أو أربعة مع كراسيها.',
      kinds: ['طاولات مستطيلة', 'طاولات دائرية', 'طاولات قابلة للتمديد', 'كراسٍ ومقاعد طويلة'],
      materials: [
        'خشب البلوط والجوز والساج الطبيعي',
        'مقاعد من القماش أو الجلد أو الخيزران',
        'زيت شمعي أو لكر',
      ],
      tags: ['طاولة طعام', 'كراسي طعام', 'طاولة خشب طبيعي', 'طاولة قابلة للتمديد'],
    },
  },
  {
    slug: 'teapoy',
    category: 'Teapoys',
    name: 'Teapoys and Coffee Tables',
    summary:
      'Teapoys, coffee tables and nesting side tables in teak or walnut for the majlis and the living room. Made in Bahrain.',
    drawings: teapoys,
    alternativeCaption: 'In walnut, with two drawers and splayed legs.',
    detail: 'halving',
    introduction:
      'The teapoy is the table that gets carried to the guest, so it has to be light, steady and untroubled by a hot pot. We make single centre tables and matching sets for a majlis, at 450 mm high for sofas or about 300 mm for floor seating.',
    points: {
      Sizes:
        '900 by 550 mm suits most sofas; side tables start at 400 mm square and can nest in threes.',
      Timber: 'solid teak or walnut, with the rails tenoned into the legs.',
      Ornament: 'a lattice apron, a line of brass inlay, or nothing but the grain.',
      Top: 'a heat-resistant lacquer, or an inset of stone or glass, so that iced glasses leave no rings.',
    },
    closing:
      'Send the height of your seating, the number of tables and a photograph of any furniture they should match. One teapoy takes about two weeks, and a set for a majlis three.',
    kinds: ['Centre tables', 'Nesting tables', 'Majlis sets', 'Tray tables'],
    materials: ['Solid teak and walnut', 'Brass inlay', 'Stone or glass insets'],
    tags: ['teapoy', 'coffee table', 'majlis table', 'side table'],
    arabic: {
      category: 'طاولات الضيافة',
      name: 'طاولات ضيافة وطاولات قهوة',
      summary:
        'طاولات ضيافة وقهوة وطاولات جانبية متداخلة من الساج أو الجوز، للمجلس وغرفة المعيشة. نصنعها في البحرين.',
      alternativeCaption: 'من الجوز، بدرجين وأرجل مائلة.',
      introduction:
        'طاولة الضيافة هي التي تُحمل إلى الضيف، فلا بد أن تكون خفيفة وثابتة ولا تضرها الدلة الساخنة. نصنع طاولات وسط مفردة وأطقمًا متناسقة للمجالس، بارتفاع 450 مم للأرائك أو نحو 300 مم للجلسات الأرضية.',
      points: {
        المقاسات:
          'يناسب مقاس 900 في 550 مم معظم الأرائك، وتبدأ الطاولات الجانبية من مربع ضلعه 400 مم، ويمكن أن تتداخل كل ثلاث منها.',
        الخشب: 'ساج أو جوز طبيعي، وعوارضه معشّقة في الأرجل بالنقر واللسان.',
        الزخرفة: 'حاشية مشبّكة، أو خط مطعّم بالنحاس، أو عروق الخشب وحدها.',
        السطح: 'لكر مقاوم للحرارة، أو حشوة من الحجر أو الزجاج، حتى لا تترك الكؤوس الباردة أثرًا.',
      },
      closing:
        'أرسل ارتفاع جلستك وعدد الطاولات، وصورة لأي أثاث تريد مطابقته. تستغرق الطاولة الواحدة نحو أسبوعين، وطقم المجلس ثلاثة أسابيع.',
      kinds: ['طاولات وسط', 'طاولات متداخلة', 'أطقم مجالس', 'طاولات بصينية'],
      materials: ['خشب الساج والجوز الطبيعي', 'تطعيم بالنحاس', 'حشوات من الحجر أو الزجاج'],
      tags: ['طاولة ضيافة', 'طاولة قهوة', 'طاولة مجلس', 'طاولة جانبية'],
    },
  },
  {
    slug: 'study-tables-bahrain',
    category: 'Study Tables',
    name: 'Study Tables and Home Desks',
    summary:
      'Study tables for children, students and home offices, with drawers, shelves and cable outlets. Made to measure in Bahrain.',
    drawings: studyTables,
    alternativeCaption: 'In ash, with a bookcase that stands on the top.',
    detail: 'dovetail',
    introduction:
      'A study table needs room for an open book beside a laptop, which means a top of at least 1,200 by 600 mm. We make them at 750 mm high for adults. For a child we can fit legs that lengthen in steps, so that one desk lasts through school.',
    points: {
      Top: 'oak or ash with rounded corners, or laminate where pens and glue will be used hard.',
      Drawers: 'three dovetailed boxes on the left or the right, the lowest deep enough for files.',
      Shelves: 'on the wall or standing on the desk, clear of a 27-inch screen.',
      Cables: 'an outlet in the top and a tray beneath it for chargers.',
    },
    closing:
      'Tell us who will use it, how tall they are and which hand they write with, and send a photograph that shows the window. Most study tables are delivered within 2-3 weeks.',
    kinds: ['Children’s desks', 'Desks with bookcases', 'Corner desks', 'Desks for two'],
    materials: ['Oak and ash', 'Laminate tops', 'Water-based lacquer'],
    tags: ['study table', 'home office desk', 'children’s desk', 'writing table'],
    arabic: {
      category: 'طاولات الدراسة',
      name: 'طاولات دراسة ومكاتب منزلية',
      summary:
        'طاولات دراسة للأطفال والطلاب والعمل من المنزل، بأدراج ورفوف ومنافذ للأسلاك. نفصّلها حسب المقاس في البحرين.',
      alternativeCaption: 'من الدردار، بمكتبة تقوم على سطحها.',
      introduction:
        'ينبغي أن تتسع طاولة الدراسة لكتاب مفتوح بجانب حاسوب محمول، أي ألا يقل سطحها عن 1200 في 600 مم. نصنعها للكبار بارتفاع 750 مم. وللطفل يمكننا تركيب أرجل تطول على مراحل، فتكفيه طاولة واحدة طوال سنوات المدرسة.',
      points: {
        السطح: 'بلوط أو دردار بزوايا مدوّرة، أو لامينيت حيث يكثر استعمال الأقلام والصمغ.',
        الأدراج: 'ثلاثة أدراج بتعشيقة غنفارية على اليسار أو اليمين، يتسع السفلي منها للملفات.',
        الرفوف: 'على الجدار أو فوق الطاولة، وتحتها متسع لشاشة مقاسها 27 بوصة.',
        الأسلاك: 'منفذ في السطح، وتحته حامل للشواحن.',
      },
      closing:
        'أخبرنا بمن سيستخدمها وكم طوله وبأي يد يكتب، وأرسل صورة تظهر فيها النافذة. نسلّم معظم طاولات الدراسة في مدة من أسبوعين إلى ثلاثة أسابيع.',
      kinds: ['مكاتب أطفال', 'مكاتب بمكتبات', 'مكاتب زاوية', 'مكاتب لشخصين'],
      materials: ['البلوط والدردار', 'أسطح لامينيت', 'لكر مائي'],
      tags: ['طاولة دراسة', 'مكتب منزلي', 'مكتب أطفال', 'طاولة كتابة'],
    },
  },
  {
    slug: 'office-furniture',
    category: 'Office Furniture',
    name: 'Office Desks and Storage',
    summary:
      'Desks, meeting tables, reception counters and filing walls in matched veneer, made and installed for offices in Bahrain.',
    drawings: officeFurniture,
    alternativeCaption: 'A storage wall in mahogany, with twelve drawers below open shelves.',
    detail: 'dovetail',
    introduction:
      'We furnish a single office or a whole floor, drawing each piece onto your plan so that desks land over the floor boxes and doors clear the cabinets. Veneer for one room is taken from one log, and we record the finish so that later additions match.',
    points: {
      Desks:
        'from 1,400 by 700 mm workstations to 2,400 mm desks with a return and a modesty panel.',
      'Meeting tables': 'made in sections that fit the lift, with power and data under flush lids.',
      Storage: 'lockable drawers sized for A4 or foolscap files, on runners rated for 45 kg.',
      Surfaces:
        'balanced with veneer on both faces, so that they stay flat when the cooling is off at the weekend.',
    },
    closing:
      'Send a floor plan, the number of staff and the building’s rules for deliveries. One office takes 3-4 weeks. Larger orders come in stages, and we can install outside working hours.',
    kinds: ['Executive desks', 'Workstations', 'Meeting tables', 'Filing walls'],
    materials: [
      'Walnut, oak and mahogany veneer',
      'High-pressure laminate',
      'Leather writing panels',
    ],
    tags: ['office desks', 'meeting table', 'reception counter', 'office storage'],
    arabic: {
      category: 'الأثاث المكتبي',
      name: 'مكاتب ووحدات تخزين',
      summary:
        'مكاتب وطاولات اجتماعات وكاونترات استقبال وخزائن ملفات جدارية بقشرة متناسقة، نصنعها ونركّبها للمكاتب في البحرين.',
      alternativeCaption: 'وحدة تخزين جدارية من الماهوجني، باثني عشر درجًا تحت رفوف مفتوحة.',
      introduction:
        'نؤثث مكتبًا واحدًا أو طابقًا كاملًا، ونرسم كل قطعة على مخططك لتقع المكاتب فوق علب التوصيل الأرضية ولا تصطدم الأبواب بالخزائن. نأخذ قشرة الغرفة الواحدة من جذع واحد، ونسجّل التشطيب ليطابقه ما يضاف لاحقًا.',
      points: {
        المكاتب:
          'من محطات عمل بمقاس 1400 في 700 مم إلى مكاتب بطول 2400 مم لها ملحق جانبي وساتر أمامي.',
        'طاولات الاجتماعات':
          'تُصنع أجزاءً يتسع لها المصعد، مع منافذ للكهرباء والبيانات تحت أغطية مستوية.',
        التخزين: 'أدراج بأقفال على مقاس ملفات A4 أو الفولسكاب، على سكك تتحمل 45 كجم.',
        الأسطح: 'مكسوّة بالقشرة من الوجهين، فتبقى مستوية حين يُطفأ التكييف في عطلة الأسبوع.',
      },
      closing:
        'أرسل مخطط الطابق وعدد الموظفين وشروط المبنى لإدخال البضائع. يستغرق المكتب الواحد من ثلاثة إلى أربعة أسابيع. ونسلّم الطلبات الأكبر على مراحل، ويمكننا التركيب خارج ساعات الدوام.',
      kinds: ['مكاتب مديرين', 'محطات عمل', 'طاولات اجتماعات', 'خزائن ملفات جدارية'],
      materials: ['قشرة الجوز والبلوط والماهوجني', 'لامينيت عالي الضغط', 'أسطح كتابة من الجلد'],
      tags: ['مكاتب عمل', 'طاولة اجتماعات', 'كاونتر استقبال', 'تخزين مكتبي'],
    },
  },
];
