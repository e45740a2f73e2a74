import { bookShelves, showcases, televisionCabinets } from '../../drawings/products/living-room.ts';
import type { Product } from './product.ts';

export const livingRoomProducts: Product[] = [
  {
    slug: 'tv-cabinets-bahrain',
    category: 'TV Cabinets',
    name: 'TV Cabinets and Media Walls',
    homePosition: 8,
    summary:
      'Low TV cabinets and full media walls with hidden cable runs and ventilated shelves, made to fit your screen in Bahrain.',
    drawings: televisionCabinets,
    alternativeCaption: 'A full media wall, with the cables hidden behind oak slats.',
    detail: 'housing',
    introduction:
      'We start from the screen and the sofa. The middle of the picture should be near your seated eye level, about 1,050 mm from the floor, and the cabinet looks settled when it is at least 300 mm wider than the television. The rest is about hiding boxes and wires.',
    points: {
      Cables: 'a channel behind a removable back, with brush outlets on every shelf.',
      Heat: 'slots above and below receivers and consoles, so that they can run with the doors shut.',
      Doors:
        'cane or speaker cloth lets sound and remote controls through; slatted and flush fronts are also made.',
      Fixing: 'on legs, on a plinth, or hung from a steel rail bolted to the blockwork.',
    },
    closing:
      'Tell us the model of the television, list the equipment that goes with it and photograph the wall with its sockets. A low cabinet takes 2-3 weeks and a whole wall about four.',
    kinds: ['Low cabinets', 'Floating units', 'Media walls', 'Corner units'],
    materials: ['Teak, oak and walnut', 'Cane and speaker cloth', 'Matt lacquer'],
    tags: ['TV cabinet', 'media wall', 'floating TV unit', 'cable management'],
    arabic: {
      category: 'وحدات التلفزيون',
      name: 'وحدات تلفزيون أرضية وجدارية',
      summary:
        'وحدات تلفزيون منخفضة وأخرى بعرض الجدار، بمسارات مخفية للأسلاك ورفوف مهوّاة، نصنعها على مقاس شاشتك في البحرين.',
      alternativeCaption: 'وحدة بعرض الجدار، تختفي أسلاكها خلف شرائح البلوط.',
      introduction:
        'نبدأ من الشاشة والأريكة. ينبغي أن يكون منتصف الصورة قريبًا من مستوى عينيك وأنت جالس، أي على نحو 1050 مم من الأرض، وتبدو الوحدة متوازنة حين تكون أعرض من التلفزيون بمقدار 300 مم على الأقل. وما يبقى بعد ذلك هو إخفاء الأجهزة والأسلاك.',
      points: {
        الأسلاك: 'مجرى خلف ظهر قابل للفك، مع منافذ بفرشاة عند كل رف.',
        الحرارة: 'فتحات فوق أجهزة الاستقبال والألعاب وتحتها، لتعمل والأبواب مغلقة.',
        الأبواب:
          'الخيزران وقماش السماعات يمرّران الصوت وإشارة جهاز التحكم، ونصنع أيضًا واجهات مستوية أو بشرائح.',
        التثبيت: 'على أرجل، أو على قاعدة، أو بالتعليق على سكة فولاذية مثبّتة في الطابوق.',
      },
      closing:
        'أخبرنا بطراز التلفزيون والأجهزة الملحقة به، وصوّر الجدار بمقابسه. تستغرق الوحدة المنخفضة من أسبوعين إلى ثلاثة أسابيع، والجدار الكامل نحو أربعة.',
      kinds: ['وحدات منخفضة', 'وحدات معلّقة', 'وحدات بعرض الجدار', 'وحدات زاوية'],
      materials: ['الساج والبلوط والجوز', 'خيزران وقماش سماعات', 'لكر مطفأ'],
      tags: ['وحدة تلفزيون', 'جدار تلفزيون', 'وحدة تلفزيون معلّقة', 'تنظيم الأسلاك'],
    },
  },
  {
    slug: 'showcases',
    category: 'Showcases',
    name: 'Glazed Showcases',
    summary:
      'Glazed display cabinets with lighting, locks and dust seals, for homes, offices and shops. Made to measure in Bahrain.',
    drawings: showcases,
    alternativeCaption: 'A three-door showcase in blue paint, over drawers for table linen.',
    detail: 'frameAndPanel',
    introduction:
      'A showcase should keep the dust out and let the eye in. We use slim hardwood frames, toughened glass and a pale interior, so that china, silver, coffee pots or models stand clear of their background. Most are 350 to 450 mm deep, with closed cupboards below.',
    points: {
      Doors:
        'mortised and tenoned frames that close on a brush seal, which matters when the shamal blows.',
      Shelves:
        'timber with a groove for standing plates, or 8 mm glass so that light reaches the bottom.',
      Lighting: 'LED strips behind the front frame, cool enough for paper and textiles.',
      Security: 'flush locks on one key, and a bracket that ties the cabinet to the wall.',
    },
    closing:
      'Photograph what you mean to display, and give us the height of the tallest piece and the weight of the heaviest. Allow 3-4 weeks, since toughened glass is ordered to size and cannot be cut afterwards.',
    kinds: ['China cabinets', 'Wall-hung cases', 'Shop counters', 'Collectors’ cabinets'],
    materials: ['Mahogany, oak and walnut', 'Toughened glass', 'Painted finishes'],
    tags: ['display cabinet', 'glass showcase', 'china cabinet', 'shop display'],
    arabic: {
      category: 'خزائن العرض',
      name: 'خزائن عرض زجاجية',
      summary:
        'خزائن عرض زجاجية بإضاءة وأقفال وعوازل للغبار، للمنازل والمكاتب والمحلات. نفصّلها حسب المقاس في البحرين.',
      alternativeCaption: 'خزانة عرض زرقاء بثلاثة أبواب، تحتها أدراج لمفارش المائدة.',
      introduction:
        'خزانة العرض الجيدة تحجب الغبار ولا تحجب النظر. نستخدم إطارات رفيعة من الخشب الصلب وزجاجًا مقسّى ولونًا داخليًا فاتحًا، ليبرز الخزف والفضيات والدلال والمجسمات عن خلفيتها. ويتراوح عمق معظمها بين 350 و450 مم، مع خزائن مغلقة في الأسفل.',
      points: {
        الأبواب:
          'إطارات معشّقة بالنقر واللسان تنغلق على عازل بفرشاة، تظهر فائدته حين تهب رياح الشمال.',
        الرفوف: 'من الخشب بمجرى لإسناد الصحون، أو من زجاج بسماكة 8 مم ليصل الضوء إلى الأسفل.',
        الإضاءة: 'شرائط LED خلف الإطار الأمامي، لا تضر حرارتها الورق ولا المنسوجات.',
        الأمان: 'أقفال غاطسة بمفتاح واحد، وزاوية تثبّت الخزانة في الجدار.',
      },
      closing:
        'صوّر ما تنوي عرضه، وأعطنا ارتفاع أطول قطعة ووزن أثقلها. يستغرق العمل من ثلاثة إلى أربعة أسابيع، لأن الزجاج المقسّى يُطلب بالمقاس ولا يمكن قصّه بعد ذلك.',
      kinds: ['خزائن للخزف', 'خزائن عرض معلّقة', 'كاونترات محلات', 'خزائن للمقتنيات'],
      materials: ['الماهوجني والبلوط والجوز', 'زجاج مقسّى', 'تشطيبات مدهونة'],
      tags: ['خزانة عرض', 'فترينة زجاجية', 'خزانة خزف', 'عرض للمحلات'],
    },
  },
  {
    slug: 'book-shelves',
    category: 'Book Shelves',
    name: 'Fitted and Freestanding Book Shelves',
    homePosition: 7,
    summary:
      'Book shelves and library walls with short spans and housed joints that stay straight under load. Built and fitted in Bahrain.',
    drawings: bookShelves,
    alternativeCaption: 'Walnut bays that step down to follow a staircase.',
    detail: 'housing',
    introduction:
      'A metre of books weighs 20 to 30 kg, and a thin shelf gives way to that slowly but for good. We keep spans under 800 mm and make shelves 25 to 30 mm thick, in solid timber or in veneered plywood with a deep hardwood lip.',
    points: {
      Sizes: '220 mm deep for novels, 320 mm for art books and box files.',
      Joints:
        'fixed shelves are housed into the uprights; adjustable ones rest on brass pins in sleeved holes.',
      Backs:
        'sealed on both faces and held off the wall, because paper draws damp from warm blockwork.',
      Base: 'drawers or cupboards, which lift the lowest books clear of the mop. Every tall unit is anchored to the wall.',
    },
    closing:
      'Send the size of the wall and roughly how many metres of books you have, then add a fifth for those still to come. One bookcase takes about two weeks, and a library wall four.',
    kinds: ['Library walls', 'Alcove shelves', 'Under-stair bookcases', 'Floating shelves'],
    materials: ['Solid oak and walnut', 'Veneered plywood', 'Oil, lacquer or paint'],
    tags: ['book shelves', 'home library', 'fitted bookcase', 'alcove shelving'],
    arabic: {
      category: 'رفوف الكتب',
      name: 'رفوف كتب مدمجة ومستقلة',
      summary:
        'رفوف كتب ومكتبات جدارية بمسافات قصيرة بين القوائم وتعشيقات تُبقيها مستقيمة تحت الحمل. نصنعها ونركّبها في البحرين.',
      alternativeCaption: 'أقسام من الجوز تتدرج مع ميل السلّم.',
      introduction:
        'يزن المتر الواحد من الكتب من 20 إلى 30 كجم، والرف الرقيق يتقوّس تحت هذا الوزن ببطء ثم لا يستقيم. لذلك نُبقي المسافة بين القوائم دون 800 مم، ونصنع الرفوف بسماكة من 25 إلى 30 مم، من الخشب الطبيعي أو من خشب معاكس مكسوّ بالقشرة وله حافة عريضة من الخشب الصلب.',
      points: {
        المقاسات: 'عمق 220 مم للروايات، و320 مم لكتب الفنون وصناديق الملفات.',
        التعشيقات:
          'تُبيَّت الرفوف الثابتة في القوائم، وترتكز المتحركة على مسامير نحاسية في ثقوب مبطّنة.',
        الظهر: 'معزول من وجهيه ومُبعَد عن الجدار، لأن الورق يمتص الرطوبة من الطابوق الدافئ.',
        القاعدة:
          'أدراج أو خزائن ترفع الكتب السفلية بعيدًا عن الممسحة. ونثبّت كل وحدة عالية في الجدار.',
      },
      closing:
        'أرسل مقاس الجدار وطول ما لديك من كتب بالأمتار تقريبًا، وزد عليه الخُمس لما ستقتنيه لاحقًا. تستغرق المكتبة الواحدة نحو أسبوعين، والمكتبة الجدارية أربعة أسابيع.',
      kinds: ['مكتبات جدارية', 'رفوف لتجاويف الجدران', 'مكتبات تحت السلّم', 'رفوف معلّقة'],
      materials: ['خشب البلوط والجوز الطبيعي', 'خشب معاكس مكسوّ بالقشرة', 'زيت أو لكر أو دهان'],
      tags: ['رفوف كتب', 'مكتبة منزلية', 'مكتبة مدمجة', 'رفوف داخل الجدار'],
    },
  },
];
