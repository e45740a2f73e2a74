import { type Box, columns, inset } from '../kit/box.ts';
import {
  cushion,
  foldedLinen,
  hangingClothes,
  print,
  tableLamp,
  vase,
} from '../kit/furnishings.ts';
import {
  cane,
  carcass,
  drawers,
  framed,
  glass,
  leg,
  panelled,
  pull,
  slats,
  top,
} from '../kit/joinery.ts';
import { type Markup, place, symmetric } from '../kit/markup.ts';
import {
  ash,
  colours,
  greenPaint,
  mahogany,
  type Material,
  oak,
  teak,
  toned,
  walnut,
} from '../kit/palette.ts';
import { circle, line, rectangle, rod } from '../kit/shapes.ts';
import { drawing, type Subject } from '../kit/sheet.ts';
import { board, boards } from '../kit/timber.ts';
import type { ProductDrawings } from './product-drawings.ts';

function fittedStorage(width: number, material: Material, fronts: Markup): Subject {
  return {
    size: [width, 2400],
    parts: [
      board([30, 0, width - 60, 100], toned(material, -0.25)),
      fronts,
      top([-25, 2330, width + 50, 70], material, 25),
    ],
  };
}

function hangingBay(left: number, width: number, material: Material): Markup {
  return [
    drawers([left, 100, width, 600], material, 1, 3),
    carcass([left, 700, width, 1280], material, 1, hangingClothes),
    carcass([left, 1980, width, 350], material, 1, (space) => foldedLinen(space, left / 100)),
  ];
}

function hingedWardrobe(): Subject {
  const doors = columns([0, 100, 1000, 2230], 2).map(([left, bottom, width]) => [
    panelled([left, bottom, width, 700], oak),
    panelled([left, 800, width, 1530], oak),
  ]);
  const pair = [doors, pull(465, 1150, 260), pull(535, 1150, 260)];
  return fittedStorage(2800, oak, [symmetric(2800, pair), hangingBay(1000, 800, oak)]);
}

function slidingWardrobe(): Subject {
  return fittedStorage(2700, walnut, [
    framed([880, 100, 940, 2230], walnut, 50, glass),
    symmetric(2700, [boards(columns([0, 100, 900, 2230], 2), walnut), pull(840, 1150, 600)]),
  ]);
}

export const wardrobes: ProductDrawings = {
  main: drawing(
    'oak-wardrobe',
    'sage',
    'a panelled oak wardrobe with an open hanging bay above three drawers',
    hingedWardrobe,
  ),
  alternative: drawing(
    'sliding-wardrobe',
    'sand',
    'a walnut sliding wardrobe with a mirrored centre door',
    slidingWardrobe,
  ),
};

function packingBox(box: Box): Markup {
  const [left, bottom, width, height] = box;
  return [
    rectangle(box, ash.face),
    rectangle([left + width / 2 - 30, bottom + height * 0.6, 60, height * 0.4], colours.ochre),
  ];
}

/** The wall that `wardrobes.alternative` fills, at the same scale. */
export const bareBedroomWall = drawing(
  'bare-bedroom-wall',
  'sand',
  'a bare bedroom wall with a clothes rail and three cardboard boxes',
  () => ({
    size: [2700, 2400],
    parts: [
      rectangle([0, 0, 2700, 2400], colours.stone),
      rectangle([0, 0, 2700, 100], colours.linen),
      hangingClothes([260, 400, 1100, 1290]),
      rod('M260 20V1600M1360 20V1600M160 20H360M1260 20H1460', colours.steel, 26),
      packingBox([1620, 0, 520, 420]),
      packingBox([2160, 0, 420, 330]),
      packingBox([1690, 420, 430, 340]),
    ],
  }),
);

function closet(material: Material, middle: Markup): Subject {
  return fittedStorage(3300, material, [
    carcass([0, 100, 900, 2230], material, 2, hangingClothes),
    carcass([900, 100, 500, 2230], material, 6, foldedLinen),
    middle,
    hangingBay(2200, 1100, material),
  ]);
}

