import { type Box, columns, corners, grid, rows } from '../kit/box.ts';
import { knob, leg, raisedPanel } from '../kit/joinery.ts';
import { type Markup, place, repeat, symmetric, tilt } from '../kit/markup.ts';
import { behind, block, section } from '../kit/oblique.ts';
import { ash, colours, greenPaint, oak, pine, teak, walnut } from '../kit/palette.ts';
import { boxPath, circle, line, rectangle, rod, shape, stroke } from '../kit/shapes.ts';
import { drawing } from '../kit/sheet.ts';
import { board, cutBoard } from '../kit/timber.ts';
import { benchPlane, chisel, hammer, mallet, paintTin, spanner, tenonSaw } from '../kit/tools.ts';

function droplet(x: number, y: number, scale = 1): Markup {
  return place(x, y, shape('M0 90C-70 0-35-40 0-40S70 0 0 90Z', colours.water), scale);
}

export const carpentryRepairs = drawing(
  'carpentry-repairs',
  'sage',
  'a panelled door with new timber spliced into its foot, beside a trestle and tools',
  () => ({
    size: [900, 2000],
    extent: [0, 0, 2600, 2000],
    parts: [
      board([0, 0, 900, 2000], teak),
      [...columns([110, 260, 680, 560], 2, 90), ...columns([110, 1020, 680, 860], 2, 90)].map(
        (box) => raisedPanel(box, teak),
      ),
      cutBoard('M0 0H900V200H105V620L0 480Z', [0, 0, 900, 620], ash),
      knob(835, 930, 32),
      board([1200, 1640, 1350, 80], walnut),
      [tenonSaw(), chisel(70), mallet(), hammer()].map((tool, index) =>
        place(1380 + index * 325, 1250, tool, 0.7),
      ),
      place(1150, 0, [
        board([200, 220, 1050, 70], pine),
        symmetric(1450, leg(260, 600, pine, 110, -110)),
        board([60, 590, 1330, 100], pine),
        board([0, 690, 1450, 50], oak),
        place(430, 740, benchPlane()),
      ]),
    ],
  }),
);

export const painting = drawing(
  'painting',
  'sand',
  'a wall half painted green, with a roller, a stepladder and a tin',
  () => ({
    size: [3000, 2300],
    parts: [
      rectangle([0, 0, 3000, 2300], colours.linen),
      shape('M0 0V2300H1750V1500H1400V900H1100V0Z', greenPaint.face),
      board([0, 0, 3000, 130], oak),
      rod('M1760 1500h70v-170H1580V1100', colours.steel, 22),
      rod('M1580 1120V420', colours.rust, 44),
      rectangle([1380, 1430, 390, 140], colours.sage, 45),
      place(2050, 0, [
        repeat(5, (step) => board([60 + step * 28, 280 + step * 290, 660 - step * 56, 55], pine)),
        symmetric(780, shape('M0 0H75L240 1700H165Z', pine.face)),
        board([130, 1680, 520, 60], teak),
      ]),
      place(520, 0, paintTin(colours.sage)),
      place(2440, 1740, paintTin(greenPaint.face), 0.7),
    ],
  }),
);

export const plumbing = drawing(
  'plumbing',
  'night',
  'a basin with its tap, trap and copper supply pipes',
  () => {
    const tiles: Box = [0, 0, 1500, 1300];
    return {
      size: [1500, 1300],
      parts: [
        rectangle(tiles, colours.glass),
        line(grid(tiles, 8, 7).map(boxPath).join(''), colours.slate, 0.4),
        rod('M450 700V250Q450 190 390 190H20M560 700V160Q560 100 500 100H20', colours.copper, 28),
        [450, 560].map((x, index) => circle(x, 430, 36, index ? colours.slate : colours.rust)),
        rod('M750 700V360a85 85 0 0 1 170 0v50q0 60 60 60H1470', colours.linen, 58),
        [500, 620].map((y) => rectangle([705, y, 90, 36], colours.steel, 6)),
        rod('M560 880V1100a95 95 0 0 0 190 0v-20M450 880v70h-60', colours.brass, 34),
        droplet(750, 965, 0.6),
        shape('M270 860Q290 660 520 660H980Q1210 660 1230 860Z', colours.linen),
        rectangle([240, 850, 1020, 44], colours.linen, 16),
        tilt(1020, 60, -62, place(0, 0, spanner(), 0.6)),
      ],
    };
  },
);

