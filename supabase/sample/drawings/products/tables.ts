import { type Box, columns } from '../kit/box.ts';
import {
  books,
  bowl,
  coffeePot,
  monitor,
  pendant,
  plant,
  print,
  shelfDisplay,
  tableLamp,
  vase,
} from '../kit/furnishings.ts';
import { carcass, drawers, frame, lattice, leg, panelled, slats, top } from '../kit/joinery.ts';
import { type Markup, place, symmetric } from '../kit/markup.ts';
import { ash, colours, mahogany, type Material, oak, teak, toned, walnut } from '../kit/palette.ts';
import { chairFromFront, chairFromSide } from '../kit/seating.ts';
import { circle, rectangle, rod, shape } from '../kit/shapes.ts';
import { drawing, type Subject } from '../kit/sheet.ts';
import { board, boards } from '../kit/timber.ts';
import type { ProductDrawings } from './product-drawings.ts';

function diningSet(material: Material, seat: string, support: Markup): Subject {
  return {
    size: [2000, 760],
    extent: [-330, 0, 2660, 1800],
    parts: [
      symmetric(2000, [
        chairFromFront(470, toned(material, -0.12), seat),
        chairFromSide(-330, material, seat),
        pendant(650, 1400, 400),
      ]),
      board([200, 635, 1600, 80], material),
      symmetric(2000, support),
      top([0, 710, 2000, 50], material, 200),
      vase(1000, 760),
    ],
  };
}

export const diningTables: ProductDrawings = {
  main: drawing(
    'oak-dining-set',
    'umber',
    'an oak dining table and chairs under two brass lamps',
    () => diningSet(oak, colours.linen, leg(280, 710, oak, 105, -25)),
  ),
  alternative: drawing('trestle-dining-set', 'mist', 'a walnut trestle table with chairs', () =>
    diningSet(
      walnut,
      colours.ochre,
      boards(
        [
          [230, 250, 770, 80],
          [300, 60, 130, 650],
          [250, 0, 230, 60],
        ],
        walnut,
      ),
    ),
  ),
};

function teapoy(material: Material, underframe: Markup): Subject {
  const cup = shape('M-16 0Q-32 20-34 52H34Q32 20 16 0Z', colours.linen);
  return {
    size: [900, 450],
    extent: [0, 0, 900, 760],
    parts: [
      underframe,
      top([0, 418, 900, 32], material, 60),
      shape('M230 450H670L690 468H210Z', colours.copper),
      coffeePot(385, 468, 0.95),
      place(540, 468, cup),
      place(620, 468, cup),
    ],
  };
}

export const teapoys: ProductDrawings = {
  main: drawing(
    'teak-teapoy',
    'mist',
    'a teak teapoy with a lattice apron, set with a coffee pot and cups',
    () =>
      teapoy(teak, [
        rectangle([110, 290, 680, 128], toned(teak, -0.6).face),
        lattice([126, 306, 648, 96], ash, 7),
        frame([110, 290, 680, 128], teak, 16),
        board([90, 100, 720, 24], teak),
        bowl(450, 124, colours.slate),
        symmetric(900, leg(88, 418, teak, 58)),
      ]),
  ),
  alternative: drawing(
    'walnut-teapoy',
    'sand',
    'a walnut teapoy with two drawers and splayed legs',
    () =>
      teapoy(walnut, [
        symmetric(900, leg(170, 300, walnut, 56, -80)),
        drawers([60, 295, 780, 123], walnut, 2, 1),
      ]),
  ),
};

function studyTable(material: Material, above: Markup): Subject {
  return {
    size: [1500, 750],
    extent: [0, 0, 1500, 1600],
    parts: [
      above,
      leg(70, 720, material, 62, -25),
      [1090, 1430].map((x) => leg(x, 260, material, 52)),
      board([40, 630, 1000, 90], material),
      drawers([1040, 250, 440, 470], material, 1, 3),
      top([0, 718, 1500, 34], material, 30),
      place(1300, 752, [
        rod('M0 20L70 230L-110 380', colours.brass, 13),
        rectangle([-75, 0, 150, 22], colours.charcoal, 8),
        shape('M-250 350L-125 255Q-60 330-90 385Q-160 420-250 350Z', colours.rust),
      ]),
      books([70, 752, 240, 320]),
      chairFromFront(430, toned(material, -0.12), colours.slate),
    ],
  };
}

export const studyTables: ProductDrawings = {
  main: drawing(
    'oak-study-table',
    'mist',
    'an oak study table with three drawers, a chair and a wall shelf',
    () =>
      studyTable(oak, [
        board([100, 1260, 1000, 32], oak),
        books([140, 1292, 520, 330]),
        plant(930, 1292, 0.3),
      ]),
  ),
  alternative: drawing(
    'study-table-with-hutch',
    'forest',
    'an ash study table with a bookcase above it',
    () =>
      studyTable(ash, [
        symmetric(1500, board([0, 752, 30, 480], ash)),
        columns([0, 1230, 1500, 370], 3).map((box, index) =>
          carcass(box, ash, 1, (space) => shelfDisplay(space, index)),
        ),
      ]),
  ),
};

function officeChair(): Markup {
  return [
    rod('M-260 60L0 130L260 60M0 70V460', colours.steel, 30),
    [-260, 0, 260].map((x) => circle(x, 32, 32, colours.charcoal)),
    rectangle([-240, 500, 480, 680], colours.rust, 90),
    rectangle([-270, 440, 540, 90], colours.rust, 40),
  ];
}

function executiveDesk(): Subject {
  return {
    size: [2000, 760],
    extent: [0, 0, 2620, 1750],
    parts: [
      print([620, 1310, 760, 440]),
      place(1050, 0, officeChair()),
      slats([500, 300, 1000, 410], walnut, 16),
      symmetric(2000, [
        board([50, 0, 440, 70], toned(walnut, -0.3)),
        drawers([30, 70, 480, 640], walnut, 1, 3),
      ]),
      top([0, 710, 2000, 50], walnut, 30),
      monitor(430, 760),
      tableLamp(1740, 760),
      plant(2330, 0, 0.9),
    ],
  };
}

function filingWall(): Subject {
  const bay = (box: Box, index: number): Markup => [
    drawers([box[0], 80, box[2], 800], mahogany, 1, 3),
    carcass([box[0], 880, box[2], 780], mahogany, 2, (space, shelf) =>
      shelfDisplay(space, index + shelf * 3),
    ),
    panelled([box[0], 1660, box[2], 440], mahogany),
  ];
  return {
    size: [2600, 2100],
    parts: [
      board([20, 0, 2560, 80], toned(mahogany, -0.3)),
      columns([0, 0, 2600, 2100], 4).map(bay),
    ],
  };
}

export const officeFurniture: ProductDrawings = {
  main: drawing(
    'walnut-desk',
    'sage',
    'a walnut twin-pedestal desk with a slatted modesty panel',
    executiveDesk,
  ),
  alternative: drawing(
    'filing-wall',
    'stone',
    'a mahogany storage wall with filing drawers and open shelves',
    filingWall,
  ),
};