const closetMiddle: Box = [1400, 100, 800, 2230];

export const walkInClosets: ProductDrawings = {
  main: drawing(
    'ash-closet',
    'night',
    'an open ash closet with hanging rails, shelves, drawers and a tall mirror',
    () => closet(ash, framed(closetMiddle, ash, 70, glass)),
  ),
  alternative: drawing(
    'walnut-closet',
    'stone',
    'a walnut closet with a bank of drawers and a glazed cupboard',
    () =>
      closet(walnut, [
        carcass([1400, 1200, 800, 1130], walnut, 3, foldedLinen),
        glass([1430, 1230, 740, 1070], undefined, 0.25),
        drawers([1400, 100, 800, 1100], walnut, 2, 6),
      ]),
  ),
};

function bed(material: Material, throwColour: string, headboard: (box: Box) => Markup): Subject {
  const bedside = [
    symmetric(440, leg(50, 230, material, 46, -15)),
    drawers([0, 220, 440, 320], material, 1, 2),
    top([-12, 540, 464, 28], material, 12),
    tableLamp(220, 568),
  ];
  return {
    size: [2900, 1350],
    extent: [0, 0, 2900, 1950],
    parts: [
      print([1100, 1500, 700, 450]),
      framed([500, 350, 1900, 1000], material, 75, headboard),
      symmetric(2900, [
        bedside,
        cushion([660, 640, 740, 290], colours.linen),
        leg(600, 200, material, 90),
      ]),
      cushion([1210, 660, 480, 200], colours.ochre),
      cushion([530, 320, 1840, 380], colours.linen),
      rectangle([520, 330, 1860, 240], throwColour, 30),
      line('M530 400H2370M530 420H2370M530 510H2370', colours.linen),
      board([500, 180, 1900, 180], material),
    ],
  };
}

export const bedroomFurniture: ProductDrawings = {
  main: drawing(
    'walnut-bed',
    'clay',
    'a walnut bed with a cane headboard between two bedside tables',
    () =>
      bed(walnut, colours.slate, (box) =>
        columns(box, 3).map((panel) => framed(panel, walnut, 24, cane)),
      ),
  ),
  alternative: drawing(
    'oak-bed',
    'forest',
    'an oak bed with a slatted headboard and matching bedside tables',
    () => bed(oak, colours.rust, (box) => slats(box, oak, 22)),
  ),
};

function dressingTable(material: Material, mirror: Markup): Subject {
  return {
    size: [1300, 1600],
    parts: [
      mirror,
      symmetric(1300, [
        leg(80, 480, material, 56, -35),
        leg(290, 480, material, 50),
        drawers([20, 460, 330, 270], material, 1, 2),
      ]),
      drawers([350, 620, 600, 110], material, 1, 1),
      top([0, 730, 1300, 32], material, 20),
      place(440, 0, [
        symmetric(420, leg(65, 350, material, 44, -35)),
        board([20, 330, 380, 45], material),
        cushion([0, 375, 420, 90], colours.rust),
      ]),
      vase(120, 762, colours.linen, 0.8),
      vase(1130, 762, colours.ochre, 0.45),
      vase(1220, 762, colours.sage, 0.33),
    ],
  };
}

function roundMirror(): Markup {
  return [
    board([590, 762, 120, 80], teak),
    circle(650, 1200, 400, teak.face),
    glass(inset([250, 800, 800, 800], 30), 'M280 1200a370 370 0 0 0 740 0a370 370 0 0 0-740 0Z'),
  ];
}

export const dressingTables: ProductDrawings = {
  main: drawing(
    'teak-dressing-table',
    'forest',
    'a teak dressing table with a round mirror and a stool',
    () => dressingTable(teak, roundMirror()),
  ),
  alternative: drawing(
    'painted-dressing-table',
    'clay',
    'a painted dressing table with a three-part mirror',
    () =>
      dressingTable(greenPaint, [
        symmetric(1300, framed([140, 800, 260, 660], mahogany, 32, glass)),
        framed([400, 762, 500, 838], mahogany, 38, glass),
      ]),
  ),
};
