import { i18n } from '../../../i18n/i18n.ts';
import { paths } from '../../../routes/paths.ts';
import { closing, definePage, html, list, text } from './definition.ts';

export const aboutCopy = definePage({
  path: paths.about,
  label: /*i18n*/ { id: 'About' },
  sitemap: { frequency: 'monthly', priority: 0.8 },
  hero: {
    headline: /*i18n*/ { id: 'A Bahrain workshop, since {year}' },
    subheadline: /*i18n*/ {
      id: 'We draw, make, finish and fit our own work, so there is one number to call from the first sketch to the last hinge.',
    },
  },
  seo: {
    title: /*i18n*/ { id: 'About Our Workshop' },
    description: /*i18n*/ {
      id: 'A furniture and joinery workshop in Bahrain, established in {year}: how we work, the materials we use and who leads the team.',
    },
  },
  pieces: {
    story: html(
      i18n.t('Our Story'),
      /*i18n*/ {
        id: `<h2>Our Story</h2>
<p>The workshop opened in Bahrain in {year}, making wooden furniture to order. Doors, fit-outs, pallets and building repairs followed, because the same customers asked for them and the same benches could make them.</p>
<h3>Our Vision</h3>
<p>Furniture that is repaired and handed on, instead of replaced when the room is next painted.</p>
<h3>Our Mission</h3>
<p>To make each piece fit its room and its use, for the price and by the date that we wrote down.</p>
<h3>Our Approach</h3>
<p>We measure on site and draw before we cut. You approve the drawing and a finished sample, and the piece is assembled in the workshop once before it comes to you.</p>
<h3>Our Materials</h3>
<p>Kiln-dried hardwood for frames, legs and edges. Veneered plywood for wide panels, because it stays flat between a humid August and an air-conditioned room. The quote names each material.</p>
<h3>Our Commitment</h3>
<p>Timber moves in its first year. If a door or drawer of ours needs easing, tell us.</p>`,
      },
    ),
    facts_title: text(i18n.t('Facts heading'), /*i18n*/ { id: 'Quick Facts' }),
    facts: list(i18n.t('Facts'), [
      /*i18n*/ { id: 'Established: {year}' },
      /*i18n*/ { id: 'Located in: Bahrain' },
      /*i18n*/ { id: 'Our team: Multinational craftsmen' },
      /*i18n*/ { id: 'We make: Custom wooden furniture' },
      /*i18n*/ { id: 'Known for: Quality' },
    ]),
    team_title: text(i18n.t('Team heading'), /*i18n*/ { id: 'Leadership Team' }),
    ...closing(
      /*i18n*/ { id: 'Come and see the work' },
      /*i18n*/ { id: 'Call ahead, and we will have timber and finish samples out on the bench.' },
    ),
  },
});
