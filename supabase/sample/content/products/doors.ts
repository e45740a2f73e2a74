import { middleEasternDoors, modernDoors, westernDoors } from '../../drawings/products/doors.ts';
import type { Product } from './product.ts';

export const doorProducts: Product[] = [
  {
    slug: 'western-doors',
    category: 'Western Doors',
    name: 'Panelled Western Doors',
    summary:
      'Four-panel, six-panel and glazed hardwood doors with frames, architraves and fanlights, made and hung in Bahrain.',
    drawings: westernDoors,
    alternativeCaption: 'Painted and half glazed, to bring daylight into a hall.',
    detail: 'frameAndPanel',
    introduction:
      'These are doors in the Georgian and Victorian manner: stiles and rails of solid hardwood around raised panels. The pattern has lasted because the panels are free to swell and shrink while the door keeps its size, which is what you need with humid air on one side and cooled air on the other.',
    points: {
      Timber: 'African mahogany or oak for polishing, meranti for painting.',
      Thickness:
        '44 mm indoors and 54 mm at an entrance, hung on three or four ball-bearing hinges.',
      Joints: 'wedged mortises and tenons, with the mouldings worked on the frame itself.',
      Finish: 'sealed on all six faces, including the bottom edge, where damp usually gets in.',
    },
    closing:
      'Send the width and height of each opening, the thickness of the wall and the way each door should swing. If you want an old door matched, add a close photograph of its moulding. Allow 3-4 weeks, frames included.',
    kinds: [
      'Four-panel and six-panel doors',
      'Half-glazed doors',
      'Double entrance doors',
      'Fanlights and architraves',
    ],
    materials: ['Mahogany, oak and meranti', 'Clear or etched glass', 'Brass ironmongery'],
    tags: ['panelled doors', 'classic doors', 'hardwood doors', 'entrance doors'],
    arabic: {
      category: 'الأبواب الغربية',
      name: 'أبواب غربية بحشوات',
      summary:
        'أبواب من الخشب الصلب بأربع حشوات أو ست أو بزجاج، مع إطاراتها وبراويزها ونوافذها العلوية. نصنعها ونركّبها في البحرين.',
      alternativeCaption: 'باب مدهون نصفه زجاج، ليدخل ضوء النهار إلى الردهة.',
      introduction:
        'أبواب على الطرازين الجورجي والفيكتوري: قوائم وعوارض من الخشب الصلب المصمت تحيط بحشوات بارزة. وقد دام هذا التصميم لأن الحشوات تتمدد وتنكمش بحرّية بينما يحتفظ الباب بمقاسه، وهذا ما تحتاج إليه حين يكون الهواء رطبًا في جهة ومكيَّفًا في الأخرى.',
      points: {
        الخشب: 'الماهوجني الأفريقي أو البلوط للتلميع، والميرانتي للدهان.',
        السماكة: '44 مم للأبواب الداخلية و54 مم للمداخل، على ثلاث أو أربع مفصلات بمحامل كروية.',
        التعشيقات: 'نقر ولسان مشدود بالأسافين، والحليات محفورة في الإطار نفسه.',
        التشطيب: 'معزول من أوجهه الستة، ومنها الحافة السفلية التي تتسرب منها الرطوبة عادةً.',
      },
      closing:
        'أرسل عرض كل فتحة وارتفاعها، وسماكة الجدار، واتجاه فتح كل باب. وإن أردت مطابقة باب قديم فأرفق صورة قريبة لحلياته. يستغرق العمل من ثلاثة إلى أربعة أسابيع، مع الإطارات.',
      kinds: [
        'أبواب بأربع حشوات أو ست',
        'أبواب نصف زجاجية',
        'أبواب مداخل بدرفتين',
        'نوافذ علوية وبراويز',
      ],
      materials: [
        'الماهوجني والبلوط والميرانتي',
        'زجاج شفاف أو منقوش',
        'إكسسوارات من النحاس الأصفر',
      ],
      tags: ['أبواب بحشوات', 'أبواب كلاسيكية', 'أبواب خشب صلب', 'أبواب مداخل'],
    },
  },
  {
    slug: 'middle-eastern-doors',
    category: 'Middle Eastern Doors',
    name: 'Carved and Studded Gulf Doors',
    homePosition: 4,
    summary:
      'Teak entrance and majlis doors with brass studs, carved frames and mashrabiya lattice, in the Gulf tradition. Made in Bahrain.',
    drawings: middleEasternDoors,
    alternativeCaption: 'Walnut doors for a majlis, with star lattice in the upper panels.',
    detail: 'halving',
    introduction:
      'The old doors of Muharraq and Manama are pairs of teak leaves, boarded and studded, that close against a carved centre post. We follow that construction and add what a cooled house needs: weather seals, concealed bolts and a modern lock behind the brass.',
    points: {
      Leaves: 'teak boards on heavy ledges, 55 to 70 mm thick overall and up to 3,000 mm tall.',
      Carving: 'rosettes, rope borders and geometric bands, drawn full size for you to approve.',
      Lattice: 'halved bars in star patterns, left open or backed with clear or coloured glass.',
      Brass: 'solid studs and ring pulls, which darken in sea air but do not rust.',
    },
    closing:
      'Send the size of the opening, say which way it faces and whether it is shaded, and include pictures of any pattern you have in mind. A studded pair takes about four weeks; we quote the time for deep carving separately.',
    kinds: ['Studded entrance doors', 'Majlis doors', 'Arched doorways', 'Courtyard gates'],
    materials: ['Teak and walnut', 'Solid brass studs', 'Exterior oil'],
    tags: ['Arabic doors', 'carved doors', 'mashrabiya', 'studded teak doors'],
    arabic: {
      category: 'الأبواب الشرقية',
      name: 'أبواب خليجية منقوشة ومرصّعة',
      summary:
        'أبواب مداخل ومجالس من الساج بمسامير نحاسية وإطارات منقوشة ومشربيات، على الطراز الخليجي. نصنعها في البحرين.',
      alternativeCaption: 'باب مجلس من الجوز، بمشربية نجمية في حشواته العليا.',
      introduction:
        'أبواب المحرق والمنامة القديمة درفتان من ألواح الساج المرصّعة بالمسامير، تنغلقان على قائم أوسط منقوش. نتبع الصنعة نفسها ونضيف ما يحتاج إليه البيت المكيَّف: عوازل للهواء، ومزاليج مخفية، وقفلًا حديثًا خلف النحاس.',
      points: {
        الدرف: 'ألواح ساج على عوارض متينة، بسماكة كلية من 55 إلى 70 مم وارتفاع يصل إلى 3000 مم.',
        النقش: 'وريدات وحواشٍ مجدولة وأشرطة هندسية، نرسمها بالحجم الطبيعي لتعتمدها.',
        المشربية:
          'قضبان معشّقة نصفًا على نصف في أشكال نجمية، تُترك مفتوحة أو يوضع خلفها زجاج شفاف أو ملوّن.',
        النحاس: 'مسامير وحلقات مصمتة، يغمق لونها في هواء البحر ولا تصدأ.',
      },
      closing:
        'أرسل مقاس الفتحة، واذكر الجهة التي تطل عليها وهل هي مظللة، وأرفق صورًا لأي نقش تفكر فيه. يستغرق الباب المرصّع ذو الدرفتين نحو أربعة أسابيع، أما الحفر العميق فنحدد مدته على حدة.',
      kinds: ['أبواب مداخل مرصّعة بالمسامير', 'أبواب مجالس', 'مداخل مقوّسة', 'بوابات أفنية'],
      materials: ['الساج والجوز', 'مسامير من النحاس الأصفر المصمت', 'زيت للاستخدام الخارجي'],
      tags: ['أبواب عربية', 'أبواب منقوشة', 'مشربية', 'أبواب ساج بمسامير'],
    },
  },
  {
    slug: 'modern-design-doors',
    category: 'Modern Design Doors',
    name: 'Flush and Pivot Doors',
    summary:
      'Flush, slatted and pivot doors in matched veneer with concealed hinges, made to full ceiling height in Bahrain.',
    drawings: modernDoors,
    alternativeCaption: 'Ash boards laid across the leaf, with a glazed sidelight.',
    detail: 'tongueAndGroove',
    introduction:
      'A plain door has no moulding to hide behind, so it must be flat and its gaps must be even. We build ours on a laminated timber core, with steel stiffeners in leaves over 2,400 mm, and lay the veneer in sequence so that the doors along a corridor match.',
    points: {
      'Hinged doors': 'up to 1,000 mm wide, on concealed hinges with a magnetic latch.',
      'Pivot doors': 'up to 1,500 by 3,000 mm, turning on a floor bearing that carries the weight.',
      Faces:
        'walnut, oak or ash, left plain, grooved or slatted. Dark finishes need shade outdoors.',
      Seals: 'a strip that drops as the door shuts, keeping cool air in and dust out.',
    },
    closing:
      'Send the opening sizes or your architect’s door schedule. Talk to us before plastering if you want hidden frames, since they go in first. Doors take 3-4 weeks from the final measure.',
    kinds: ['Flush doors', 'Pivot entrance doors', 'Pocket doors', 'Doors hidden in panelling'],
    materials: ['Walnut, oak and ash veneer', 'Matt lacquer', 'Brass or black handles'],
    tags: ['modern doors', 'pivot door', 'flush doors', 'concealed hinges'],
    arabic: {
      category: 'الأبواب العصرية',
      name: 'أبواب مستوية ومحورية',
      summary:
        'أبواب مستوية ومحورية وأبواب بشرائح، بقشرة متناسقة ومفصلات مخفية، نصنعها في البحرين بارتفاع يبلغ السقف.',
      alternativeCaption: 'ألواح دردار بعرض الدرفة، مع نافذة زجاجية جانبية.',
      introduction:
        'ليس في الباب الأملس حليات تخفي عيوبه، فلا بد أن يكون مستويًا وأن تتساوى الفراغات حوله. نصنع أبوابنا على قلب من طبقات الخشب، وندعم بالفولاذ الدرف التي تتجاوز 2400 مم، ونرصّ القشرة بالتتابع لتتناسق أبواب الممر الواحد.',
      points: {
        'الأبواب المفصلية': 'بعرض يصل إلى 1000 مم، على مفصلات مخفية وبلسان قفل مغناطيسي.',
        'الأبواب المحورية': 'بمقاس يصل إلى 1500 في 3000 مم، تدور على محور أرضي يحمل وزنها.',
        الأوجه:
          'من الجوز أو البلوط أو الدردار، ملساء أو محزّزة أو بشرائح. وتحتاج التشطيبات الداكنة إلى الظل في الخارج.',
        العزل: 'شريط ينزل عند إغلاق الباب، فيحفظ الهواء البارد ويمنع الغبار.',
      },
      closing:
        'أرسل مقاسات الفتحات أو جدول الأبواب الذي أعدّه مهندسك. وإن أردت إطارات مخفية فتواصل معنا قبل اللياسة، لأنها تُركَّب أولًا. تستغرق الأبواب من ثلاثة إلى أربعة أسابيع بعد رفع المقاسات النهائية.',
      kinds: [
        'أبواب مستوية',
        'أبواب مداخل محورية',
        'أبواب تنزلق داخل الجدار',
        'أبواب مخفية في التكسيات',
      ],
      materials: ['قشرة الجوز والبلوط والدردار', 'لكر مطفأ', 'مقابض نحاسية أو سوداء'],
      tags: ['أبواب عصرية', 'باب محوري', 'أبواب مستوية', 'مفصلات مخفية'],
    },
  },
];