function socket(): Markup {
  return [
    rectangle([0, 0, 300, 300], colours.linen, 22),
    [
      rectangle([138, 170, 24, 60], colours.ink),
      symmetric(300, rectangle([65, 85, 56, 24], colours.ink)),
    ],
    rectangle([225, 195, 42, 66], colours.rust, 6),
  ];
}

export const electrical = drawing(
  'electrical',
  'clay',
  'a distribution board wired to a lamp and a socket',
  () => ({
    size: [760, 1000],
    extent: [0, 0, 1650, 1200],
    enlargement: 2,
    floating: true,
    parts: [
      rod(
        'M380 1000V1120Q380 1180 440 1180H1290Q1350 1180 1350 1120V950M760 150H1200',
        colours.steel,
        26,
      ),
      rectangle([0, 0, 760, 1000], colours.linen, 24),
      rows([70, 110, 620, 780], 3, 60).map((row) => [
        rectangle(row, colours.charcoal, 8),
        columns([90, row[1] + 25, 580, 170], 7).map((breaker, index) => [
          rectangle(breaker, colours.stone),
          rectangle(
            [breaker[0] + 20, breaker[1] + 70, 43, 60],
            index ? colours.slate : colours.rust,
            6,
          ),
        ]),
      ]),
      shape(
        'M1295 860C1290 780 1190 750 1190 640a160 160 0 0 1 320 0C1510 750 1410 780 1405 860Z',
        colours.lamplight,
      ),
      stroke('M1330 860L1300 650l25 30l25-30l25 30l25-30L1370 860', colours.rust, 7),
      rectangle([1285, 850, 130, 120], colours.brass, 14),
      place(1200, 0, socket()),
    ],
  }),
);

export const airConditioning = drawing(
  'air-conditioning',
  'mist',
  'the indoor and outdoor units of a split air conditioner',
  () => ({
    size: [900, 680],
    extent: [0, 0, 1800, 1300],
    parts: [
      rod(
        'M820 1150H520Q450 1150 450 1080V680M820 1090H570Q520 1090 520 1040V680',
        colours.copper,
        20,
      ),
      symmetric(900, rectangle([90, 0, 110, 50], colours.charcoal)),
      rectangle([0, 50, 900, 630], colours.linen, 24),
      circle(330, 365, 255, colours.charcoal),
      repeat(4, (blade) =>
        tilt(330, 365, blade * 90, shape('M0 0C-110 90-90 220 30 225Q110 130 0 0Z', colours.steel)),
      ),
      [110, 180].map((radius) =>
        line(`M330 ${365 + radius}a${radius} ${radius} 0 1 1 1 0`, colours.linen),
      ),
      circle(330, 365, 44, colours.linen),
      stroke(repeat(9, (index) => `M670 ${165 + index * 50}h160`).join(''), colours.slate, 14),
      rectangle([800, 980, 1000, 320], colours.linen, 50),
      rectangle([860, 1005, 880, 60], colours.charcoal, 16),
      line('M810 1110H1790M880 1035H1720'),
      circle(1700, 1190, 14, colours.leaf),
      repeat(4, (index) =>
        stroke(`M${1070 + index * 190} 910c-60-110 60-190 0-300s30-130 20-170`, colours.slate, 14),
      ),
    ],
  }),
);

export const waterproofing = drawing(
  'waterproofing',
  'stone',
  'a flat roof cut back to show its slab, insulation, membrane and tiles',
  () => {
    const layers = [
      { box: [0, 0, 1800, 220], face: colours.steel },
      { box: [0, 220, 1520, 120], face: colours.ochre },
      { box: [0, 340, 1240, 40], face: colours.slate },
    ] satisfies Array<{ box: Box; face: string }>;
    return {
      size: [1800, 440],
      extent: [0, 0, 2350, 1400],
      floating: true,
      parts: [
        layers.map(({ box, face }) => section(corners(box), 1100, { face })),
        [825, 550, 275, 0].map((depth) =>
          behind(
            depth,
            columns([0, 380, 900, 60], 3).map((tile) => block(tile, 275, { face: colours.copper })),
          ),
        ),
        repeat(6, (index) => droplet(560 + index * 220, 1020 + (index % 2) * 230, 1.2)),
      ],
    };
  },
);
