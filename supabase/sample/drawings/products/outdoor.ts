import { columns } from '../kit/box.ts';
import { coffeePot, plant } from '../kit/furnishings.ts';
import { framed, lattice, leg } from '../kit/joinery.ts';
import { type Markup, place, symmetric } from '../kit/markup.ts';
import { colours, mahogany, type Material, teak } from '../kit/palette.ts';
import { gardenSeat } from '../kit/seating.ts';
import { circle, rod, shape } from '../kit/shapes.ts';
import { drawing, type Subject } from '../kit/sheet.ts';
import { board, boards, cutBoard } from '../kit/timber.ts';
import type { ProductDrawings } from './product-drawings.ts';

function swing(material: Material, canopy: Markup): Subject {
  const support = [
    rod('M700 2080L580 790M700 2080L720 1020', colours.stone, 16),
    circle(700, 2060, 30, colours.brass),
    cutBoard('M290 1680L640 2100H530L290 1810Z', [290, 1680, 350, 421], material),
    boards(
      [
        [170, 0, 130, 2100],
        [90, 0, 290, 90],
      ],
      material,
    ),
  ];
  return {
    size: [2700, 2400],
    parts: [
      symmetric(2700, support),
      place(560, 460, gardenSeat(1580, material, [colours.rust, colours.ochre])),
      canopy,
      cutBoard('M0 2250H2700V2190L2600 2090H100L0 2190Z', [0, 2090, 2700, 160], material),
    ],
  };
}

export const outdoorSwings: ProductDrawings = {
  main: drawing('pergola-swing', 'sage', 'a teak swing seat hanging from a pergola', () =>
    swing(teak, [
      boards(columns([150, 2250, 2400, 110], 9, 230), teak),
      board([60, 2360, 2580, 40], teak),
    ]),
  ),
  alternative: drawing(
    'lattice-swing',
    'sand',
    'a hardwood swing seat under a lattice frieze',
    () =>
      swing(
        mahogany,
        framed([170, 2230, 2360, 170], mahogany, 20, (opening) => lattice(opening, mahogany, 16)),
      ),
  ),
};

function standingSeat(left: number, width: number, cushions: string[]): Markup {
  return place(left, 0, [
    board([30, 130, width - 60, 40], teak),
    symmetric(width, board([0, 0, 60, 340], teak)),
    place(0, 330, gardenSeat(width, teak, cushions)),
  ]);
}

function parasolSet(): Subject {
  const gores = columns([150, 0, 2400, 0], 6).map(([x, , width], index) =>
    shape(
      `M1350 2200L${x} 1750v-70q${width / 2}-70 ${width} 0v70Z`,
      index % 2 ? colours.rust : colours.linen,
    ),
  );
  return {
    size: [2700, 2250],
    parts: [
      board([1325, 0, 50, 2250], teak),
      gores,
      standingSeat(25, 680, [colours.slate]),
      standingSeat(1995, 680, [colours.slate]),
      symmetric(2700, leg(1000, 660, teak, 70, -60)),
      boards(
        [
          [930, 590, 840, 70],
          [850, 660, 1000, 42],
        ],
        teak,
      ),
      coffeePot(1110, 702),
    ],
  };
}

export const patioFurniture: ProductDrawings = {
  main: drawing(
    'patio-set',
    'mist',
    'two teak armchairs and a table under a striped parasol',
    parasolSet,
  ),
  alternative: drawing(
    'garden-bench',
    'forest',
    'a slatted teak garden bench with cushions',
    () => ({
      size: [1600, 920],
      extent: [0, 0, 2350, 1150],
      parts: [standingSeat(0, 1600, [colours.ochre, colours.rust]), plant(2020, 0)],
    }),
  ),
};
