import { wardrobes } from '../../drawings/products/bedroom.ts';
import type { Post } from './post.ts';

export const measuringForAWardrobe: Post = {
  title: 'How to measure for a fitted wardrobe',
  slug: 'how-to-measure-for-a-fitted-wardrobe',
  product: 'wardrobes',
  date: '2026-09-14',
  excerpt:
    'Ten minutes with a tape is enough for a close quote. What to measure, what gets in the way and how much hanging space your clothes need.',
  keywords: 'measure for a wardrobe, wardrobe depth, hanging height, sliding or hinged doors',
  drawing: wardrobes.alternative,
  html: `<p>We measure every room ourselves before cutting anything, so your figures do not have to
be perfect. But a careful set lets us give a quote that will hardly change, and it often shows
early on whether the doors should swing or slide. You need a steel tape, a sheet of paper and,
for a long wall, someone to hold the other end. Write everything in millimetres.</p>
<h2>Measure the opening</h2>
<ol>
<li><strong>Width, three times:</strong> just above the skirting, at waist height and near the
ceiling. Plastered walls are seldom parallel, and 20 mm of difference is ordinary.</li>
<li><strong>Height, three times:</strong> at the left, the middle and the right. Measure to the
underside of any cornice or dropped ceiling as well.</li>
<li><strong>Depth, at both ends:</strong> from the back wall to the first obstacle, usually a door
frame, a window or a light switch.</li>
<li><strong>Clear floor:</strong> from the back wall to the edge of the bed.</li>
</ol>
<p>Send all the figures, not an average. We build to the smallest and close the gaps with strips
shaped to the wall.</p>
<h2>Note what is in the way</h2>
<p>Mark sockets, switches and ceiling hatches on your sketch, with their distance from a corner.
Look especially at the air conditioner: a split unit needs room for its cover to lift and its
filters to come out, and a wardrobe must not block a return-air grille. Tell us if the wall faces
outdoors or backs onto a bathroom, because we will leave a wider air gap behind it.</p>
<h2>Hinged or sliding?</h2>
<p>A coat hanger needs about 550 mm inside. That makes a hinged wardrobe 600 mm deep, and a sliding
one about 680 mm because of its tracks. Hinged doors show you everything at once and seal better
against dust, but want 700 mm or so of floor in front. If the bed is closer than that, choose
sliding doors, and accept that part of the wardrobe is always covered.</p>
<h2>Measure your clothes as well</h2>
<p>Push what you own together on its present rail, loosely, and measure the length of rail that
each kind takes up. Then allow these heights:</p>
<ul>
<li>Thobes, abayas and long dresses: 1,600 to 1,700 mm.</li>
<li>Shirts and jackets: 1,000 mm, so two rails fit one above the other.</li>
<li>Trousers folded over a hanger: 750 mm.</li>
<li>Folded clothes: 300 mm between shelves. Taller piles fall over.</li>
</ul>
<p>Measure your largest suitcase too. The space above 2,000 mm is awkward for daily use and just
right for luggage and winter bedding.</p>
<h2>Take three photographs</h2>
<p>Take one of the whole wall, square on, one of the ceiling above it and one of the way in, whether
that is a stair or a lift. A side panel 2,400 mm long has to turn every corner between the street
and the bedroom, and if it cannot, we make the wardrobe in two tiers. Send the photographs with your
sketch and we will reply with a layout and a quote.</p>`,
  arabic: {
    title: 'كيف تأخذ مقاسات خزانة ملابس مدمجة',
    excerpt:
      'عشر دقائق مع شريط القياس تكفي لعرض سعر قريب من النهائي. ماذا تقيس، وما العوائق التي تنتبه لها، وكم تحتاج ملابسك من مساحة للتعليق.',
    keywords: 'مقاسات خزانة الملابس، عمق الخزانة، ارتفاع التعليق، أبواب منزلقة أم مفصلية',
    html: `<p>نرفع مقاسات كل غرفة بأنفسنا قبل أن نقص شيئًا، فلا يلزم أن تكون أرقامك دقيقة تمامًا. لكن
القياس المتأني يتيح لنا تقديم عرض سعر لا يكاد يتغير، وكثيرًا ما يبيّن من البداية هل الأنسب أبواب
مفصلية أم منزلقة. تحتاج إلى شريط قياس معدني وورقة، وإلى من يمسك الطرف الآخر إن كان الجدار طويلًا.
واكتب كل المقاسات بالمليمتر.</p>
<h2>قِس المكان</h2>
<ol>
<li><strong>العرض، ثلاث مرات:</strong> فوق النعلة مباشرة، وعند مستوى الخصر، وقرب السقف. فقلّما
تتوازى الجدران بعد اللياسة، وفرق 20 مم أمر معتاد.</li>
<li><strong>الارتفاع، ثلاث مرات:</strong> عند اليسار والوسط واليمين. وقِس أيضًا إلى أسفل الإفريز أو
السقف المستعار إن وُجد.</li>
<li><strong>العمق، عند الطرفين:</strong> من الجدار الخلفي إلى أول عائق، وهو في العادة إطار باب أو
نافذة أو مفتاح إنارة.</li>
<li><strong>الأرضية الخالية:</strong> من الجدار الخلفي إلى حافة السرير.</li>
</ol>
<p>أرسل الأرقام كلها لا متوسطها. فنحن نصنع على أصغرها، ونسدّ الفراغات بشرائح مشكّلة على
الجدار.</p>
<h2>سجّل العوائق</h2>
<p>حدد على رسمك المقابس والمفاتيح وفتحات السقف، مع بُعد كل منها عن الزاوية. وانتبه للمكيّف خاصة:
فوحدة السبليت تحتاج إلى متسع لرفع غطائها وإخراج فلاترها، ويجب ألا تسدّ الخزانة فتحة الهواء الراجع.
وأخبرنا إن كان الجدار خارجيًا أو خلفه حمام، لنترك وراء الخزانة فراغًا أوسع للتهوية.</p>
<h2>مفصلية أم منزلقة؟</h2>
<p>تحتاج علّاقة الملابس إلى عمق داخلي يبلغ نحو 550 مم. وبذلك يكون عمق الخزانة المفصلية 600 مم،
والمنزلقة نحو 680 مم بسبب سككها. تريك الأبواب المفصلية كل شيء دفعة واحدة وهي أحكم في منع الغبار،
لكنها تحتاج إلى نحو 700 مم من الأرضية أمامها. فإن كان السرير أقرب من ذلك فاختر الأبواب المنزلقة،
علمًا بأن جزءًا من الخزانة سيبقى مغطى دائمًا.</p>
<h2>وقِس ملابسك أيضًا</h2>
<p>قارب بين ملابسك على قضيبها الحالي من غير أن تضغطها، وقِس الطول الذي يشغله كل نوع منها. ثم
احسب هذه الارتفاعات:</p>
<ul>
<li>الثياب والعباءات والفساتين الطويلة: من 1600 إلى 1700 مم.</li>
<li>القمصان والسترات: 1000 مم، فيتسع المكان لقضيبين أحدهما فوق الآخر.</li>
<li>البناطيل المطوية على علّاقة: 750 مم.</li>
<li>الملابس المطوية: 300 مم بين الرفوف، فالأكوام الأعلى من ذلك تسقط.</li>
</ul>
<p>وقِس أكبر حقيبة سفر لديك. فالمساحة التي تعلو 2000 مم يصعب استعمالها كل يوم، لكنها مناسبة تمامًا
للحقائب وأغطية الشتاء.</p>
<h2>التقط ثلاث صور</h2>
<p>صورة للجدار كله من الأمام مباشرة، وثانية للسقف فوقه، وثالثة لطريق الدخول، سلّمًا كان أو مصعدًا.
فاللوح الجانبي الذي طوله 2400 مم لا بد أن يجتاز كل منعطف بين الشارع وغرفة النوم، وإن تعذّر ذلك صنعنا
الخزانة من جزأين، علوي وسفلي. أرسل الصور مع رسمك، وسنرد عليك بمخطط وعرض سعر.</p>`,
  },
};
