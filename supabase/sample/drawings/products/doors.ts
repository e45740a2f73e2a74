import { type Box, columns, grid, rows } from '../kit/box.ts';
import { plant } from '../kit/furnishings.ts';
import { doorway, framed, glass, knob, lattice, pull, raisedPanel, slats } from '../kit/joinery.ts';
import { type Markup, place, repeat, symmetric } from '../kit/markup.ts';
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
import { circle, clip, rectangle, rod, shape, stroke } from '../kit/shapes.ts';
import { drawing, type Subject } from '../kit/sheet.ts';
import { board, boards, cutBoard } from '../kit/timber.ts';
import type { ProductDrawings } from './product-drawings.ts';

function entrance(width: number, height: number, parts: Markup): Subject {
  return {
    size: [width, height],
    extent: [0, 0, width + 800, height],
    parts: [parts, plant(width + 430, 0, 1.2)],
  };
}

function panelledLeaf(material: Material, upperPanel: (box: Box) => Markup): Markup {
  return [
    board([0, 0, 800, 2100], material),
    columns([100, 200, 600, 560], 2, 80).map((box) => raisedPanel(box, material)),
    columns([100, 940, 600, 700], 2, 80).map(upperPanel),
    columns([100, 1720, 600, 270], 2, 80).map(upperPanel),
    knob(745, 1000, 32),
    rectangle([30, 20, 740, 120], colours.brass),
  ];
}

function westernEntrance(
  material: Material,
  surround: Material,
  upperPanel: (box: Box) => Markup,
): Subject {
  const fanlight = 'M200 2200a700 480 0 0 0 1400 0Z';
  const spokes = repeat(5, (index) => {
    const angle = ((index + 1) * Math.PI) / 6;
    return `M900 2200l${700 * Math.cos(angle)} ${480 * Math.sin(angle)}`;
  });
  return entrance(1800, 2780, [
    cutBoard('M0 2200a900 580 0 0 0 1800 0Z', [0, 2200, 1800, 580], surround),
    glass([200, 2200, 1400, 480], fanlight),
    rod(spokes.join(''), surround.face, 24),
    shape('M730 2200a170 130 0 0 0 340 0Z', surround.face),
    doorway(1600, 2100, surround, symmetric(1600, panelledLeaf(material, upperPanel))),
  ]);
}

export const westernDoors: ProductDrawings = {
  main: drawing(
    'panelled-doors',
    'mist',
    'a pair of six-panel mahogany doors under a fanlight',
    () => westernEntrance(mahogany, mahogany, (box) => raisedPanel(box, mahogany)),
  ),
  alternative: drawing(
    'glazed-doors',
    'sand',
    'a pair of half-glazed green doors in an oak frame',
    () => westernEntrance(greenPaint, oak, (box) => glass(box)),
  ),
};

function studdedLeaf(): Markup {
  return [
    boards(columns([0, 0, 750, 2000], 4), teak),
    [180, 620, 1380, 1780].map((y) => [
      board([0, y - 55, 750, 110], toned(teak, -0.2)),
      repeat(6, (index) => knob(75 + index * 115, y, 25)),
    ]),
  ];
}

function latticeLeaf(): Markup {
  return [
    framed([0, 0, 750, 800], walnut, 110, (box) =>
      grid(box, 2, 2).map((panel) => raisedPanel(panel, walnut)),
    ),
    framed([0, 800, 750, 1200], walnut, 110, (box) => [
      rectangle(box, colours.lamplight),
      lattice(box, walnut, 2),
    ]),
  ];
}

function archedEntrance(material: Material, leaf: Markup): Subject {
  const arch = 'M200 2080C200 2480 700 2480 950 2700C1200 2480 1700 2480 1700 2080Z';
  const ringPull = [knob(670, 1060, 40), stroke('M670 1050a62 62 0 1 1 1 0', colours.brass, 18)];
  const rosettes = rows([0, 60, 200, 2680], 13).map(([, y]) => [
    shape(`M100 ${y + 20}l66 83l-66 83l-66-83Z`, toned(material, 0.14).face),
    circle(100, y + 103, 18, toned(material, -0.45).face),
  ]);
  return entrance(1900, 2860, [
    board([200, 2000, 1500, 800], material),
    shape(arch, colours.lamplight),
    clip(arch, lattice([200, 2080, 1500, 750], toned(material, -0.2), 6)),
    stroke(arch, toned(material, -0.45).face, 34),
    symmetric(1900, [
      place(200, 0, [leaf, ringPull]),
      board([0, 0, 200, 2780], toned(material, -0.18)),
      rosettes,
    ]),
    board([915, 0, 70, 2000], toned(material, -0.18)),
    board([-50, 2770, 2000, 90], material),
  ]);
}

export const middleEasternDoors: ProductDrawings = {
  main: drawing(
    'studded-doors',
    'night',
    'brass-studded teak doors under a pointed arch filled with lattice',
    () => archedEntrance(teak, studdedLeaf()),
  ),
  alternative: drawing(
    'lattice-doors',
    'clay',
    'walnut doors with star lattice panels and a carved frame',
    () => archedEntrance(walnut, latticeLeaf()),
  ),
};

function pivotEntrance(surround: Material, face: Markup): Subject {
  return entrance(
    1900,
    2600,
    doorway(1700, 2500, surround, [
      face,
      pull(1130, 1200, 1300),
      framed([1250, 0, 450, 2500], surround, 40, glass),
    ]),
  );
}

export const modernDoors: ProductDrawings = {
  main: drawing(
    'pivot-door',
    'sage',
    'a walnut pivot door with a slatted band, a long brass handle and a sidelight',
    () =>
      pivotEntrance(toned(walnut, -0.3), [
        slats([0, 0, 450, 2500], oak, 7),
        boards(columns([450, 0, 800, 2500], 2), walnut),
      ]),
  ),
  alternative: drawing(
    'boarded-door',
    'umber',
    'a horizontally boarded ash pivot door with a sidelight',
    () => pivotEntrance(oak, boards(rows([0, 0, 1250, 2500], 8), ash)),
  ),
};
