import { type Box, corners, type Point } from './box.ts';
import type { Markup } from './markup.ts';
import { colours } from './palette.ts';
import { hash } from './seeded-random.ts';

export function polygonPath(points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
}

export function boxPath(box: Box): string {
  return polygonPath(corners(box));
}

export function shape(path: string, fill: string): Markup {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function rectangle([x, y, width, height]: Box, fill: string, radius = 0): Markup {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

export function circle(x: number, y: number, radius: number, fill: string): Markup {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

/** A hairline: the sheet keeps it the same weight at every scale. */
export function line(path: string, colour = colours.ink, opacity = 0.6): Markup {
  return `<path class="fine" d="${path}" stroke="${colour}" stroke-opacity="${opacity}"/>`;
}

export function stroke(path: string, colour: string, width: number, opacity = 1): Markup {
  return `<path d="${path}" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}"/>`;
}

/** A round bar or pipe, outlined like everything else. */
export function rod(path: string, colour: string, width: number): Markup {
  const outline = Math.min(10, width * 0.45);
  return [stroke(path, colours.ink, width + outline), stroke(path, colour, width)];
}

export function wash(path: string, colour: string, opacity: number): Markup {
  return `<path d="${path}" fill="${colour}" fill-opacity="${opacity}" stroke="none"/>`;
}

/** The shadow inside an opening, lit from the upper left. */
export function recess([left, bottom, width, height]: Box, depth: number): Markup {
  const path = `M${left} ${bottom}v${height}h${width}v${-depth}H${left + depth * 0.7}V${bottom}Z`;
  return wash(path, colours.ink, 0.22);
}

export function clip(path: string, parts: Markup): Markup {
  const id = `clip-${hash(path)}`;
  return [
    `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">`,
    parts,
    '</g>',
  ];
}
