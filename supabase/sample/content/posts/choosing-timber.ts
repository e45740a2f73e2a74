import { timberSamples } from '../../drawings/workshop/bench.ts';
import type { Post } from './post.ts';

export const choosingTimber: Post = {
  title: 'Choosing timber for a home in the Gulf',
  slug: 'choosing-timber-for-a-gulf-home',
  date: '2026-11-09',
  excerpt:
    'Ash, oak, teak, mahogany or walnut? How each behaves between humid summers and dry, cooled rooms, and where plywood is the better choice.',
  keywords: 'timber for humid climates, oak or walnut, teak furniture, wood movement',
  drawing: timberSamples,
  html: `<p>Wood never stops exchanging moisture with the air. It swells across the grain when the air is
damp and shrinks when it is dry, while its length hardly changes. In Bahrain a front door can have a
humid August night on one face and a cooled hall on the other, so the choice of timber, and the way
it is put together, matter more than they do in a mild climate.</p>
<h2>How much does it move?</h2>
<p>As a working figure, a flat-sawn oak table top 1,000 mm wide changes by about 3 mm for each one
per cent change in its moisture content. Between a cooled room and a house shut up for the summer,
that can add up to 10 mm or more. No finish stops this; a finish only slows it. Good construction
leaves room for it, with panels that float in grooves and tops held by buttons or slotted screws.</p>
<h2>Five timbers compared</h2>
<table>
<thead><tr><th>Timber</th><th>Colour</th><th>Movement</th><th>Outdoors</th><th>Good for</th></tr></thead>
<tbody>
<tr><td>Ash</td><td>Pale cream</td><td>Medium</td><td>No</td><td>Chairs, desks, closets</td></tr>
<tr><td>White oak</td><td>Straw to honey</td><td>Medium</td><td>In shade</td><td>Tables, floors, kitchens</td></tr>
<tr><td>Teak</td><td>Golden brown</td><td>Small</td><td>Yes</td><td>Entrance doors, garden seats</td></tr>
<tr><td>African mahogany</td><td>Red-brown</td><td>Small</td><td>In shade</td><td>Panelled doors, showcases</td></tr>
<tr><td>Walnut</td><td>Chocolate</td><td>Small to medium</td><td>No</td><td>Beds, desks, wall panels</td></tr>
</tbody>
</table>
<p>Colour changes too. Walnut grows paler in sunlight, mahogany darkens, and ash and oak turn
yellower. Move lamps and ornaments about during the first few months so that they leave no
outline, and judge a sample in the room where the piece will stand.</p>
<h2>Where plywood is better</h2>
<p>Solid timber is right for legs, frames, edges and anything that will be knocked and later
sanded. For wide, flat parts such as wardrobe sides and kitchen cabinets, veneered plywood is the
sounder material: its layers cross, so it barely moves. Ask for a moisture-resistant grade with
every edge sealed. MDF takes paint smoothly and is fine for doors in dry rooms, but keep it and
chipboard away from floors that are washed down.</p>
<h2>Four questions to ask any maker</h2>
<ul>
<li><strong>How dry is the timber?</strong> For cooled rooms, look for 8 to 12 per cent, checked
with a meter in the workshop.</li>
<li><strong>Which parts are solid?</strong> The quote should say, part by part.</li>
<li><strong>Are the hidden faces finished?</strong> A top sealed on one side takes up moisture
unevenly and cups.</li>
<li><strong>Where does the movement go?</strong> A maker who has thought about it can point to the
place on the drawing.</li>
</ul>
<h2>When you travel</h2>
<p>Much of the damage to furniture happens in empty houses. If you are away for the summer, leave
the air conditioning at about 27 °C or on its drying setting, draw the curtains and leave wardrobe
doors ajar. If a drawer sticks when you return, give it two weeks in cooled air before anyone takes
a plane to it. It will probably free itself.</p>`,
  arabic: {
    title: 'كيف تختار الخشب لبيت في الخليج',
    excerpt:
      'الدردار أم البلوط أم الساج أم الماهوجني أم الجوز؟ حال كل منها بين رطوبة الصيف وجفاف الغرف المكيَّفة، ومتى يكون الخشب المعاكس أفضل.',
    keywords: 'خشب للمناخ الرطب، البلوط أم الجوز، أثاث الساج، تمدد الخشب وانكماشه',
    html: `<p>لا يتوقف الخشب عن تبادل الرطوبة مع الهواء. فهو يتمدد في عرضه حين يرطب الهواء وينكمش حين
يجف، ولا يكاد طوله يتغير. وفي البحرين قد يواجه باب المدخل ليلة رطبة من ليالي أغسطس بوجه، وردهة
مكيَّفة بالوجه الآخر، ولذلك فإن اختيار الخشب وطريقة تجميعه أهم هنا منهما في المناخ المعتدل.</p>
<h2>كم يتمدد وينكمش؟</h2>
<p>على وجه التقريب، إذا كان سطح الطاولة من البلوط المنشور نشرًا مسطحًا وعرضه 1000 مم، تغيّر عرضه نحو 3 مم كلما
تغيرت نسبة رطوبته واحدًا في المئة. وبين غرفة مكيَّفة وبيت مغلق طوال الصيف قد يبلغ الفرق 10 مم أو
أكثر. ولا يمنع ذلك أي تشطيب، وإنما يبطئه. والصنعة الجيدة تحسب حسابه، بحشوات حرة في مجاريها
وأسطح تمسكها مشابك خشبية أو براغٍ في ثقوب طولية.</p>
<h2>مقارنة بين خمسة أخشاب</h2>
<table>
<thead><tr><th>الخشب</th><th>اللون</th><th>الحركة</th><th>في الخارج</th><th>يصلح لصنع</th></tr></thead>
<tbody>
<tr><td>الدردار</td><td>كريمي فاتح</td><td>متوسطة</td><td>لا</td><td>الكراسي والمكاتب وغرف الملابس</td></tr>
<tr><td>البلوط الأبيض</td><td>من القشّي إلى العسلي</td><td>متوسطة</td><td>في الظل</td><td>الطاولات والأرضيات والمطابخ</td></tr>
<tr><td>الساج</td><td>بني ذهبي</td><td>قليلة</td><td>نعم</td><td>أبواب المداخل ومقاعد الحدائق</td></tr>
<tr><td>الماهوجني الأفريقي</td><td>بني محمرّ</td><td>قليلة</td><td>في الظل</td><td>الأبواب ذات الحشوات وخزائن العرض</td></tr>
<tr><td>الجوز</td><td>بلون الشوكولاتة</td><td>قليلة إلى متوسطة</td><td>لا</td><td>الأسرّة والمكاتب وتكسيات الجدران</td></tr>
</tbody>
</table>
<p>واللون يتغير أيضًا. فالجوز يفتح لونه في الشمس، والماهوجني يغمق، والدردار والبلوط يميلان إلى
الصفرة. غيّر أماكن المصابيح والتحف في الأشهر الأولى حتى لا تترك أثرًا، واحكم على العينة في الغرفة
التي ستوضع فيها القطعة.</p>
<h2>متى يكون الخشب المعاكس أفضل</h2>
<p>الخشب المصمت هو الأنسب للأرجل والإطارات والحواف ولكل ما يتعرض للصدمات ثم يُصنفر. أما الأجزاء
العريضة المسطحة، كجوانب خزائن الملابس وخزائن المطبخ، فالخشب المعاكس المكسوّ بالقشرة أسلم لها، لأن
طبقاته متعامدة فلا يكاد يتحرك. اطلب نوعًا مقاومًا للرطوبة معزول الحواف كلها. وألواح MDF تعطي دهانًا
ناعمًا وتصلح لأبواب الغرف الجافة، لكن أبعدها هي والخشب المضغوط عن الأرضيات التي تُغسل بالماء.</p>
<h2>أربعة أسئلة تطرحها على أي نجار</h2>
<ul>
<li><strong>ما مدى جفاف الخشب؟</strong> المناسب للغرف المكيَّفة رطوبة من 8 إلى 12 في المئة، تقاس
بجهاز في الورشة.</li>
<li><strong>أي الأجزاء من خشب مصمت؟</strong> ينبغي أن يبيّن عرض السعر ذلك جزءًا جزءًا.</li>
<li><strong>هل الأوجه المخفية مشطَّبة؟</strong> السطح المعزول من وجه واحد يمتص الرطوبة بتفاوت
فيتقوّس.</li>
<li><strong>أين تُرك للخشب متسع للتمدد؟</strong> النجار الذي فكر في الأمر يستطيع أن يريك الموضع على
المخطط.</li>
</ul>
<h2>حين تسافر</h2>
<p>كثير من تلف الأثاث يحدث في البيوت الخالية. فإن سافرت في الصيف فاترك التكييف على نحو 27 درجة
مئوية أو على وضع التجفيف، وأسدل الستائر، واترك أبواب الخزائن مواربة. وإن وجدت درجًا عالقًا عند
عودتك فأمهله أسبوعين في الهواء المكيَّف قبل أن يمسّه أحد بالفارة، فالأغلب أنه سيعود إلى حاله.</p>`,
  },
};
