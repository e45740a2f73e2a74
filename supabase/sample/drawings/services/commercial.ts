import { columns, rows } from '../kit/box.ts';
import { monitor, pendant, plant, shelfDisplay, vase } from '../kit/furnishings.ts';
import { carcass, doorway, framed, glass, slats, top } from '../kit/joinery.ts';
import { type Markup, place, repeat, symmetric } from '../kit/markup.ts';
import { behind, block, prism } from '../kit/oblique.ts';
import { ash, colours, creamPaint, oak, pine, toned, walnut } from '../kit/palette.ts';
import { circle, rectangle, rod, stroke } from '../kit/shapes.ts';
import { drawing } from '../kit/sheet.ts';
import { board, boards } from '../kit/timber.ts';

function fireDoorLeaf(): Markup {
  return [
    board([0, 0, 900, 2100], oak),
    framed([500, 950, 260, 850], walnut, 30, glass),
    rectangle([20, 20, 860, 220], colours.steel),
    rectangle([120, 1960, 280, 70], colours.steel, 8),
    rod('M360 2040L560 2075L300 2130', colours.steel, 14),
    [250, 1100, 1650, 1850].map((y) => rectangle([-8, y, 30, 110], colours.steel)),
    rod('M130 820H790', colours.steel, 32),
    [100, 760].map((x) => rectangle([x, 760, 60, 120], colours.charcoal, 10)),
    circle(270, 1520, 70, colours.slate),
    stroke('M232 1545h76M232 1520h76M244 1495h52', colours.linen, 10),
    stroke('M6 0V2094H894V0', colours.rust, 14),
  ];
}

function extinguisher(): Markup {
  return [
    rod('M0 600Q170 620 150 250', colours.charcoal, 22),
    rod('M0 520V640L-110 680M0 620L-110 610', colours.steel, 22),
    rectangle([-100, 0, 200, 560], '#b5382a', 70),
    rectangle([-100, 200, 200, 170], colours.linen),
  ];
}

export const fireDoors = drawing(
  'fire-doors',
  'umber',
  'a pair of oak fire doors with vision panels, closers and push bars',
  () => ({
    size: [2000, 2200],
    extent: [0, 0, 2500, 2200],
    parts: [
      doorway(1800, 2100, walnut, symmetric(1800, fireDoorLeaf())),
      place(2290, 650, extinguisher()),
    ],
  }),
);

export const receptionFitOut = drawing(
  'reception-fit-out',
  'stone',
  'a reception with a slatted counter, a panelled wall and display shelves',
  () => ({
    size: [3800, 2700],
    parts: [
      boards(columns([650, 0, 2500, 2700], 5), walnut),
      symmetric(3800, carcass([0, 0, 650, 2700], ash, 6, shelfDisplay)),
      [1250, 1900, 2550].map((x) => pendant(x, 1950, 750)),
      monitor(1450, 960),
      rectangle([900, 0, 2000, 90], colours.brass),
      slats([850, 90, 2100, 960], oak, 26),
      top([800, 1050, 2200, 70], creamPaint, 50),
      plant(2650, 1120, 0.55),
      vase(2280, 1120, colours.slate),
    ],
  }),
);

function nails(x: number, y: number): Markup {
  return [-22, 22].map((offset) => circle(x + offset, y, 4, colours.charcoal));
}

function pallet(): Markup {
  const stations = [0, 530, 1060];
  return [
    [860, 430, 0].map((depth) =>
      behind(depth, [
        block([0, 0, 1200, 24], 140, pine),
        stations.map((x) => [
          block([x, 24, 140, 78], 140, { face: toned(pine, -0.12).face }),
          nails(x + 70, 63),
        ]),
      ]),
    ),
    stations.map((x) => block([x, 102, 140, 24], 1000, pine)),
    repeat(5, (index) => behind(860 - index * 215, block([0, 126, 1200, 24], 140, pine))),
  ];
}

export const pallets = drawing(
  'pallets',
  'mist',
  'a stack of four-way block pallets in pine',
  () => ({
    size: [1200, 450],
    extent: [0, 0, 1700, 810],
    floating: true,
    parts: repeat(3, (index) => place(0, index * 150, pallet())),
  }),
);

export const shippingCrate = drawing(
  'shipping-crate',
  'night',
  'a braced pine shipping crate on skids',
  () => {
    const batten = toned(pine, -0.1);
    const arrow = stroke('M0 0V150m-42-50l42 50l42-50', colours.ink, 18);
    return {
      size: [1400, 1100],
      extent: [0, 0, 1850, 1430],
      floating: true,
      parts: [
        [0, 640, 1280].map((x) => block([x, 0, 120, 100], 900, batten)),
        block([0, 100, 1400, 960], 900, pine),
        boards(rows([0, 100, 1400, 960], 6), pine),
        repeat(5, (index) => behind(720 - index * 180, block([0, 1060, 1400, 40], 180, pine))),
        [780, 0].map((depth) => behind(depth, block([1400, 100, 24, 1000], 120, batten))),
        prism(
          [
            [120, 220],
            [260, 220],
            [1280, 890],
            [1280, 980],
            [1140, 980],
            [120, 310],
          ],
          20,
          batten,
        ),
        boards(
          [
            [0, 100, 120, 1000],
            [1280, 100, 120, 1000],
            [120, 100, 1160, 120],
            [120, 980, 1160, 120],
          ],
          batten,
        ),
        [60, 700, 1340].map((x) => [nails(x, 160), nails(x, 1040)]),
        [270, 390].map((x) => place(x, 730, arrow)),
        stroke('M220 690H440M1020 540c0-170 140-170 140 0ZM1090 410V310m-45 0h90', colours.ink, 18),
      ],
    };
  },
);
