// The pages that list other pages.
import { i18n } from '../../../i18n/i18n.ts';
import { paths } from '../../../routes/paths.ts';
import { closing, definePage, html } from './definition.ts';

export const productsCopy = definePage({
  path: paths.products,
  label: /*i18n*/ { id: 'Products' },
  sitemap: { frequency: 'weekly', priority: 0.9 },
  hero: {
    headline: /*i18n*/ { id: 'Product Designs' },
    subheadline: /*i18n*/ {
      id: 'Each of these is a starting point. We change the size, timber and finish to suit your room.',
    },
  },
  seo: {
    title: /*i18n*/ { id: 'Custom Wooden Furniture, Doors and Cabinets' },
    description: /*i18n*/ {
      id: 'Browse the furniture, doors, kitchens, wardrobes, flooring and wall panelling that we make to measure in Bahrain, and ask for a quote.',
    },
  },
  pieces: {},
});

export const projectsCopy = definePage({
  path: paths.projects,
  label: /*i18n*/ { id: 'Projects' },
  sitemap: { frequency: 'weekly', priority: 0.8 },
  hero: {
    headline: /*i18n*/ { id: 'Projects' },
    subheadline: /*i18n*/ {
      id: 'Finished jobs, each drawn for its own place. If one is close to what you need, ask for something like it.',
    },
  },
  seo: {
    title: /*i18n*/ { id: 'Projects: Finished Joinery in Bahrain' },
    description: /*i18n*/ {
      id: 'See the kitchens, doors, furniture and fit-outs that we have made and fitted, and ask for something like them.',
    },
  },
  pieces: {
    body: html(i18n.t('Text')),
    ...closing(
      /*i18n*/ { id: 'Have a job in mind?' },
      /*i18n*/ {
        id: 'Send a photo of the place and its rough sizes, and we will reply with a quote.',
      },
    ),
  },
});

export const maintenanceCopy = definePage({
  path: paths.maintenance,
  label: /*i18n*/ { id: 'Building Maintenance' },
  sitemap: { frequency: 'monthly', priority: 0.8 },
  hero: {
    headline: /*i18n*/ { id: 'Building Maintenance Services' },
    subheadline: /*i18n*/ {
      id: 'Repairs and upkeep for villas, flats, shops and offices in Bahrain.',
    },
    description: /*i18n*/ {
      id: 'Book one visit for one fault, or a regular round. We look first, and give you the price in writing before any work starts.',
    },
  },
  seo: {
    title: /*i18n*/ { id: 'Building Maintenance Services in Bahrain' },
    description: /*i18n*/ {
      id: 'Repairs and planned upkeep for homes, shops and offices across Bahrain, priced in writing before work starts.',
    },
    keywords: /*i18n*/ { id: 'building maintenance Bahrain, property repairs, villa maintenance' },
  },
  pieces: closing(
    /*i18n*/ { id: 'Something needs fixing?' },
    /*i18n*/ { id: 'Send a photo of the fault and your area, and we will suggest a time.' },
  ),
});

export const blogCopy = definePage({
  path: paths.blog,
  label: /*i18n*/ { id: 'Blog' },
  sitemap: { frequency: 'weekly', priority: 0.6 },
  hero: {
    headline: /*i18n*/ { id: 'From the Workshop' },
    subheadline: /*i18n*/ {
      id: 'Notes on choosing timber, measuring a room and looking after what we make.',
    },
  },
  seo: {
    title: /*i18n*/ { id: 'Blog: Notes on Timber and Joinery' },
    description: /*i18n*/ {
      id: 'Practical notes from a Bahrain joinery workshop on choosing timber, measuring for fitted furniture and caring for wood in the Gulf climate.',
    },
  },
  pieces: {},
});
