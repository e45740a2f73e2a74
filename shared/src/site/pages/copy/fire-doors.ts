import { paths } from '../../../routes/paths.ts';
import { defineTrade } from './trade.ts';

export const fireDoorsCopy = defineTrade({
  path: paths.fireDoors,
  formerPaths: ['/fire-rated-doors'],
  label: /*i18n*/ { id: 'Fire-Rated Doors' },
  quote: {
    label: /*i18n*/ { id: 'Request a Quote' },
    toast: /*i18n*/ { id: 'Redirecting to contact page for quote request' },
  },
  hero: {
    headline: /*i18n*/ { id: 'Fire-Rated Doors in Bahrain' },
    subheadline: /*i18n*/ {
      id: 'Timber doors and frames rated for 30, 60, 90 or 120 minutes, faced to match the other doors in the building.',
    },
  },
  seo: {
    title: /*i18n*/ { id: 'Fire-Rated Wooden Doors in Bahrain' },
    description: /*i18n*/ {
      id: 'Timber fire doors and frames rated for 30, 60, 90 and 120 minutes, made to your door schedule and fitted in Bahrain.',
    },
    keywords: /*i18n*/ {
      id: 'fire-rated doors Bahrain, wooden fire doors, 60 minute fire door, 120 minute fire door',
    },
  },
  facts: [
    /*i18n*/ { id: 'Four ratings: From 30 to 120 minutes' },
    /*i18n*/ { id: 'Single or double: With or without glass' },
    /*i18n*/ { id: 'Supply or fit: One door or a whole floor' },
  ],
  blocks: [
    {
      key: 'ratings',
      title: /*i18n*/ { id: 'Fire Ratings' },
      look: 'figures',
      items: [
        /*i18n*/ { id: '30 minutes: Often asked for on rooms that open onto a corridor.' },
        /*i18n*/ { id: '60 minutes: Often asked for on flat entrances, hotel rooms and kitchens.' },
        /*i18n*/ { id: '90 minutes: Often asked for on stairwells and service shafts.' },
        /*i18n*/ { id: '120 minutes: Often asked for on plant, generator and electrical rooms.' },
      ],
    },
    {
      key: 'assembly',
      title: /*i18n*/ { id: 'A rating belongs to the whole door' },
      look: 'prose',
      html: [
        /*i18n*/ {
          id: `<p>A fire door holds only if every part of it does, so we quote the parts together.</p>
<ul><li><strong>Leaf.</strong> A fire-resisting core, lipped in hardwood and faced in veneer, laminate or paint.</li>
<li><strong>Frame.</strong> Made with the leaf, so the gap is even all the way round.</li>
<li><strong>Seals.</strong> Strips that swell in heat, with smoke seals where they are specified.</li>
<li><strong>Ironmongery.</strong> Hinges, closer and latch chosen for the same rating.</li>
<li><strong>Glass.</strong> Vision panels in fire-resisting glass, cut in the workshop and never on site.</li></ul>`,
        },
      ],
    },
    {
      key: 'ordering',
      title: /*i18n*/ { id: 'How to order' },
      look: 'steps',
      items: [
        /*i18n*/ {
          id: 'Send the schedule: Each opening’s size, wall thickness, rating and swing.',
        },
        /*i18n*/ {
          id: 'Approve the drawings: With a sample of the facing, and any documents your consultant asks for.',
        },
        /*i18n*/ { id: 'Take delivery: Each door is numbered to its opening, and we can hang it.' },
      ],
    },
  ],
  faq: [
    {
      question: /*i18n*/ { id: 'Which rating do I need?' },
      answer: /*i18n*/ {
        id: 'The building’s approved fire plan decides that, door by door. Ask your consultant for the door schedule, and send it to us.',
      },
    },
    {
      question: /*i18n*/ { id: 'What paperwork comes with a door?' },
      answer: /*i18n*/ {
        id: 'Tell us what your consultant or the authority requires. The quote lists the documents that will be supplied, so you can check them before you order.',
      },
    },
    {
      question: /*i18n*/ { id: 'Can a fire door be trimmed or drilled later?' },
      answer: /*i18n*/ {
        id: 'Ask us first. Planing an edge, or adding a viewer, grille or lock, can undo its rating.',
      },
    },
  ],
  invitation: [
    /*i18n*/ { id: 'Send us your door schedule' },
    /*i18n*/ { id: 'Or just the rating, the number of doors and their sizes.' },
  ],
});
