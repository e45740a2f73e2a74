import {
  fireDoors,
  pallets,
  receptionFitOut,
  shippingCrate,
} from '../drawings/services/commercial.ts';
import { toolTote } from '../drawings/workshop/bench.ts';

/** The services that have a page of their own, which shares its picture with their home card. */
export const servicePages = [
  {
    pageName: 'fire-rated-doors-bahrain',
    title: 'Doors and Fire-Rated Doors',
    description: 'Timber doors and frames, with fire ratings of 30, 60, 90 or 120 minutes.',
    drawing: fireDoors,
  },
  {
    pageName: 'interior-fitouts-bahrain',
    title: 'Interior Fit-Outs',
    description: 'Counters, panelling, partitions and storage for offices, shops and villas.',
    drawing: receptionFitOut,
  },
  {
    pageName: 'wooden-pallets-bahrain-saudi-arabia',
    title: 'Wooden Pallets',
    description: 'Two-way and four-way pallets in standard sizes or built around your load.',
    drawing: pallets,
  },
  {
    pageName: 'custom-wooden-packaging-bahrain-saudi-arabia',
    title: 'Wooden Packaging',
    description:
      'Crates, cases and skids for machinery and fragile goods going by road, sea or air.',
    drawing: shippingCrate,
  },
  {
    pageName: 'building-maintenance-services',
    title: 'Building Maintenance',
    description:
      'Carpentry, painting, plumbing, electrical, cooling and roof repairs from one team.',
    drawing: toolTote,
  },
];
