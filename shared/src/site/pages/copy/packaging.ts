import { paths } from '../../../routes/paths.ts';
import { defineTrade, deliveryAreas, table } from './trade.ts';

export const packagingCopy = defineTrade({
  path: paths.packaging,
  label: 'Custom Wooden Packaging',
  quote: { label: 'Request for Quote' },
  areas: deliveryAreas,
  hero: {
    headline: 'Custom Wooden Packaging',
    subheadline:
      'Cases, crates and skids built around your cargo. Delivered in Bahrain, and to Riyadh, Dammam and Jeddah in Saudi Arabia.',
  },
  seo: {
    title: 'Custom Wooden Packaging, Bahrain and Saudi Arabia',
    description:
      'Wooden cases, crates and skids made to fit machinery and fragile goods, delivered in Bahrain and to Riyadh, Dammam and Jeddah.',
    keywords:
      'wooden crates Bahrain, packing cases Saudi Arabia, export packaging, machinery skids',
  },
  facts: [
    'One or many: Made to the cargo',
    'Road, sea or air: Built for the route',
    'Flat or built: As suits your store',
  ],
  blocks: [
    {
      key: 'kinds',
      title: 'Which kind?',
      look: 'prose',
      html: table([
        ['Kind', 'How it is built', 'Suits'],
        ['Closed case', 'Plywood on a timber frame', 'Instruments, panels, artwork'],
        ['Open crate', 'Slatted sides, braced', 'Pumps, stone, glass'],
        ['Skid', 'A heavy base with bolt holes', 'Generators, machine tools'],
        ['Returnable box', 'Screwed or hinged lid', 'Tools, exhibition stands'],
      ]),
    },
    {
      key: 'inside',
      title: 'Inside the case',
      look: 'points',
      items: [
        'Blocking: Timber chocks and bolts stop the load from shifting.',
        'Cushioning: Foam is cut to the faces that must not be marked.',
        'Moisture: Barrier film and desiccant, for weeks at sea.',
        'Marking: Weight, lifting points and this-way-up, stencilled on.',
      ],
    },
    {
      key: 'ordering',
      title: 'What we need to know',
      look: 'steps',
      items: [
        'The cargo: Its length, width, height and weight, with a photo.',
        'The handling: Forklift or crane, and whether cases will be stacked.',
        'The route: The destination, since many countries require treated timber.',
      ],
    },
  ],
  faq: [
    {
      question: 'Should I give the size of the cargo or of the case?',
      answer:
        'The cargo. We add the clearance and the frame, and tell you the outside size for your freight booking.',
    },
    {
      question: 'Can a case be opened for customs and closed again?',
      answer: 'Yes. Ask for a screwed lid, or an inspection panel in one side.',
    },
  ],
  invitation: ['What are you shipping?', 'Send its size, its weight and where it is going.'],
});
