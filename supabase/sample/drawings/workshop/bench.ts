import { columns } from '../kit/box.ts';
import { drawers, top } from '../kit/joinery.ts';
import { type Markup, place, symmetric, tilt } from '../kit/markup.ts';
import { ash, colours, mahogany, oak, teak, toned, walnut } from '../kit/palette.ts';
import { chairFromFront, chairFromSide } from '../kit/seating.ts';
import { circle, rod, stroke } from '../kit/shapes.ts';
import { drawing, type Subject } from '../kit/sheet.ts';
import { board, boards } from '../kit/timber.ts';
import {
  benchPlane,
  chisel,
  dividers,
  hammer,
  mallet,
  paintbrush,
  paintTin,
  pencil,
  rule,
  spanner,
  tenonSaw,
  trySquare,
} from '../kit/tools.ts';

const timbers = [ash, oak, teak, mahogany, walnut];

function toolRack(): Markup {
  const tools = [
    tenonSaw(),
    mallet(),
    chisel(40),
    chisel(60),
    chisel(80),
    hammer(),
    dividers(),
    trySquare(),
  ];
  const positions = [300, 530, 740, 850, 960, 1180, 1420, 1610];
  return [
    board([100, 1440, 1800, 70], walnut),
    tools.map((tool, index) => place(positions[index] ?? 0, 1170, tool, 0.5)),
  ];
}

export const workbench = drawing(
  'workbench',
  'sand',
  'a joiner’s bench with a plane on top and hand tools racked above it',
  () => ({
    size: [2000, 880],
    extent: [0, 0, 2000, 1680],
    parts: [
      toolRack(),
      board([200, 130, 1600, 80], ash),
      [walnut, oak, teak].map((timber, index) =>
        board([380 + index * 70, 210 + index * 50, 1150 - index * 170, 50], timber),
      ),
      drawers([320, 590, 1360, 180], oak, 3, 1),
      symmetric(2000, [board([190, 0, 130, 770], ash), circle(255, 170, 14, walnut.face)]),
      top([0, 770, 2000, 110], ash, 190),
      board([130, 620, 250, 260], teak),
      rod('M215 570L290 830', ash.face, 22),
      circle(255, 710, 38, colours.steel),
      board([620, 880, 1000, 36], walnut),
      place(900, 916, benchPlane(), 0.6),
      stroke('M850 922c-90 0-110 100-40 100c50 0 40-65 0-55', teak.face, 12),
    ],
  }),
);

export const chairElevations = drawing(
  'chair-elevations',
  'clay',
  'a walnut dining chair from the front and from the side',
  () => ({
    size: [440, 960],
    extent: [0, 0, 1200, 960],
    parts: [chairFromFront(0, walnut, colours.linen), chairFromSide(690, walnut, colours.linen)],
  }),
);

export const timberSamples = drawing(
  'timber-samples',
  'sage',
  'five sample boards: ash, oak, teak, mahogany and walnut',
  () => ({
    size: [1800, 1200],
    enlargement: 3,
    floating: true,
    parts: columns([0, 0, 1800, 1200], timbers.length, 40).map((box, index) => [
      board(box, timbers[index] ?? oak),
      circle(box[0] + box[2] / 2, 1110, 24, colours.linen),
    ]),
  }),
);

function toolsLaidOut(parts: Markup): Subject {
  return { size: [1260, 1020], enlargement: 3, floating: true, parts };
}

export const joinersTools = drawing(
  'joiners-tools',
  'night',
  'a tenon saw, a mallet and two chisels',
  () =>
    toolsLaidOut([
      place(160, 0, tenonSaw()),
      place(620, 0, mallet()),
      place(980, 0, chisel(50), 1.2),
      place(1190, 0, chisel(80), 1.2),
    ]),
);

export const drawingInstruments = drawing(
  'drawing-instruments',
  'clay',
  'a try square, dividers, a pencil and a rule',
  () =>
    toolsLaidOut([
      place(70, 0, trySquare(), 1.4),
      place(530, 280, dividers(), 1.1),
      place(930, 0, pencil(), 1.6),
      place(1200, 0, rule(1020)),
    ]),
);

export const finishingTools = drawing(
  'finishing-tools',
  'sage',
  'two brushes, a tin of varnish and three stain samples',
  () =>
    toolsLaidOut([
      place(140, 0, paintbrush(200), 1.39),
      place(450, 0, paintbrush(110), 1.2),
      place(970, 0, paintTin(teak.face), 1.3),
      columns([700, 660, 560, 360], 3, 25).map((box, index) =>
        board(box, toned(oak, index * -0.22)),
      ),
    ]),
);

export const toolTote = drawing(
  'tool-tote',
  'mist',
  'a wooden tool tote holding a hammer, a saw, a spanner and a brush',
  () => ({
    size: [1650, 1140],
    enlargement: 3,
    parts: [
      rod('M40 1050H1610', ash.face, 56),
      tilt(370, 90, 7, hammer()),
      place(680, 0, tenonSaw()),
      tilt(950, 180, -4, spanner()),
      tilt(1250, 900, 172, paintbrush(170)),
      tilt(1400, 120, -5, chisel(50)),
      boards(
        [
          [0, 0, 1650, 230],
          [0, 230, 1650, 230],
        ],
        oak,
      ),
      symmetric(1650, [
        board([0, 0, 75, 1140], teak),
        [80, 230, 380].map((y) => circle(38, y, 13, colours.brass)),
      ]),
    ],
  }),
);
