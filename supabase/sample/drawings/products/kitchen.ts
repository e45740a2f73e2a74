import { type Box, columns, grid } from '../kit/box.ts';
import { books, bowl, coffeePot, plant, vase } from '../kit/furnishings.ts';
import {
  carcass,
  doorPair,
  drawers,
  frame,
  glass,
  knob,
  panelled,
  pull,
  top,
} from '../kit/joinery.ts';
import { type Markup, place } from '../kit/markup.ts';
import {
  bluePaint,
  colours,
  creamPaint,
  greenPaint,
  type Material,
  oak,
  toned,
  walnut,
} from '../kit/palette.ts';
import { boxPath, line, rectangle, rod, shape } from '../kit/shapes.ts';
import { drawing, type Subject } from '../kit/sheet.ts';
import { board } from '../kit/timber.ts';
import type { ProductDrawings } from './product-drawings.ts';

const runWidth = 2900;
const height = 2300;

function cooker(): Markup {
  return [
    rectangle([0, 100, 800, 800], colours.steel),
    rectangle([50, 170, 700, 540], colours.charcoal, 16),
    glass([130, 250, 540, 320], undefined, 0.2),
    rod('M110 650H690', colours.brass, 16),
    columns([100, 0, 600, 0], 5).map(([x]) => knob(x + 60, 805, 25)),
    rectangle([20, 900, 760, 26], colours.charcoal),
    rectangle([100, 926, 270, 150], colours.copper, 22),
    rod('M85 1076H385M235 1080v24', colours.copper, 14),
    coffeePot(590, 926, 0.9),
  ];
}

function hood(trim: Material): Markup {
  return [
    shape(`M20 1700L190 2000V${height}H610V2000L780 1700Z`, colours.copper),
    board([0, 1610, 800, 95], trim),
  ];
}

function sinkUnit(material: Material): Markup {
  return [
    doorPair([0, 100, 900, 560], (leaf) => panelled(leaf, material), 570),
    board([0, 660, 900, 200], material),
    rod('M450 900V1130a85 85 0 0 0 170 0v-35M350 900v70h-45', colours.brass, 22),
    rectangle([130, 670, 640, 240], colours.linen, 26),
  ];
}

function glazedCupboard(box: Box, material: Material): Markup {
  return [
    carcass(box, material, 3, ([left, bottom, width], shelf) =>
      [0.26, 0.74].map((along) =>
        shelf === 1
          ? vase(left + width * along, bottom, colours.linen, 0.7)
          : bowl(left + width * along, bottom),
      ),
    ),
    doorPair(
      box,
      (leaf) => [glass(leaf, undefined, 0.18), frame(leaf, material, 60)],
      box[1] + 120,
    ),
  ];
}

function kitchenRun(base: Material, timber: Material): Markup {
  const splashback: Box = [0, 900, runWidth, height - 900];
  return [
    rectangle(splashback, colours.linen),
    line(grid(splashback, 15, 13).map(boxPath).join(''), colours.ink, 0.16),
    board([0, 0, runWidth, 100], toned(base, -0.35)),
    drawers([0, 100, 900, 760], base, 1, 3),
    drawers([1700, 100, 300, 760], base, 1, 4),
    top([0, 860, runWidth, 42], timber, 0),
    place(2000, 0, sinkUnit(base)),
    place(900, 0, [cooker(), hood(timber)]),
    glazedCupboard([0, 1450, 860, 850], timber),
    doorPair([1740, 1450, 760, 850], (leaf) => panelled(leaf, timber, 60), 1570),
    carcass([2500, 1450, 400, 850], timber, 2, books),
    plant(200, 902, 0.42),
    bowl(600, 902, colours.slate),
    vase(1860, 902, colours.rust, 0.8),
  ];
}

function kitchen(base: Material, timber: Material): Subject {
  return { size: [runWidth, height], parts: kitchenRun(base, timber) };
}

export const kitchenCabinets: ProductDrawings = {
  main: drawing(
    'blue-kitchen',
    'sand',
    'a kitchen with blue base units, oak wall cupboards, a cooker and a sink',
    () => kitchen(bluePaint, oak),
  ),
  alternative: drawing(
    'walnut-kitchen',
    'sage',
    'a kitchen with cream base units and walnut wall cupboards',
    () => kitchen(creamPaint, walnut),
  ),
};

function larder(handleX: number): Markup {
  return [
    board([0, 0, 600, 100], toned(oak, -0.35)),
    drawers([0, 100, 600, 500], oak, 1, 2),
    panelled([0, 600, 600, 1200], oak),
    panelled([0, 1800, 600, 500], oak),
    pull(handleX, 1150, 300),
    knob(handleX, 1900),
  ];
}

export const fittedKitchen = drawing(
  'fitted-kitchen',
  'umber',
  'a whole fitted kitchen in oak and green paint, with a larder at each end',
  () => ({
    size: [runWidth + 1200, height + 100],
    span: 1200,
    parts: [
      larder(565),
      place(600, 0, kitchenRun(greenPaint, oak)),
      place(600 + runWidth, 0, larder(35)),
      top([-30, height, runWidth + 1260, 100], oak, 30),
    ],
  }),
);
