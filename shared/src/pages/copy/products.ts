import { paths } from '../../routes/paths.ts';
import { definePage } from './definition.ts';

export const productsCopy = definePage({
  name: 'products',
  path: paths.products,
  label: 'Products',
  hero: {
    headline: 'Product Designs',
    subheadline:
      'Each of these is a starting point. We change the size, timber and finish to suit your room.',
  },
  seo: {
    title: 'Custom Wooden Furniture, Doors and Cabinets',
    description:
      'Browse the furniture, doors, kitchens, wardrobes, flooring and wall panelling that we make to measure in Bahrain, and ask for a quote.',
  },
  pieces: {},
});
