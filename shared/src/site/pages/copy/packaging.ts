import { paths } from '../../../routes/paths.ts';
import { defineTrade, deliveryAreas } from './trade.ts';

export const packagingCopy = defineTrade({
  path: paths.packaging,
  label: /*i18n*/ { id: 'Custom Wooden Packaging' },
  quote: { label: /*i18n*/ { id: 'Request for Quote' } },
  areas: deliveryAreas,
  hero: {
    headline: /*i18n*/ { id: 'Custom Wooden Packaging' },
    subheadline: /*i18n*/ {
      id: 'Cases, crates and skids built around your cargo. Delivered in Bahrain, and to Riyadh, Dammam and Jeddah in Saudi Arabia.',
    },
  },
  seo: {
    title: /*i18n*/ { id: 'Custom Wooden Packaging, Bahrain and Saudi Arabia' },
    description: /*i18n*/ {
      id: 'Wooden cases, crates and skids made to fit machinery and fragile goods, delivered in Bahrain and to Riyadh, Dammam and Jeddah.',
    },
    keywords: /*i18n*/ {
      id: 'wooden crates Bahrain, packing cases Saudi Arabia, export packaging, machinery skids',
    },
  },
  facts: [
    /*i18n*/ { id: 'One or many: Made to the cargo' },
    /*i18n*/ { id: 'Road, sea or air: Built for the route' },
    /*i18n*/ { id: 'Flat or built: As suits your store' },
  ],
  blocks: [
    {
      key: 'kinds',
      title: /*i18n*/ { id: 'Which kind?' },
      look: 'prose',
      html: [
        {
          table: [
            [/*i18n*/ { id: 'Kind' }, /*i18n*/ { id: 'How it is built' }, /*i18n*/ { id: 'Suits' }],
            [
              /*i18n*/ { id: 'Closed case' },
              /*i18n*/ { id: 'Plywood on a timber frame' },
              /*i18n*/ { id: 'Instruments, panels, artwork' },
            ],
            [
              /*i18n*/ { id: 'Open crate' },
              /*i18n*/ { id: 'Slatted sides, braced' },
              /*i18n*/ { id: 'Pumps, stone, glass' },
            ],
            [
              /*i18n*/ { id: 'Skid' },
              /*i18n*/ { id: 'A heavy base with bolt holes' },
              /*i18n*/ { id: 'Generators, machine tools' },
            ],
            [
              /*i18n*/ { id: 'Returnable box' },
              /*i18n*/ { id: 'Screwed or hinged lid' },
              /*i18n*/ { id: 'Tools, exhibition stands' },
            ],
          ],
        },
      ],
    },
    {
      key: 'inside',
      title: /*i18n*/ { id: 'Inside the case' },
      look: 'points',
      items: [
        /*i18n*/ { id: 'Blocking: Timber chocks and bolts stop the load from shifting.' },
        /*i18n*/ { id: 'Cushioning: Foam is cut to the faces that must not be marked.' },
        /*i18n*/ { id: 'Moisture: Barrier film and desiccant, for weeks at sea.' },
        /*i18n*/ { id: 'Marking: Weight, lifting points and this-way-up, stencilled on.' },
      ],
    },
    {
      key: 'ordering',
      title: /*i18n*/ { id: 'What we need to know' },
      look: 'steps',
      items: [
        /*i18n*/ { id: 'The cargo: Its length, width, height and weight, with a photo.' },
        /*i18n*/ { id: 'The handling: Forklift or crane, and whether cases will be stacked.' },
        /*i18n*/ { id: 'The route: The destination, since many countries require treated timber.' },
      ],
    },
  ],
  faq: [
    {
      question: /*i18n*/ { id: 'Should I give the size of the cargo or of the case?' },
      answer: /*i18n*/ {
        id: 'The cargo. We add the clearance and the frame, and tell you the outside size for your freight booking.',
      },
    },
    {
      question: /*i18n*/ { id: 'Can a case be opened for customs and closed again?' },
      answer: /*i18n*/ { id: 'Yes. Ask for a screwed lid, or an inspection panel in one side.' },
    },
  ],
  invitation: [
    /*i18n*/ { id: 'What are you shipping?' },
    /*i18n*/ { id: 'Send its size, its weight and where it is going.' },
  ],
});
