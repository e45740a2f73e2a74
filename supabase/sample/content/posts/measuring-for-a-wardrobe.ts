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
};
