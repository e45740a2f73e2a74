import type { Box, Point } from '../kit/box.ts';
import { assemblyArrow } from '../kit/joinery.ts';
import { type Markup, place, repeat, tilt } from '../kit/markup.ts';
import { behind, block, prism, section } from '../kit/oblique.ts';
import { ash, colours, oak, teak, toned, walnut } from '../kit/palette.ts';
import { circle, shape } from '../kit/shapes.ts';
import { drawing, type Subject } from '../kit/sheet.ts';

function detail(size: Subject['size'], extent: Box, parts: Markup): Subject {
  return { size, extent, enlargement: 10, floating: true, parts };
}

/** Reads "x y, x y, ...", which keeps a long profile legible. */
function profile(pairs: string): Point[] {
  return pairs.split(',').map((pair) => {
    const [x = 0, y = 0] = pair.trim().split(' ').map(Number);
    return [x, y];
  });
}

export const dovetail = drawing(
  'dovetail-joint',
  'night',
  'a dovetailed corner in ash and teak, drawn apart',
  () => {
    const tails = repeat(3, (index) => {
      const y = index * 320 + 80;
      return `1100 ${y + 40}, 1320 ${y}, 1320 ${y + 240}, 1100 ${y + 200}`;
    });
    const pin = profile('0 -80, 220 -40, 220 40, 0 80');
    const pins = repeat(4, (index) =>
      pin.map(([x, y]): Point => [x, Math.min(1040, Math.max(0, y + index * 320 + 40))]),
    );
    return detail(
      [1320, 1040],
      [0, 0, 2050, 1650],
      [
        behind(850, [
          behind(160, block([1100, 0, 220, 1040], 600, teak)),
          place(
            1100,
            0,
            pins.map((points) => prism(points, 160, toned(teak, 0.08))),
          ),
        ]),
        prism(profile(`0 0, 1100 0, ${tails.join(',')}, 1100 1040, 0 1040`), 160, ash),
        tilt(1440, 20, 36, assemblyArrow(280, colours.linen)),
      ],
    );
  },
);

export const mortiseAndTenon = drawing(
  'mortise-and-tenon',
  'sage',
  'a pegged mortise and tenon joint in oak, drawn apart',
  () =>
    detail(
      [450, 1300],
      [0, 0, 1950, 1470],
      [
        block([0, 0, 450, 1300], 450, oak),
        behind(150, [
          shape('M450 520l75 54v460l-75-54Z', toned(oak, -0.75).face),
          block([760, 520, 340, 460], 150, toned(oak, 0.12)),
        ]),
        behind(60, block([1100, 440, 680, 620], 330, oak)),
        [660, 880].map((y) => [
          circle(270, y, 36, walnut.face),
          circle(970, y + 30, 36, colours.ink),
        ]),
        tilt(1080, 400, 180, assemblyArrow(280, colours.ink)),
      ],
    ),
);

export const frameAndPanel = drawing(
  'frame-and-panel',
  'clay',
  'a section through a raised panel floating in the groove of its frame',
  () =>
    detail(
      [1600, 400],
      [0, 0, 2200, 850],
      [
        section(
          profile('0 0, 600 0, 600 130, 430 130, 430 250, 600 250, 600 320, 520 400, 0 400'),
          1200,
          teak,
        ),
        section(
          profile('480 138, 1600 138, 1600 370, 980 370, 980 335, 640 242, 480 242'),
          1200,
          oak,
        ),
      ],
    ),
);

export const tongueAndGroove = drawing(
  'tongue-and-groove',
  'umber',
  'a section through two tongued and grooved boards',
  () => {
    const plank = profile(
      '0 0, 520 0, 520 70, 610 70, 610 140, 520 140, 520 210, 0 210, 0 140, 100 140, 100 70, 0 70',
    );
    return detail(
      [520, 210],
      [0, 0, 1900, 610],
      [0, 740].map((x, index) => place(x, 0, section(plank, 1100, toned(oak, index * -0.07)))),
    );
  },
);

export const housingJoint = drawing(
  'housing-joint',
  'mist',
  'a shelf and the housing cut for it in an upright',
  () =>
    detail(
      [260, 1200],
      [0, 0, 1950, 1480],
      [
        prism(
          profile('0 0, 260 0, 260 490, 140 490, 140 730, 260 730, 260 1200, 0 1200'),
          750,
          oak,
        ),
        block([720, 490, 850, 240], 750, teak),
        tilt(1150, 370, 180, assemblyArrow(300, colours.ink)),
      ],
    ),
);

export const halvingJoint = drawing(
  'halving-joint',
  'forest',
  'a cross-halving joint, with one bar lifted clear of the other',
  () =>
    detail(
      [300, 300],
      [-330, 0, 1660, 1330],
      [
        behind(950, block([0, 0, 300, 300], 650, teak)),
        behind(650, block([0, 0, 300, 150], 300, teak)),
        block([0, 0, 300, 300], 650, teak),
        behind(
          650,
          prism(
            profile('-650 680, 0 680, 0 830, 300 830, 300 680, 850 680, 850 980, -650 980'),
            300,
            ash,
          ),
        ),
        tilt(520, 880, -90, assemblyArrow(210, colours.linen)),
      ],
    ),
);
