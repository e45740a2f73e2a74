import { bounds, type Box, corners, type Point } from './box.ts';
import { type Markup, place, transform } from './markup.ts';
import { type Material, toned } from './palette.ts';
import { clip, polygonPath, shape } from './shapes.ts';
import { board, cutBoard, hatching } from './timber.ts';

const rightward = 0.5;
const upward = 0.36;

/** There is no depth sorting, so list parts from back to front, bottom to top and left to right. */
export function behind(depth: number, parts: Markup): Markup {
  return place(depth * rightward, depth * upward, parts);
}

function recedingFaces(profile: Point[], depth: number, material: Material): Markup {
  return profile
    .map(([x, y], index) => {
      const [nextX, nextY] = profile[(index + 1) % profile.length] ?? [x, y];
      const nearness = (x + nextX) * rightward + (y + nextY) * upward;
      return { x, y, run: nextX - x, rise: nextY - y, nearness };
    })
    .filter(({ run, rise }) => rise * rightward > run * upward)
    .toSorted((first, second) => first.nearness - second.nearness)
    .map(({ x, y, run, rise }) => {
      const length = Math.hypot(run, rise);
      const light = Math.abs(run) > Math.abs(rise) ? 0.2 : -0.24;
      return transform(
        `matrix(${run / length} ${rise / length} ${rightward} ${upward} ${x} ${y})`,
        board([0, 0, length, depth], toned(material, light)),
      );
    });
}

/** `profile` runs anticlockwise. */
export function prism(profile: Point[], depth: number, material: Material): Markup {
  return [
    recedingFaces(profile, depth, material),
    cutBoard(polygonPath(profile), bounds(profile), material),
  ];
}

export function block(box: Box, depth: number, material: Material): Markup {
  return prism(corners(box), depth, material);
}

/** A prism whose front is a saw cut, hatched as a section is. */
export function section(profile: Point[], depth: number, material: Material): Markup {
  const outline = polygonPath(profile);
  return [
    recedingFaces(profile, depth, material),
    shape(outline, material.face),
    clip(outline, hatching(bounds(profile), 28)),
  ];
}
