import {
  dovetail,
  frameAndPanel,
  halvingJoint,
  housingJoint,
  mortiseAndTenon,
  tongueAndGroove,
} from '../drawings/workshop/joints.ts';
import type { GalleryEntry } from './illustrated-row.ts';

export const constructionDetails = {
  dovetail: {
    drawing: dovetail,
    caption: 'Dovetails lock a drawer corner against the direction it is pulled.',
  },
  mortiseAndTenon: {
    drawing: mortiseAndTenon,
    caption: 'A pegged mortise and tenon holds even if the glue one day lets go.',
  },
  frameAndPanel: {
    drawing: frameAndPanel,
    caption: 'The panel sits unglued in its groove, with room to swell in summer.',
  },
  tongueAndGroove: {
    drawing: tongueAndGroove,
    caption: 'Tongues keep neighbouring boards level and hide the fixings.',
  },
  housing: {
    drawing: housingJoint,
    caption: 'A housing carries the shelf across its whole depth, not on four pins.',
  },
  halving: {
    drawing: halvingJoint,
    caption: 'Halving joints let two bars cross and stay flush on both faces.',
  },
} satisfies Record<string, GalleryEntry>;
