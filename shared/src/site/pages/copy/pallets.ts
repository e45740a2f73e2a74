import { paths } from '../../../routes/paths.ts';
import { defineTrade, deliveryAreas, table } from './trade.ts';

export const palletsCopy = defineTrade({
  path: paths.pallets,
  label: 'Wooden Pallets',
  quote: { label: 'Request for Quote' },
  areas: deliveryAreas,
  hero: {
    headline: 'Wooden Pallets for Bahrain and Saudi Arabia',
    subheadline:
      '1200 × 1000, 1200 × 800 or any size to your drawing. Delivered in Bahrain, and to Riyadh, Dammam and Jeddah.',
  },
  seo: {
    title: 'Wooden Pallets in Bahrain and Saudi Arabia',
    description:
      'New two-way and four-way wooden pallets in standard and custom sizes, delivered in Bahrain and to Riyadh, Dammam and Jeddah.',
    keywords:
      'wooden pallets Bahrain, pallets Saudi Arabia, pallets Dammam, pallets Riyadh, custom pallets',
  },
  facts: [
    '2-way or 4-way: Stringer or block',
    'To your load: Boards sized for it',
    'Once or monthly: By the lorry load',
  ],
  blocks: [
    {
      key: 'sizes',
      title: 'Sizes',
      look: 'prose',
      html: `${table([
        ['Size (mm)', 'Entry', 'Usual use'],
        ['1200 × 1000', '4-way', 'General goods, racking'],
        ['1200 × 800', '4-way', 'Retail, European routes'],
        ['1219 × 1016', '2- or 4-way', 'American routes'],
        ['1140 × 1140', '2- or 4-way', 'Drums, containers'],
        ['1300 × 1100', '4-way', 'Bagged polymer, cement'],
        ['Your size', 'Either', 'Machines, coils, sheets'],
      ])}
<p>Board thickness and spacing follow the load, so tell us its weight and whether the pallet will be racked or stacked.</p>`,
    },
    {
      key: 'delivery',
      title: 'Where we deliver',
      look: 'figures',
      items: [
        'Bahrain: To your yard, or collect from the workshop.',
        'Dammam: By road, over the King Fahd Causeway.',
        'Riyadh: By road, as a full or part load.',
        'Jeddah: By road, on dates agreed in the quote.',
      ],
    },
    {
      key: 'ordering',
      title: 'Four things get you a price',
      look: 'steps',
      items: [
        'Quantity: For one order, or for each month.',
        'Size: Length and width, and two-way or four-way entry.',
        'Load: What goes on it, and how much that weighs.',
        'City: Where to deliver, and by when.',
      ],
    },
  ],
  faq: [
    {
      question: 'Can you copy a pallet we already use?',
      answer:
        'Yes. Send one to the workshop, or photos of its top, side and underside with the measurements.',
    },
    {
      question: 'Our goods are exported. Does the timber need treatment?',
      answer:
        'Most countries require solid-wood packaging to be treated and marked to ISPM 15. Tell us the destination, and the quote will say whether that is included.',
    },
  ],
  invitation: ['How many do you need?', 'Send the quantity, size, load and city.'],
});
