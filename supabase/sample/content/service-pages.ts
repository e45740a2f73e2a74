import { modernDoors } from '../drawings/products/doors.ts';
import { wallCladding, wallPartitions } from '../drawings/products/walls-and-floors.ts';
import {
  fireDoors,
  pallets,
  receptionFitOut,
  shippingCrate,
} from '../drawings/services/commercial.ts';
import { drawingInstruments, timberSamples, toolTote } from '../drawings/workshop/bench.ts';
import { halvingJoint, mortiseAndTenon, tongueAndGroove } from '../drawings/workshop/joints.ts';

/** The services that have a page of their own, which shares its picture with their home card. */
export const servicePages = [
  {
    pageName: 'fire-rated-doors-bahrain',
    title: 'Doors and Fire-Rated Doors',
    description: 'Timber doors and frames, with fire ratings of 30, 60, 90 or 120 minutes.',
    drawing: fireDoors,
    gallery: [
      { drawing: modernDoors.main, caption: 'A door to match the others in the building' },
      { drawing: mortiseAndTenon, caption: 'A pegged joint in a frame' },
      { drawing: timberSamples, caption: 'Timbers for faces and lippings' },
    ],
  },
  {
    pageName: 'interior-fitouts-bahrain',
    title: 'Interior Fit-Outs',
    description: 'Counters, panelling, partitions and storage for offices, shops and villas.',
    drawing: receptionFitOut,
    gallery: [
      { drawing: wallCladding.main, caption: 'Slatted wall cladding' },
      { drawing: wallPartitions.main, caption: 'A lattice partition' },
      { drawing: drawingInstruments, caption: 'Every fit-out is drawn first' },
    ],
  },
  {
    pageName: 'wooden-pallets-bahrain-saudi-arabia',
    title: 'Wooden Pallets',
    description: 'Two-way and four-way pallets in standard sizes or built around your load.',
    drawing: pallets,
    gallery: [
      { drawing: timberSamples, caption: 'Timber chosen for the load' },
      { drawing: shippingCrate, caption: 'A crate on skids' },
      { drawing: halvingJoint, caption: 'Bearers halved where they cross' },
    ],
  },
  {
    pageName: 'custom-wooden-packaging-bahrain-saudi-arabia',
    title: 'Wooden Packaging',
    description:
      'Crates, cases and skids for machinery and fragile goods going by road, sea or air.',
    drawing: shippingCrate,
    gallery: [
      { drawing: pallets, caption: 'Pallets to go under a case' },
      { drawing: drawingInstruments, caption: 'Each case is drawn around its load' },
      { drawing: tongueAndGroove, caption: 'Close boarding keeps dust out' },
    ],
  },
  {
    pageName: 'building-maintenance-services',
    title: 'Building Maintenance',
    description:
      'Carpentry, painting, plumbing, electrical, cooling and roof repairs from one team.',
    drawing: toolTote,
    gallery: [],
  },
];
