import { columns } from './box.ts';
import { cushion } from './furnishings.ts';
import { leg } from './joinery.ts';
import { type Markup, place, symmetric } from './markup.ts';
import { colours, type Material } from './palette.ts';
import { board, boards, cutBoard } from './timber.ts';

export function chairFromFront(left: number, material: Material, seat: string): Markup {
  return place(left, 0, [
    boards(columns([85, 460, 270, 400], 4, 46), material),
    board([30, 190, 380, 28], material),
    symmetric(440, [board([14, 440, 40, 480], material), leg(30, 440, material, 48)]),
    cutBoard('M0 840V930Q220 985 440 930V840Q220 875 0 840Z', [0, 840, 440, 125], material),
    board([0, 390, 440, 55], material),
    cushion([-5, 445, 450, 50], seat),
  ]);
}

/** A side view, facing right. */
export function chairFromSide(left: number, material: Material, seat: string): Markup {
  return place(left, 0, [
    board([70, 190, 400, 28], material),
    leg(470, 420, material, 50, 12),
    board([95, 385, 405, 60], material),
    cutBoard('M20 0H52L125 420Q115 650 36 950H0Q72 650 70 420Z', [0, 0, 125, 950], material),
    cushion([122, 445, 390, 50], seat),
  ]);
}

/** The back, seat rail and cushions of a slatted garden seat, from the seat rail upwards. */
export function gardenSeat(width: number, material: Material, cushions: string[]): Markup {
  return [
    boards(columns([70, 60, width - 140, 480], Math.round(width / 105), 42), material),
    board([30, 510, width - 60, 80], material),
    cushions.map((colour, index) => cushion([110 + index * (width - 580), 150, 360, 310], colour)),
    cushion([55, 70, width - 110, 95], colours.linen),
    board([0, 0, width, 75], material),
    symmetric(
      width,
      boards(
        [
          [0, 0, 60, 300],
          [-25, 300, 115, 36],
        ],
        material,
      ),
    ),
  ];
}
