import { type Box, columns } from '../kit/box.ts';
import { bowl, coffeePot, plant, shelfDisplay, vase } from '../kit/furnishings.ts';
import {
  cane,
  carcass,
  doorPair,
  drawers,
  frame,
  framed,
  glass,
  leg,
  panelled,
  slats,
  top,
} from '../kit/joinery.ts';
import { type Markup, symmetric } from '../kit/markup.ts';
import {
  ash,
  bluePaint,
  colours,
  mahogany,
  type Material,
  oak,
  teak,
  toned,
  walnut,
} from '../kit/palette.ts';
import { circle, rectangle } from '../kit/shapes.ts';
import { drawing, type Subject } from '../kit/sheet.ts';
import { board } from '../kit/timber.ts';
import type { ProductDrawings } from './product-drawings.ts';

function television(left: number, bottom: number): Markup {
  const screen: Box = [left, bottom, 1300, 750];
  return [
    rectangle(screen, colours.charcoal, 10),
    glass([left + 18, bottom + 18, 1264, 714], undefined, 0.06),
  ];
}

function lowCabinet(): Subject {
  return {
    size: [2100, 600],
    extent: [0, 0, 2100, 1450],
    parts: [
      television(400, 690),
      rectangle([900, 600, 300, 20], colours.charcoal),
      rectangle([1010, 620, 80, 70], colours.charcoal),
      symmetric(2100, [
        leg(200, 170, teak, 64, -45),
        doorPair([15, 160, 700, 405], (leaf) => framed(leaf, teak, 52, cane), 370),
      ]),
      carcass([715, 350, 670, 215], teak, 1, ([left, bottom]) =>
        rectangle([left + 110, bottom, 390, 70], colours.steel, 8),
      ),
      drawers([715, 160, 670, 190], teak, 1, 1),
      top([0, 565, 2100, 35], teak, 15),
      plant(180, 600, 0.5),
      vase(1910, 600),
    ],
  };
}

function mediaWall(): Subject {
  return {
    size: [3000, 2200],
    parts: [
      slats([550, 450, 1900, 1750], oak, 26),
      symmetric(3000, carcass([0, 450, 550, 1750], oak, 4, shelfDisplay)),
      television(850, 850),
      board([40, 0, 2920, 80], toned(walnut, -0.3)),
      drawers([0, 80, 3000, 370], walnut, 4, 1),
    ],
  };
}

export const televisionCabinets: ProductDrawings = {
  main: drawing(
    'teak-tv-cabinet',
    'stone',
    'a low teak television cabinet with cane doors',
    lowCabinet,
  ),
  alternative: drawing(
    'media-wall',
    'night',
    'a slatted oak television wall with shelves on both sides',
    mediaWall,
  ),
};

function ornaments([left, bottom, width]: Box, turn: number): Markup {
  const x = left + width / 2;
  const pieces = [
    coffeePot(x, bottom),
    [circle(x, bottom + 135, 135, colours.linen), circle(x, bottom + 135, 80, colours.slate)],
    vase(x, bottom, colours.sage),
    bowl(x, bottom),
  ];
  return pieces[turn % pieces.length] ?? [];
}

function showcase(material: Material, bays: number, base: (box: Box) => Markup): Subject {
  const width = bays * 520;
  return {
    size: [width, 2100],
    parts: [
      symmetric(width, leg(70, 140, material, 90)),
      base([0, 130, width, 560]),
      columns([0, 730, width, 1290], bays).map((door, index) => [
        carcass(door, ash, 3, (space, shelf) => ornaments(space, index + shelf * 3)),
        glass(door, undefined, 0.16),
        frame(door, material, 52),
      ]),
      top([-25, 690, width + 50, 40], material, 25),
      top([-20, 2020, width + 40, 40], material, 20),
      board([-50, 2060, width + 100, 40], material),
    ],
  };
}

export const showcases: ProductDrawings = {
  main: drawing(
    'mahogany-showcase',
    'sand',
    'a glazed mahogany showcase holding plates, pots and vases',
    () =>
      showcase(mahogany, 4, (box) =>
        columns(box, 2).map((pair) => doorPair(pair, (leaf) => panelled(leaf, mahogany), 520)),
      ),
  ),
  alternative: drawing(
    'painted-showcase',
    'clay',
    'a blue painted showcase above six drawers',
    () => showcase(bluePaint, 3, (box) => drawers(box, bluePaint, 3, 2)),
  ),
};

function bookcase(material: Material, shelvesByBay: number[]): Subject {
  const width = shelvesByBay.length * 700;
  return {
    size: [width, Math.max(...shelvesByBay) * 370 + 480],
    parts: [
      board([30, 0, width - 60, 80], toned(material, -0.3)),
      drawers([0, 80, width, 400], material, shelvesByBay.length, 1),
      shelvesByBay.map((shelves, bay) =>
        carcass([bay * 700, 480, 700, shelves * 370], material, shelves, (space, shelf) =>
          shelfDisplay(space, bay * 3 + shelf),
        ),
      ),
    ],
  };
}

export const bookShelves: ProductDrawings = {
  main: drawing('oak-bookcase', 'forest', 'a wall of oak book shelves above deep drawers', () =>
    bookcase(oak, [5, 5, 5, 5]),
  ),
  alternative: drawing(
    'stepped-bookcase',
    'mist',
    'a walnut bookcase stepped to fit beneath a stair',
    () => bookcase(walnut, [4, 3, 2, 1]),
  ),
};
