import { type Box, columns, grid, rows } from '../kit/box.ts';
import { cushion, plant, print, vase } from '../kit/furnishings.ts';
import {
  frame,
  framed,
  glass,
  lattice,
  leg,
  panelled,
  pull,
  raisedPanel,
  slats,
  top,
} from '../kit/joinery.ts';
import { type Markup, place, repeat, symmetric, tilt } from '../kit/markup.ts';
import { ash, colours, type Material, oak, teak, toned, walnut } from '../kit/palette.ts';
import { seededRandom } from '../kit/seeded-random.ts';
import { boxPath, circle, clip } from '../kit/shapes.ts';
import { drawing, type Subject } from '../kit/sheet.ts';
import { board, boards } from '../kit/timber.ts';
import type { ProductDrawings } from './product-drawings.ts';

const floorPlan: Box = [0, 0, 2400, 1700];

function parquet(blocks: Markup): Subject {
  return {
    size: [floorPlan[2], floorPlan[3]],
    floating: true,
    parts: [
      clip(boxPath(floorPlan), blocks),
      frame(floorPlan, walnut, 130),
      frame(floorPlan, oak, 90),
    ],
  };
}

function herringbone(): Markup {
  const random = seededRandom('herringbone');
  const length = 480;
  const breadth = 120;
  const courses = repeat(4, (course) =>
    repeat(14, (step) => {
      const x = step * breadth + course * length;
      const y = step * breadth - course * length;
      return [
        board([x, y, length, breadth], toned(oak, random(-0.04, 0.2))),
        board(
          [x + length, y + breadth - length, breadth, length],
          toned(oak, random(-0.22, -0.04)),
        ),
      ];
    }),
  );
  return tilt(-70, -400, 45, courses);
}

function basketWeave(): Markup {
  return grid([130, 130, 2140, 1440], 6, 4).map((square, index) =>
    (index + Math.floor(index / 6)) % 2
      ? boards(rows(square, 4), teak)
      : boards(columns(square, 4), toned(teak, 0.2)),
  );
}

export const parquetFlooring: ProductDrawings = {
  main: drawing(
    'herringbone-parquet',
    'night',
    'an oak herringbone floor with a walnut border, in plan',
    () => parquet(herringbone()),
  ),
  alternative: drawing('basket-parquet', 'sage', 'a teak basket-weave floor, in plan', () =>
    parquet(basketWeave()),
  ),
};

function claddedWall(cladding: Markup, bench: Material): Subject {
  return {
    size: [3200, 2400],
    parts: [
      cladding,
      place(1550, 0, [
        symmetric(1400, leg(130, 390, bench, 70, -40)),
        board([0, 370, 1400, 60], bench),
        cushion([20, 430, 900, 90], colours.linen),
        vase(1170, 430, colours.linen, 1.4),
      ]),
      plant(600, 0, 1.3),
    ],
  };
}

export const wallCladding: ProductDrawings = {
  main: drawing(
    'slatted-cladding',
    'clay',
    'a wall clad in oak slats and walnut panels, with a round mirror and a bench',
    () =>
      claddedWall(
        [
          slats([0, 0, 1300, 2400], oak, 16),
          boards(columns([1300, 0, 1900, 2400], 4), walnut),
          circle(2250, 1450, 470, colours.brass),
          glass([1800, 1000, 900, 900], 'M1805 1450a445 445 0 0 0 890 0a445 445 0 0 0-890 0Z'),
        ],
        ash,
      ),
  ),
  alternative: drawing(
    'panelled-cladding',
    'forest',
    'a wall of framed oak panelling with a dado rail',
    () =>
      claddedWall(
        [
          columns([0, 0, 3200, 900], 5).map((box) =>
            framed(box, oak, 80, (opening) => raisedPanel(opening, oak)),
          ),
          columns([0, 950, 3200, 1450], 5).map((box) => panelled(box, oak, 80)),
          top([0, 900, 3200, 60], oak, 0),
          print([1830, 1300, 820, 600]),
        ],
        walnut,
      ),
  ),
};

function partition(leaf: (box: Box, index: number) => Markup, material: Material): Subject {
  return {
    size: [3000, 2400],
    parts: [columns([0, 0, 3000, 2320], 4).map(leaf), top([0, 2320, 3000, 80], material, 0)],
  };
}

export const wallPartitions: ProductDrawings = {
  main: drawing(
    'lattice-partition',
    'stone',
    'a four-panel walnut partition with open mashrabiya lattice',
    () =>
      partition(
        ([left, bottom, width]) => [
          panelled([left, bottom, width, 520], walnut),
          framed([left, 520, width, 1800], walnut, 70, (opening) => lattice(opening, teak, 2)),
        ],
        walnut,
      ),
  ),
  alternative: drawing(
    'glazed-partition',
    'umber',
    'a glazed oak partition with a pair of doors at its centre',
    () =>
      partition(
        (box, index) => [
          rows(box, 4).map((pane, level) =>
            level ? framed(pane, oak, 24, glass) : panelled(pane, oak),
          ),
          frame(box, oak, 70),
          index === 2 ? symmetric(3000, pull(1465, 1100, 400)) : [],
        ],
        oak,
      ),
  ),
};
