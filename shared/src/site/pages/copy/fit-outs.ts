import { paths } from '../../../routes/paths.ts';
import { defineTrade } from './trade.ts';

export const fitOutsCopy = defineTrade({
  path: paths.fitOuts,
  label: 'Interior Fit-Outs',
  quote: { label: 'Get a Quote' },
  hero: {
    headline: 'Interior Fit-Outs in Bahrain',
    description:
      'Counters, panelling, partitions, doors and storage for a whole space. We build and finish them in the workshop, so your site is closed for as few days as possible.',
  },
  seo: {
    title: 'Interior Fit-Outs in Bahrain',
    description:
      'Joinery fit-outs for offices, shops, restaurants and villas in Bahrain: surveyed, drawn, made in our workshop and installed by us.',
    keywords: 'interior fit-out Bahrain, office fit-out, shop fitting, restaurant joinery',
  },
  facts: [
    'One workshop: So the veneers match',
    'Your drawings: Or we draw it for you',
    'In phases: If you must stay open',
  ],
  blocks: [
    {
      key: 'spaces',
      title: 'Spaces we fit out',
      look: 'points',
      items: [
        'Offices: Reception desks, glazed partitions, meeting tables and storage walls, with routes for cables.',
        'Shops: Display walls, counters and fitting rooms, with shelves that move when the stock does.',
        'Restaurants: Service counters, banquettes and screens, in finishes that stand daily cleaning.',
        'Villas: Majlis panelling, kitchens, dressing rooms and doors, in one timber throughout.',
      ],
    },
    {
      key: 'stages',
      title: 'How a fit-out runs',
      look: 'steps',
      items: [
        'Survey: We measure the space, and note its services, lifts and working hours.',
        'Drawings and price: Shop drawings, finish samples and a price for each item.',
        'Manufacture: Units are built and sprayed while other trades finish on site.',
        'Installation: We fit, walk round with you, and clear the snag list.',
      ],
    },
    {
      key: 'brief',
      title: 'What to send for a price',
      look: 'prose',
      html: `<ul><li>A floor plan, even a sketch, with the ceiling height.</li>
<li>Photos of the space as it is now.</li>
<li>Your designer’s drawings or bill of quantities, if there are any.</li>
<li>The date you need to open, and any rules the landlord has about working hours.</li></ul>`,
    },
  ],
  faq: [
    {
      question: 'Can you work from our designer’s drawings?',
      answer:
        'Yes. We turn them into shop drawings, check those against the site, and send them back for approval before we cut.',
    },
    {
      question: 'How long does a fit-out take?',
      answer:
        'It depends on the amount of joinery and on when the site is ready. The quote gives a date for each stage.',
    },
  ],
  invitation: ['Planning a space?', 'Send the floor plan and your opening date.'],
});
