import { kitchenCabinets } from '../../drawings/products/kitchen.ts';
import type { Product } from './product.ts';

export const kitchenProducts: Product[] = [
  {
    slug: 'kitchen-cabinets',
    category: 'Kitchen Cabinets',
    name: 'Fitted Kitchen Cabinets',
    homePosition: 1,
    summary:
      'Fitted kitchens with moisture-resistant plywood cabinets and timber or painted doors. Measured, made and installed in Bahrain.',
    drawings: kitchenCabinets,
    alternativeCaption: 'The same run with cream base units and walnut cupboards.',
    detail: 'frameAndPanel',
    introduction:
      'Kitchens here fail from the bottom up, when floors are washed down and chipboard drinks the water. We build ours from moisture-resistant plywood and stand them on adjustable legs behind a sealed plinth. Each cabinet is made to the width the room needs, so there are no wide filler panels.',
    points: {
      Sizes: 'worktops at 900 mm, or to suit the cook, with wall cupboards 550 mm above them.',
      Doors:
        'frame-and-panel oak or walnut, sprayed paint, or laminate for a hard-working second kitchen.',
      Fittings:
        'soft-closing hinges, full-extension pan drawers and an aluminium tray under the sink.',
      Worktops:
        'quartz or granite, templated once the cabinets are fixed, or oiled hardwood away from the tap.',
    },
    closing:
      'Send a plan or sketch that marks the water, drain, gas and window, with the model numbers of your appliances. Cabinets take about four weeks to make and three to five days to install.',
    kinds: ['Straight and L-shaped kitchens', 'Islands', 'Larder cupboards', 'Replacement doors'],
    materials: [
      'Moisture-resistant plywood',
      'Oak, walnut or painted doors',
      'Quartz and granite worktops',
    ],
    tags: ['kitchen cabinets', 'fitted kitchen', 'kitchen island', 'plywood cabinets'],
  },
];
