import { type Box, centre, inset } from './box.ts';
import { frame } from './joinery.ts';
import { type Markup, place, repeat, tilt } from './markup.ts';
import { colours, lighten, oak } from './palette.ts';
import { seededRandom } from './seeded-random.ts';
import { circle, line, rectangle, rod, shape, stroke, wash } from './shapes.ts';

const cloths = [
  colours.linen,
  colours.rust,
  colours.slate,
  colours.stone,
  colours.ochre,
  colours.sage,
];

function cloth(index: number): string {
  return cloths[Math.floor(index) % cloths.length] ?? colours.linen;
}

export function plant(x: number, y: number, scale = 1): Markup {
  const leaves = [38, -40, 22, -23, 8, -7].map((degrees, index) =>
    tilt(0, 250, degrees, [
      stroke(`M0 0V${200 + index * 70}`, colours.leaf, 11),
      place(0, 150 + index * 70, [
        shape(
          'M0 0C-105 90-70 250 0 350C70 250 105 90 0 0Z',
          index % 3 ? colours.leaf : colours.sage,
        ),
        line('M0 0V290'),
      ]),
    ]),
  );
  const pot = [
    shape('M-105 0H105L145 290H-145Z', colours.rust),
    rectangle([-158, 270, 316, 48], colours.rust, 8),
  ];
  return place(x, y, [leaves, pot], scale);
}

export function vase(x: number, y: number, colour = colours.linen, scale = 1): Markup {
  return place(
    x,
    y,
    shape('M-42 0C-115 90-85 160-28 195L-36 250H36L28 195C85 160 115 90 42 0Z', colour),
    scale,
  );
}

export function bowl(x: number, y: number, colour = colours.linen): Markup {
  return place(x, y, shape('M-50 0Q-125 25-135 95H135Q125 25 50 0Z', colour));
}

export function coffeePot(x: number, y: number, scale = 1): Markup {
  const parts = [
    stroke('M36 190C135 215 120 90 62 55', colours.ink, 9),
    shape('M-30 130C-80 150-70 205-140 196C-95 245-55 205-36 195Z', colours.brass),
    shape('M-68 0C-85 60-30 95-28 135L-42 205H42L28 135C30 95 85 60 68 0Z', colours.brass),
    shape('M-42 205Q-30 245-8 255L0 305L8 255Q30 245 42 205Z', colours.brass),
    line('M-30 128H30M-29 142H29M-70 22H70'),
  ];
  return place(x, y, parts, scale);
}

export function tableLamp(x: number, y: number): Markup {
  return [
    vase(x, y, colours.slate),
    place(x, y + 240, shape('M-160 0H160L110 230H-110Z', colours.linen)),
  ];
}

export function pendant(x: number, y: number, drop: number): Markup {
  return place(x, y, [
    rod(`M0 150V${drop}`, colours.brass, 7),
    circle(0, 0, 45, colours.lamplight),
    shape('M-190 0C-180 200 180 200 190 0Z', colours.brass),
  ]);
}

export function print(box: Box): Markup {
  const [left, bottom, width, height] = inset(box, 60);
  return [
    rectangle(box, colours.linen),
    circle(
      left + width * 0.68,
      bottom + height * 0.72,
      Math.min(width, height) * 0.17,
      colours.ochre,
    ),
    wash(
      `M${left} ${bottom}v${height * 0.3}q${width * 0.3} ${height * 0.35} ${width} ${-height * 0.1}V${bottom}Z`,
      colours.slate,
      1,
    ),
    frame(box, oak, 22),
  ];
}

export function books([left, bottom, width, height]: Box): Markup {
  const random = seededRandom(`books ${left} ${bottom}`);
  const count = Math.floor(width / 46);
  return repeat(count, (index) => {
    const x = left + index * 46;
    const tall = Math.min(height, 340) * random(0.62, 0.88);
    return [
      rectangle([x, bottom, 46, tall], cloth(random(0, 6))),
      line(`M${x + 11} ${bottom + tall * 0.78}h24`),
    ];
  });
}

export function foldedLinen(space: Box, firstColour: number): Markup {
  const [x] = centre(space);
  return repeat(2 + (firstColour % 2), (index) =>
    rectangle([x - 160, space[1] + index * 62, 320, 62], cloth(firstColour + index * 3), 26),
  );
}

export function hangingClothes([left, bottom, width, height]: Box): Markup {
  const random = seededRandom(`clothes ${left} ${bottom}`);
  const rail = bottom + height - 90;
  const count = Math.floor((width - 60) / 105);
  const first = random(0, 6);
  return [
    rod(`M${left} ${rail}h${width}`, colours.brass, 18),
    repeat(count, (index) => {
      const drop = (height - 200) * random(0.72, 0.98);
      return place(left + (width - (count - 1) * 105) / 2 + index * 105, rail, [
        stroke('M0 14V-60', colours.steel, 9),
        shape(`M0-50Q-50-70-52-150L-60 ${-drop - 50}H60L52-150Q50-70 0-50Z`, cloth(first + index)),
        line(`M-20-150L-24 ${-drop * 0.62}H24L20-150`),
      ]);
    }),
  ];
}

export function cushion(box: Box, colour: string): Markup {
  const radius = Math.min(55, box[3] / 2.5);
  const [left, bottom, width] = box;
  return [
    rectangle(box, colour, radius),
    line(`M${left + radius} ${bottom + 24}h${width - 2 * radius}`, lighten(colour, -0.45)),
  ];
}

/** Books and pots in turn, so that neighbouring shelves differ. */
export function shelfDisplay(space: Box, turn: number): Markup {
  const [left, bottom, width, height] = space;
  const pot = (along: number): Markup =>
    vase(left + width * along, bottom, cloth(turn * 2), Math.min(1, height / 320));
  const arrangements = [
    books([left + 8, bottom, width * 0.85, height]),
    [pot(0.22), books([left + width * 0.5, bottom, width * 0.5, height])],
    bowl(left + width / 2, bottom),
    [books([left + 8, bottom, width * 0.5, height]), pot(0.78)],
    books([left + width * 0.25, bottom, width * 0.75, height]),
  ];
  return arrangements[turn % arrangements.length] ?? [];
}

export function monitor(x: number, y: number): Markup {
  return place(x, y, [
    rectangle([-260, 110, 520, 320], colours.charcoal, 14),
    shape('M-90 0H90L40 25V260H-40V25Z', colours.steel),
  ]);
}
