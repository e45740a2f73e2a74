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
    arabicCaption: 'تقاوم التعشيقة الغنفارية اتجاه السحب، فلا تنفك زاوية الدرج.',
  },
  mortiseAndTenon: {
    drawing: mortiseAndTenon,
    caption: 'A pegged mortise and tenon holds even if the glue one day lets go.',
    arabicCaption: 'تبقى تعشيقة النقر واللسان الموتّدة متماسكة وإن ضعف الغراء يومًا.',
  },
  frameAndPanel: {
    drawing: frameAndPanel,
    caption: 'The panel sits unglued in its groove, with room to swell in summer.',
    arabicCaption: 'تستقر الحشوة في مجراها بلا غراء، ولها متسع للتمدد في الصيف.',
  },
  tongueAndGroove: {
    drawing: tongueAndGroove,
    caption: 'Tongues keep neighbouring boards level and hide the fixings.',
    arabicCaption: 'تُبقي الألسنة الألواح المتجاورة مستوية، وتخفي مواضع التثبيت.',
  },
  housing: {
    drawing: housingJoint,
    caption: 'A housing carries the shelf across its whole depth, not on four pins.',
    arabicCaption: 'يستند الرف إلى المجرى بكامل عمقه، لا إلى أربعة مسامير.',
  },
  halving: {
    drawing: halvingJoint,
    caption: 'Halving joints let two bars cross and stay flush on both faces.',
    arabicCaption: 'بتعشيقة النصف على النصف يتقاطع قضيبان ويبقيان مستويين من الوجهين.',
  },
} satisfies Record<string, GalleryEntry>;
