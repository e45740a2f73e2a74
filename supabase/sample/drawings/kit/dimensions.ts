import { type Markup, place } from './markup.ts';
import { stroke } from './shapes.ts';

// Digits are drawn as strokes on a 10 by 18 grid, because fonts differ between machines.
const digits = [
  'M5 0C-1.5 0-1.5 18 5 18S11.5 0 5 0',
  'M2 4L6 0V18',
  'M.5 4C1-1.5 10-1.5 9.5 5C9 9 3 13 0 18H10',
  'M1 0H9L4 7C12 6 12 18 4.5 18Q1.5 18 0 15.5',
  'M7.5 18V0L0 13H10.5',
  'M9 0H2L1 8C12 3 13 18 4.5 18Q1.5 18 0 16',
  'M7 0Q0 6 0 13A5 5 0 1 0 .1 12',
  'M0 0H10L3.5 18',
  'M5 8A4 4 0 1 1 5.01 8A5 5 0 1 1 5 8',
  'M3 18Q10 12 10 5A5 5 0 1 0 9.9 6',
];
const digitPitch = 15;

/** Centred on the origin, in pixels. */
function figure(value: number, colour: string): Markup {
  const characters = String(value).split('');
  const left = (5 - characters.length * digitPitch) / 2;
  return characters.map((character, index) =>
    place(left + index * digitPitch, -9, stroke(digits[Number(character)] ?? '', colour, 1.9)),
  );
}

/** Runs right from the origin, `length` pixels long, broken in the middle for its figure. */
export function dimension(length: number, value: number, colour: string): Markup {
  const arm = length / 2 - String(value).length * 8 - 10;
  return [
    stroke(`M-12 0H${arm}M${length - arm} 0H${length + 12}M0-16v32M${length}-16v32`, colour, 1.4),
    stroke(`M-7 7L7-7M${length - 7} 7l14-14`, colour, 2.8),
    place(length / 2, 0, figure(value, colour), 1.1),
  ];
}
