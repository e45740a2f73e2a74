import { paths } from '../../../routes/paths.ts';
import { defineTrade } from './trade.ts';

export const fitOutsCopy = defineTrade({
  path: paths.fitOuts,
  label: /*i18n*/ { id: 'Interior Fit-Outs' },
  quote: { label: /*i18n*/ { id: 'Get a Quote' } },
  hero: {
    headline: /*i18n*/ { id: 'Interior Fit-Outs in Bahrain' },
    description: /*i18n*/ {
      id: 'Counters, panelling, partitions, doors and storage for a whole space. We build and finish them in the workshop, so your site is closed for as few days as possible.',
    },
  },
  seo: {
    title: /*i18n*/ { id: 'Interior Fit-Outs in Bahrain' },
    description: /*i18n*/ {
      id: 'Joinery fit-outs for offices, shops, restaurants and villas in Bahrain: surveyed, drawn, made in our workshop and installed by us.',
    },
    keywords: /*i18n*/ {
      id: 'interior fit-out Bahrain, office fit-out, shop fitting, restaurant joinery',
    },
  },
  facts: [
    /*i18n*/ { id: 'One workshop: So the veneers match' },
    /*i18n*/ { id: 'Your drawings: Or we draw it for you' },
    /*i18n*/ { id: 'In phases: If you must stay open' },
  ],
  blocks: [
    {
      key: 'spaces',
      title: /*i18n*/ { id: 'Spaces we fit out' },
      look: 'points',
      items: [
        /*i18n*/ {
          id: 'Offices: Reception desks, glazed partitions, meeting tables and storage walls, with routes for cables.',
        },
        /*i18n*/ {
          id: 'Shops: Display walls, counters and fitting rooms, with shelves that move when the stock does.',
        },
        /*i18n*/ {
          id: 'Restaurants: Service counters, banquettes and screens, in finishes that stand daily cleaning.',
        },
        /*i18n*/ {
          id: 'Villas: Majlis panelling, kitchens, dressing rooms and doors, in one timber throughout.',
        },
      ],
    },
    {
      key: 'stages',
      title: /*i18n*/ { id: 'How a fit-out runs' },
      look: 'steps',
      items: [
        /*i18n*/ {
          id: 'Survey: We measure the space, and note its services, lifts and working hours.',
        },
        /*i18n*/ {
          id: 'Drawings and price: Shop drawings, finish samples and a price for each item.',
        },
        /*i18n*/ {
          id: 'Manufacture: Units are built and sprayed while other trades finish on site.',
        },
        /*i18n*/ { id: 'Installation: We fit, walk round with you, and clear the snag list.' },
      ],
    },
    {
      key: 'brief',
      title: /*i18n*/ { id: 'What to send for a price' },
      look: 'prose',
      html: [
        /*i18n*/ {
          id: `<ul><li>A floor plan, even a sketch, with the ceiling height.</li>
<li>Photos of the space as it is now.</li>
<li>Your designer’s drawings or bill of quantities, if there are any.</li>
<li>The date you need to open, and any rules the landlord has about working hours.</li></ul>`,
        },
      ],
    },
  ],
  faq: [
    {
      question: /*i18n*/ { id: 'Can you work from our designer’s drawings?' },
      answer: /*i18n*/ {
        id: 'Yes. We turn them into shop drawings, check those against the site, and send them back for approval before we cut.',
      },
    },
    {
      question: /*i18n*/ { id: 'How long does a fit-out take?' },
      answer: /*i18n*/ {
        id: 'It depends on the amount of joinery and on when the site is ready. The quote gives a date for each stage.',
      },
    },
  ],
  invitation: [
    /*i18n*/ { id: 'Planning a space?' },
    /*i18n*/ { id: 'Send the floor plan and your opening date.' },
  ],
});
