import type { Box } from './box.ts';
import { type Markup, repeat, transform } from './markup.ts';
import { lighten, type Material } from './palette.ts';
import { seededRandom } from './seeded-random.ts';
import { boxPath, clip, line, shape, stroke } from './shapes.ts';

const ringSpacing = 19;
const narrowestCrownCut = 130;

function straightGrain(length: number, breadth: number, seed: string): string[] {
  const random = seededRandom(seed);
  const count = Math.max(1, Math.round(breadth / ringSpacing));
  return repeat(count, (index) => {
    const across = (): string => (((index + random(0.1, 0.9)) * breadth) / count).toFixed(1);
    return `M0 ${across()}C${length / 3} ${across()} ${length / 1.5} ${across()} ${length} ${across()}`;
  });
}

/** A saw cuts the growth rings at a shallow angle, which draws them out into long arches. */
function crownGrain(length: number, breadth: number, seed: string): string[] {
  const random = seededRandom(seed);
  const stretch = random(9, 14);
  const heartAlong = length * random(-0.15, 0.3);
  const heartAcross = breadth * random(0.35, 0.65);
  const count = Math.ceil(Math.hypot(length / stretch, breadth * 0.7) / ringSpacing) + 2;
  return repeat(count, (index) => {
    const radius = (index + random(0.6, 1.3)) * ringSpacing;
    const reach = radius * stretch;
    const near = heartAcross - radius;
    const far = heartAcross + radius;
    const arch = (tip: number, from: number, to: number): string => {
      const shoulder = (heartAlong + tip) / 2;
      const peak = heartAcross + random(-5, 5);
      const bend = radius * Math.sign(to - from) * 0.35;
      return `C${shoulder} ${from} ${tip} ${peak - bend} ${tip} ${peak}C${tip} ${peak + bend} ${shoulder} ${to} ${heartAlong} ${to}`;
    };
    return `M${heartAlong} ${near}${arch(heartAlong + reach, near, far)}${arch(heartAlong - reach, far, near)}`;
  });
}

function grain([left, bottom, width, height]: Box, colour: string, seed: string): Markup {
  const length = Math.max(width, height);
  const breadth = Math.min(width, height);
  const cut = breadth < narrowestCrownCut ? straightGrain : crownGrain;
  const rings = cut(length, breadth, seed);
  const bands = rings.filter((_, index) => index % 5 === 2);
  const axes = height > width ? '0 1 1 0' : '1 0 0 1';
  return transform(`matrix(${axes} ${left} ${bottom})`, [
    stroke(bands.join(''), colour, ringSpacing * 1.3, 0.09),
    line(rings.join(''), colour, 0.36),
  ]);
}

/** Any outline cut from a board. The grain runs the long way of `blank`. */
export function cutBoard(outline: string, blank: Box, material: Material): Markup {
  if (!material.grain) {
    return shape(outline, material.face);
  }
  const tone = seededRandom(`${outline} tone`)(-0.055, 0.055);
  return [
    `<path d="${outline}" fill="${lighten(material.face, tone)}" stroke="none"/>`,
    clip(outline, grain(blank, material.grain, outline)),
    shape(outline, 'none'),
  ];
}

export function board(box: Box, material: Material): Markup {
  return cutBoard(boxPath(box), box, material);
}

export function boards(boxes: Box[], material: Material): Markup {
  return boxes.map((box) => board(box, material));
}

export function hatching([left, bottom, width, height]: Box, spacing: number): Markup {
  const strokes = repeat(
    Math.ceil((width + height) / spacing),
    (index) => `M${left - height + index * spacing} ${bottom}l${height} ${height}`,
  );
  return line(strokes.join(''), undefined, 0.45);
}
