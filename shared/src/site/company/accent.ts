// Turns any colour into the three shades of it that the site uses, each readable where it is used.
// It runs when publishing and in the admin. Visitors get only the result.
import {
  clampChroma,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode as addMode,
  wcagContrast,
} from 'culori/fn';
import { readColour } from '../../text/typed-facts.ts';

/** Each is "#rrggbb". */
export interface Accent {
  /** Text and focus rings on paper, and the ground of a button's white text. */
  main: string;
  /** A button under the pointer. */
  hover: string;
  /** Text and focus rings on the dark sections and the footer. */
  light: string;
}

// These repeat `site/styles/tokens.css`, and a test holds them to it.
export const defaultAccent: Accent = { main: '#9a4f1c', hover: '#7c3d12', light: '#e3a869' };
const darkestPaper = '#eee6d7';
const umber = '#2b211a';

/** WCAG AA for ordinary text. */
const leastContrast = 4.5;
const step = 0.005;

addMode(modeRgb);
addMode(modeLrgb);
const toOklch = addMode(modeOklch);

function lightnessOf(colour: string): number {
  return toOklch(colour)?.l ?? 0;
}

/** OKLCH keeps the hue that the eye sees as the lightness changes. */
function withLightness(colour: string, lightness: number): string {
  const { c = 0, h } = toOklch(colour) ?? {};
  return formatHex(clampChroma({ mode: 'oklch', l: lightness, c, h }, 'oklch'));
}

/** Moves a colour toward black or white, no further than it must go to be read on the ground. */
function readableOn(ground: string, colour: string, change: number): string {
  let [shade, lightness] = [colour, lightnessOf(colour)];
  while (wcagContrast(shade, ground) < leastContrast && lightness > 0 && lightness < 1.01) {
    lightness += change;
    shade = withLightness(colour, lightness);
  }
  return shade;
}

/** Undefined where the style sheet's own colours apply: for the default, or for no colour at all. */
export function accentOf(stored: string | null | undefined): Accent | undefined {
  const chosen = readColour(stored ?? '').value;
  if (chosen === undefined || chosen === defaultAccent.main) return undefined;
  const main = readableOn(darkestPaper, chosen, -step);
  const lightness = lightnessOf(main);
  return {
    main,
    // A colour that is nearly black cannot get visibly darker.
    hover: withLightness(main, lightness > 0.3 ? lightness - 0.08 : 0.4),
    light: readableOn(umber, withLightness(chosen, Math.max(0.77, lightnessOf(chosen))), step),
  };
}
