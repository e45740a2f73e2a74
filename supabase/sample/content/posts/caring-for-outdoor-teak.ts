import { patioFurniture } from '../../drawings/products/outdoor.ts';
import type { Post } from './post.ts';

export const caringForOutdoorTeak: Post = {
  title: 'Looking after teak through a Bahrain summer',
  slug: 'looking-after-outdoor-teak',
  product: 'patio-furniture',
  date: '2026-05-18',
  excerpt:
    'Outdoor teak needs washing more than it needs oil. A short routine for May and October, and how to tell weathering from real damage.',
  keywords: 'teak care, cleaning teak furniture, teak sealer, garden furniture in summer',
  drawing: patioFurniture.alternative,
  html: `<p>Teak is used on boat decks because its own oils keep out water and rot. On a terrace in
Bahrain its enemies are strong sun, salty dust and, quite often, too much attention. Two short
spells of work a year, one as the heat arrives and one as it leaves, are all that a well-made piece
needs.</p>
<h2>Decide on silver or gold</h2>
<p>Left bare, teak fades to silver-grey within a year. The change is only on the surface and does
not weaken the wood. If you like it, you need do nothing but wash it. To keep the golden colour,
use a water-based teak sealer with some pigment in it, since the pigment is what blocks the sun,
and expect to renew it once or twice a year.</p>
<p>We advise against teak oil outdoors. It stays slightly tacky, holds dust and feeds black mildew
in humid weather. Varnish looks well for a season, then cracks and has to be stripped entirely.</p>
<h2>In May, before the heat</h2>
<ol>
<li>Rinse off the dust with a gentle hose, early in the morning while the wood is cool.</li>
<li>Scrub along the grain with a soft brush and a little washing-up liquid in water, then rinse.</li>
<li>Let it dry in the shade for a day or two, and apply sealer if you use it.</li>
<li>Move the furniture under a roof or a shade sail, out of reach of the sprinklers.</li>
<li>Wash the cushion covers and store them indoors, completely dry.</li>
</ol>
<p>If you cover the furniture, use a fabric that breathes and leave it open at the bottom. Plastic
sheeting traps the night’s dew and cooks it by day. Do not carry the furniture into a cooled room
for the summer, either: the sudden dryness opens more cracks than the heat does.</p>
<h2>In October, before you use it</h2>
<p>Wash it again, and smooth any raised grain with 180-grit paper. Tighten bolts until they are
snug, without crushing the wood. On a swing, look closely at the hooks, the chain or rope and the
feet of the posts, and replace anything worn before anyone sits on it.</p>
<h2>What to avoid</h2>
<ul>
<li><strong>Pressure washers</strong> tear out the soft grain and leave ridges that hold dirt.</li>
<li><strong>Steel wool</strong> sheds fragments that rust into dark specks.</li>
<li><strong>Standing water</strong> soaks up the legs. Keep them on paving, not on a watered lawn.</li>
</ul>
<h2>Weathering or damage?</h2>
<p>Fine cracks at the ends of arms and legs are normal. They open in dry weather and close again
when it is humid. Grease marks from food fade in a few weeks of sun, or can be sanded out. What does
need a joiner is a joint that rocks, a split that runs through a bolt hole, or wood that is soft
under a thumbnail. Stop using the piece and send us a photograph. A single slat or rail can nearly
always be replaced, and within a year it will have weathered to match the rest.</p>`,
  arabic: {
    title: 'العناية بخشب الساج في صيف البحرين',
    excerpt:
      'يحتاج الساج في الخارج إلى الغسل أكثر من حاجته إلى الزيت. خطوات قليلة لشهري مايو وأكتوبر، وكيف تفرّق بين أثر الطقس والتلف الحقيقي.',
    keywords: 'العناية بالساج، تنظيف أثاث الساج، عازل خشب الساج، أثاث الحدائق في الصيف',
    html: `<p>يُستخدم الساج في أسطح السفن لأن زيوته الطبيعية تصد الماء والتعفن. أما على شرفة في
البحرين فأعداؤه الشمس الحارقة والغبار المالح، وفي أحيان كثيرة المبالغة في العناية به. ولا تحتاج
القطعة المتقنة إلى أكثر من جولتي عمل قصيرتين في السنة، واحدة مع قدوم الحر وأخرى مع رحيله.</p>
<h2>اختر بين الفضي والذهبي</h2>
<p>إذا تُرك الساج بلا طلاء تحوّل إلى الرمادي الفضي خلال سنة. وهذا تغير سطحي لا يُضعف الخشب،
فإن أعجبك فما عليك إلا غسله. وللحفاظ على اللون الذهبي استخدم عازلًا للساج ذا أساس مائي فيه شيء من
الصبغة، فهي التي تحجب الشمس، وتوقّع أن تجدده مرة أو مرتين في السنة.</p>
<p>لا ننصح بزيت الساج في الخارج، فهو يبقى لزجًا قليلًا ويلتصق به الغبار ويغذي العفن الأسود في
الجو الرطب. أما الورنيش فيبدو جميلًا موسمًا واحدًا، ثم يتشقق ولا بد من إزالته كله.</p>
<h2>في مايو، قبل الحر</h2>
<ol>
<li>اشطف الغبار بخرطوم خفيف الضغط، في الصباح الباكر والخشب بارد.</li>
<li>افرك في اتجاه العروق بفرشاة ناعمة وماء فيه قليل من سائل غسل الصحون، ثم اشطف.</li>
<li>اتركه يجف في الظل يومًا أو يومين، ثم ضع العازل إن كنت تستخدمه.</li>
<li>انقل الأثاث إلى ما تحت سقف أو مظلة، بعيدًا عن رشاشات الري.</li>
<li>اغسل أغطية الوسائد واحفظها في الداخل بعد أن تجف تمامًا.</li>
</ol>
<p>إن غطيت الأثاث فاستخدم قماشًا يمرّر الهواء، واتركه مفتوحًا من الأسفل، فالبلاستيك يحبس ندى
الليل ثم يسخّنه في النهار. ولا تنقل الأثاث إلى غرفة مكيَّفة طوال الصيف، فالجفاف المفاجئ يشققه
أكثر مما يفعل الحر.</p>
<h2>في أكتوبر، قبل الاستعمال</h2>
<p>اغسله مرة أخرى، ونعّم ما خشن من أليافه بورق صنفرة درجته 180. شدّ البراغي حتى تثبت، من غير أن
تهرس الخشب. وفي الأرجوحة افحص الخطافات والسلسلة أو الحبل وقواعد الأعمدة بعناية، واستبدل كل ما
تآكل قبل أن يجلس عليها أحد.</p>
<h2>ما ينبغي تجنبه</h2>
<ul>
<li><strong>أجهزة الغسل بالضغط</strong> تقتلع الألياف اللينة وتترك أخاديد تجمع الأوساخ.</li>
<li><strong>الصوف الفولاذي</strong> يخلّف شظايا تصدأ فتصير نقطًا داكنة.</li>
<li><strong>الماء الراكد</strong> تتشرّبه الأرجل، فضعها على البلاط لا على عشب مرويّ.</li>
</ul>
<h2>أثر الطقس أم تلف؟</h2>
<p>الشقوق الدقيقة في أطراف المساند والأرجل أمر طبيعي، تنفتح في الجو الجاف وتنغلق مع الرطوبة.
وبقع دهون الطعام تزول بعد أسابيع قليلة في الشمس، أو بالصنفرة. أما ما يحتاج إلى نجار فهو تعشيقة
تتخلخل، أو شق يمر بثقب برغي، أو خشب يلين تحت ظفرك. عندها توقف عن استعمال القطعة وأرسل إلينا
صورتها. يمكن في أغلب الأحوال استبدال شريحة أو عارضة واحدة، وخلال سنة يصير لونها كلون البقية.</p>`,
  },
};
