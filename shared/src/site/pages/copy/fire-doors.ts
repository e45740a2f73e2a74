import { paths } from '../../../routes/paths.ts';
import { defineTrade } from './trade.ts';

export const fireDoorsCopy = defineTrade({
  path: paths.fireDoors,
  formerPaths: ['/fire-rated-doors'],
  label: 'Fire-Rated Doors',
  quote: { label: 'Request a Quote', toast: 'Redirecting to contact page for quote request' },
  hero: {
    headline: 'Fire-Rated Doors in Bahrain',
    subheadline:
      'Timber doors and frames rated for 30, 60, 90 or 120 minutes, faced to match the other doors in the building.',
  },
  seo: {
    title: 'Fire-Rated Wooden Doors in Bahrain',
    description:
      'Timber fire doors and frames rated for 30, 60, 90 and 120 minutes, made to your door schedule and fitted in Bahrain.',
    keywords:
      'fire-rated doors Bahrain, wooden fire doors, 60 minute fire door, 120 minute fire door',
  },
  facts: [
    'Four ratings: From 30 to 120 minutes',
    'Single or double: With or without glass',
    'Supply or fit: One door or a whole floor',
  ],
  blocks: [
    {
      key: 'ratings',
      title: 'Fire Ratings',
      look: 'figures',
      items: [
        '30 minutes: Often asked for on rooms that open onto a corridor.',
        '60 minutes: Often asked for on flat entrances, hotel rooms and kitchens.',
        '90 minutes: Often asked for on stairwells and service shafts.',
        '120 minutes: Often asked for on plant, generator and electrical rooms.',
      ],
    },
    {
      key: 'assembly',
      title: 'A rating belongs to the whole door',
      look: 'prose',
      html: `<p>A fire door holds only if every part of it does, so we quote the parts together.</p>
<ul><li><strong>Leaf.</strong> A fire-resisting core, lipped in hardwood and faced in veneer, laminate or paint.</li>
<li><strong>Frame.</strong> Made with the leaf, so the gap is even all the way round.</li>
<li><strong>Seals.</strong> Strips that swell in heat, with smoke seals where they are specified.</li>
<li><strong>Ironmongery.</strong> Hinges, closer and latch chosen for the same rating.</li>
<li><strong>Glass.</strong> Vision panels in fire-resisting glass, cut in the workshop and never on site.</li></ul>`,
    },
    {
      key: 'ordering',
      title: 'How to order',
      look: 'steps',
      items: [
        'Send the schedule: Each opening’s size, wall thickness, rating and swing.',
        'Approve the drawings: With a sample of the facing, and any documents your consultant asks for.',
        'Take delivery: Each door is numbered to its opening, and we can hang it.',
      ],
    },
  ],
  faq: [
    {
      question: 'Which rating do I need?',
      answer:
        'The building’s approved fire plan decides that, door by door. Ask your consultant for the door schedule, and send it to us.',
    },
    {
      question: 'What paperwork comes with a door?',
      answer:
        'Tell us what your consultant or the authority requires. The quote lists the documents that will be supplied, so you can check them before you order.',
    },
    {
      question: 'Can a fire door be trimmed or drilled later?',
      answer:
        'Ask us first. Planing an edge, or adding a viewer, grille or lock, can undo its rating.',
    },
  ],
  invitation: [
    'Send us your door schedule',
    'Or just the rating, the number of doors and their sizes.',
  ],
});
