import { paths } from '../../../routes/paths.ts';
import { defineTrade, deliveryAreas } from './trade.ts';

export const palletsCopy = defineTrade({
  path: paths.pallets,
  label: /*i18n*/ { id: 'Wooden Pallets' },
  quote: { label: /*i18n*/ { id: 'Request for Quote' } },
  areas: deliveryAreas,
  hero: {
    headline: /*i18n*/ { id: 'Wooden Pallets for Bahrain and Saudi Arabia' },
    subheadline: /*i18n*/ {
      id: '1200 × 1000, 1200 × 800 or any size to your drawing. Delivered in Bahrain, and to Riyadh, Dammam and Jeddah.',
    },
  },
  seo: {
    title: /*i18n*/ { id: 'Wooden Pallets in Bahrain and Saudi Arabia' },
    description: /*i18n*/ {
      id: 'New two-way and four-way wooden pallets in standard and custom sizes, delivered in Bahrain and to Riyadh, Dammam and Jeddah.',
    },
    keywords: /*i18n*/ {
      id: 'wooden pallets Bahrain, pallets Saudi Arabia, pallets Dammam, pallets Riyadh, custom pallets',
    },
  },
  facts: [
    /*i18n*/ { id: '2-way or 4-way: Stringer or block' },
    /*i18n*/ { id: 'To your load: Boards sized for it' },
    /*i18n*/ { id: 'Once or monthly: By the lorry load' },
  ],
  blocks: [
    {
      key: 'sizes',
      title: /*i18n*/ { id: 'Sizes' },
      look: 'prose',
      html: [
        {
          table: [
            [/*i18n*/ { id: 'Size (mm)' }, /*i18n*/ { id: 'Entry' }, /*i18n*/ { id: 'Usual use' }],
            ['1200 × 1000', /*i18n*/ { id: '4-way' }, /*i18n*/ { id: 'General goods, racking' }],
            ['1200 × 800', /*i18n*/ { id: '4-way' }, /*i18n*/ { id: 'Retail, European routes' }],
            ['1219 × 1016', /*i18n*/ { id: '2- or 4-way' }, /*i18n*/ { id: 'American routes' }],
            ['1140 × 1140', /*i18n*/ { id: '2- or 4-way' }, /*i18n*/ { id: 'Drums, containers' }],
            ['1300 × 1100', /*i18n*/ { id: '4-way' }, /*i18n*/ { id: 'Bagged polymer, cement' }],
            [
              /*i18n*/ { id: 'Your size' },
              /*i18n*/ { id: 'Either' },
              /*i18n*/ { id: 'Machines, coils, sheets' },
            ],
          ],
        },
        /*i18n*/ {
          id: '<p>Board thickness and spacing follow the load, so tell us its weight and whether the pallet will be racked or stacked.</p>',
        },
      ],
    },
    {
      key: 'delivery',
      title: /*i18n*/ { id: 'Where we deliver' },
      look: 'figures',
      items: [
        /*i18n*/ { id: 'Bahrain: To your yard, or collect from the workshop.' },
        /*i18n*/ { id: 'Dammam: By road, over the King Fahd Causeway.' },
        /*i18n*/ { id: 'Riyadh: By road, as a full or part load.' },
        /*i18n*/ { id: 'Jeddah: By road, on dates agreed in the quote.' },
      ],
    },
    {
      key: 'ordering',
      title: /*i18n*/ { id: 'Four things get you a price' },
      look: 'steps',
      items: [
        /*i18n*/ { id: 'Quantity: For one order, or for each month.' },
        /*i18n*/ { id: 'Size: Length and width, and two-way or four-way entry.' },
        /*i18n*/ { id: 'Load: What goes on it, and how much that weighs.' },
        /*i18n*/ { id: 'City: Where to deliver, and by when.' },
      ],
    },
  ],
  faq: [
    {
      question: /*i18n*/ { id: 'Can you copy a pallet we already use?' },
      answer: /*i18n*/ {
        id: 'Yes. Send one to the workshop, or photos of its top, side and underside with the measurements.',
      },
    },
    {
      question: /*i18n*/ { id: 'Our goods are exported. Does the timber need treatment?' },
      answer: /*i18n*/ {
        id: 'Most countries require solid-wood packaging to be treated and marked to ISPM 15. Tell us the destination, and the quote will say whether that is included.',
      },
    },
  ],
  invitation: [
    /*i18n*/ { id: 'How many do you need?' },
    /*i18n*/ { id: 'Send the quantity, size, load and city.' },
  ],
});
