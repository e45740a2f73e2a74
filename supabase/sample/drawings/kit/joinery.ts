import { type Box, centre, columns, grid, inset, rows } from './box.ts';
import { type Markup, place, repeat, symmetric } from './markup.ts';
import { colours, lighten, type Material, toned } from './palette.ts';
import {
  boxPath,
  circle,
  clip,
  line,
  recess,
  rectangle,
  rod,
  shape,
  stroke,
  wash,
} from './shapes.ts';
import { board, boards, cutBoard } from './timber.ts';

export function frame(
  [left, bottom, width, height]: Box,
  material: Material,
  stile: number,
): Markup {
  const railLength = width - 2 * stile;
  return boards(
    [
      [left, bottom, stile, height],
      [left + width - stile, bottom, stile, height],
      [left + stile, bottom, railLength, stile],
      [left + stile, bottom + height - stile, railLength, stile],
    ],
    material,
  );
}

export function framed(
  box: Box,
  material: Material,
  stile: number,
  infill: (opening: Box) => Markup,
): Markup {
  const opening = inset(box, stile);
  return [infill(opening), recess(opening, Math.min(18, stile / 3)), frame(box, material, stile)];
}

export function panelled(box: Box, material: Material, stile = 70): Markup {
  return framed(box, material, stile, (opening) => board(opening, toned(material, 0.06)));
}

export function raisedPanel(box: Box, material: Material, bevel = 38): Markup {
  return [
    rectangle(box, lighten(material.face, 0.14)),
    recess(box, bevel),
    board(inset(box, bevel), material),
  ];
}

/** An open cabinet, with whatever `contents` puts on each of its shelves. */
export function carcass(
  box: Box,
  material: Material,
  shelves = 1,
  contents: (space: Box, index: number) => Markup = () => [],
): Markup {
  const thickness = 30;
  const inside = inset(box, thickness);
  const spaces = rows(inside, shelves, thickness);
  return [
    board(inside, toned(material, -0.48)),
    spaces.map((space, index) => [recess(space, 50), contents(space, index)]),
    spaces
      .slice(1)
      .map(([left, bottom, width]) =>
        board([left, bottom - thickness, width, thickness], material),
      ),
    frame(box, material, thickness),
  ];
}

export function knob(x: number, y: number, radius = 17): Markup {
  return circle(x, y, radius, colours.brass);
}

export function pull(x: number, y: number, length: number): Markup {
  return rod(`M${x} ${y - length / 2}v${length}`, colours.brass, 15);
}

export function drawers(box: Box, material: Material, across: number, up: number): Markup {
  return [
    rectangle(box, lighten(material.face, -0.5)),
    grid(box, across, up, 7).map((front) => {
      const [x, y] = centre(front);
      return [board(front, material), rod(`M${x - 55} ${y}h110`, colours.brass, 13)];
    }),
  ];
}

export function doorPair(box: Box, leaf: (box: Box) => Markup, knobHeight: number): Markup {
  const [x] = centre(box);
  return [columns(box, 2).map(leaf), knob(x - 34, knobHeight), knob(x + 34, knobHeight)];
}

export function glass(box: Box, outline = boxPath(box), opacity = 1): Markup {
  const [left, bottom, width, height] = box;
  const glint = (start: number, breadth: number): Markup =>
    wash(
      `M${left} ${bottom + height * start}l${width} ${width}v${breadth}l${-width} ${-width}Z`,
      '#ffffff',
      0.15 + opacity * 0.2,
    );
  return [
    wash(outline, colours.glass, opacity),
    clip(outline, [glint(0.1, height * 0.16), glint(0.31, height * 0.04)]),
    shape(outline, 'none'),
  ];
}

export function slats(box: Box, material: Material, count: number): Markup {
  return [
    rectangle(box, lighten(material.face, -0.62)),
    boards(columns(box, count, (box[2] / count) * 0.28), material),
  ];
}

function diagonals([left, bottom, width, height]: Box, pitch: number): string {
  return repeat(Math.ceil((width + height) / pitch) + 1, (index) => {
    const x = left + index * pitch;
    return `M${x} ${bottom}l${-height} ${height}M${left + width - index * pitch} ${bottom}l${height} ${height}`;
  }).join('');
}

export function cane(box: Box): Markup {
  return [rectangle(box, '#e9d3a0'), clip(boxPath(box), line(diagonals(box, 32), '#8a6431', 0.75))];
}

/** Mashrabiya work: eight-pointed stars, joined tip to tip. */
export function lattice(box: Box, material: Material, across: number): Markup {
  const pitch = box[2] / across;
  const stars = grid(box, across, Math.max(1, Math.round(box[3] / pitch))).map((cell) => {
    const [left, bottom, width, height] = cell;
    const diamond = `M${left} ${bottom + height / 2}l${width / 2} ${height / 2}l${width / 2} ${-height / 2}l${-width / 2} ${-height / 2}Z`;
    return diamond + boxPath(inset(cell, pitch * 0.146));
  });
  return rod(stars.join(''), material.face, pitch * 0.075);
}

/** `splay` moves the foot sideways. */
export function leg(x: number, height: number, material: Material, width = 60, splay = 0): Markup {
  const outline = `M${x - width / 2} ${height}h${width}L${x + splay + width * 0.28} 0h${-width * 0.56}Z`;
  const reach = width / 2 + Math.abs(splay);
  return cutBoard(outline, [x - reach, 0, reach * 2, height], material);
}

/** The underside of a top darkens whatever it overhangs. */
export function top(box: Box, material: Material, overhang: number): Markup {
  const [left, bottom, width] = box;
  return [
    wash(boxPath([left + overhang, bottom - 16, width - 2 * overhang, 16]), colours.ink, 0.25),
    board(box, material),
  ];
}

/** An arrow that shows which way a part slides into its joint. */
export function assemblyArrow(length: number, colour: string): Markup {
  return stroke(`M0 0H${length}m-34-22l34 22l-34 22`, colour, 7);
}

/** `leaves` fill an opening whose lower left corner is their origin. */
export function doorway(width: number, height: number, material: Material, leaves: Markup): Markup {
  return [
    place(100, 0, leaves),
    symmetric(width + 200, board([0, 0, 100, height], material)),
    board([0, height, width + 200, 100], material),
  ];
}
