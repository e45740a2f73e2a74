import type { SamplePicture } from '../../sample-row.ts';
import { arabicAltTexts, type DrawingName } from './arabic-alt-texts.ts';
import type { Box } from './box.ts';
import { dimension } from './dimensions.ts';
import { flatten, type Markup, place, repeat, tilt, transform } from './markup.ts';
import { colours, type Ground, grounds, lighten } from './palette.ts';
import { boxPath, stroke, wash } from './shapes.ts';

export interface Subject {
  /** The width and height that get dimension lines, measured from the origin. */
  size: readonly [width: number, height: number];
  /** Everything that must fit on the sheet, where that is more than `size`. */
  extent?: Box;
  /** How many times life size the parts are, so that small things take the same grain. */
  enlargement?: number;
  /** Plans and details stand on no floor. */
  floating?: boolean;
  /** The most pixels it may take across, for a picture that is never cropped to a square. */
  span?: number;
  parts: Markup;
}

export interface Drawing extends SamplePicture {
  altText: string;
  arabicAltText: string;
}

const sheetWidth = 1440;
const sheetHeight = 1080;
// The subject and its dimensions survive a crop to 16:9, and the subject a crop to a square.
const subjectWidth = 1060;
const subjectHeight = 730;
const dimensionOffset = 46;
const gridPitch = 60;

function graphPaper({ wall, pencil }: Ground): Markup {
  const rules = repeat(sheetWidth / gridPitch, (index) => {
    const offset = (index + 0.5) * gridPitch;
    return `M${offset} 0V${sheetHeight}M0 ${offset}H${sheetWidth}`;
  });
  return [
    wash(boxPath([0, 0, sheetWidth, sheetHeight]), wall, 1),
    stroke(rules.join(''), pencil, 1, 0.055),
  ];
}

function floor(level: number, width: number, { wall, pencil }: Ground): Markup {
  const shadow = repeat(5, (step) => {
    const radius = width / 2 + 10 + step * 14;
    const path = `M${sheetWidth / 2 - radius} ${level}a${radius} ${8 + step * 4} 0 0 0 ${2 * radius} 0Z`;
    return wash(path, colours.ink, 0.045);
  });
  return [
    wash(boxPath([0, level, sheetWidth, sheetHeight - level]), lighten(wall, -0.08), 1),
    shadow,
    stroke(`M0 ${level}H${sheetWidth}`, pencil, 2, 0.7),
  ];
}

function render(subject: Subject, ground: Ground): string {
  const { size, extent, enlargement = 1, floating, span = subjectWidth, parts } = subject;
  const [width, height] = size;
  const [left, bottom, fullWidth, fullHeight] = extent ?? [0, 0, width, height];
  const scale = Math.min(span / fullWidth, subjectHeight / fullHeight);
  const leftEdge = (sheetWidth - fullWidth * scale) / 2;
  const bottomEdge = (sheetHeight + fullHeight * scale) / 2 - 16;
  const originX = leftEdge - left * scale;
  const originY = bottomEdge + bottom * scale;
  const measure = (length: number): Markup =>
    dimension(length * scale, Math.round(length / enlargement), ground.pencil);

  return flatten([
    `<svg xmlns="http://www.w3.org/2000/svg" width="${sheetWidth}" height="${sheetHeight}" fill="none" fill-rule="evenodd" clip-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">`,
    `<style>.fine{stroke-width:${1.2 / scale}px}</style>`,
    graphPaper(ground),
    floating ? [] : floor(originY, fullWidth * scale, ground),
    `<g stroke="${colours.ink}" stroke-width="${1.9 / scale}">`,
    transform(`matrix(${scale} 0 0 ${-scale} ${originX} ${originY})`, parts),
    '</g>',
    place(originX, bottomEdge + dimensionOffset, measure(width)),
    tilt(leftEdge - dimensionOffset, originY, -90, measure(height)),
    '</svg>',
  ]);
}

/** `shows` completes "Drawing of ...". */
export function drawing(
  name: DrawingName,
  ground: keyof typeof grounds,
  shows: string,
  subject: () => Subject,
): Drawing {
  return {
    name,
    altText: `Drawing of ${shows}`,
    arabicAltText: arabicAltTexts[name],
    svg: () => render(subject(), grounds[ground]),
  };
}
