// The pages that list other pages.
import { paths } from '../../../routes/paths.ts';
import { closing, definePage } from './definition.ts';

export const productsCopy = definePage({
  path: paths.products,
  label: 'Products',
  sitemap: { frequency: 'weekly', priority: 0.9 },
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

export const maintenanceCopy = definePage({
  path: paths.maintenance,
  label: 'Building Maintenance',
  sitemap: { frequency: 'monthly', priority: 0.8 },
  hero: {
    headline: 'Building Maintenance Services',
    subheadline: 'Repairs and upkeep for villas, flats, shops and offices in Bahrain.',
    description:
      'Book one visit for one fault, or a regular round. We look first, and give you the price in writing before any work starts.',
  },
  seo: {
    title: 'Building Maintenance Services in Bahrain',
    description:
      'Repairs and planned upkeep for homes, shops and offices across Bahrain, priced in writing before work starts.',
    keywords: 'building maintenance Bahrain, property repairs, villa maintenance',
  },
  pieces: closing(
    'Something needs fixing?',
    'Send a photo of the fault and your area, and we will suggest a time.',
  ),
});

export const blogCopy = definePage({
  path: paths.blog,
  label: 'Blog',
  sitemap: { frequency: 'weekly', priority: 0.6 },
  hero: {
    headline: 'From the Workshop',
    subheadline: 'Notes on choosing timber, measuring a room and looking after what we make.',
  },
  seo: {
    title: 'Blog: Notes on Timber and Joinery',
    description:
      'Practical notes from a Bahrain joinery workshop on choosing timber, measuring for fitted furniture and caring for wood in the Gulf climate.',
  },
  pieces: {},
});
