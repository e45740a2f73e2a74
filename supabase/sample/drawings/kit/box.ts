import { repeat } from './markup.ts';

export type Box = readonly [left: number, bottom: number, width: number, height: number];
export type Point = readonly [x: number, y: number];

export function inset([left, bottom, width, height]: Box, margin: number): Box {
  return [left + margin, bottom + margin, width - 2 * margin, height - 2 * margin];
}

export function centre([left, bottom, width, height]: Box): Point {
  return [left + width / 2, bottom + height / 2];
}

export function corners([left, bottom, width, height]: Box): Point[] {
  return [
    [left, bottom],
    [left + width, bottom],
    [left + width, bottom + height],
    [left, bottom + height],
  ];
}

export function bounds(points: Point[]): Box {
  const across = points.map(([x]) => x);
  const up = points.map(([, y]) => y);
  const left = Math.min(...across);
  const bottom = Math.min(...up);
  return [left, bottom, Math.max(...across) - left, Math.max(...up) - bottom];
}

export function columns([left, bottom, width, height]: Box, count: number, gap = 0): Box[] {
  const pitch = (width + gap) / count;
  return repeat(count, (index) => [left + index * pitch, bottom, pitch - gap, height]);
}

export function rows([left, bottom, width, height]: Box, count: number, gap = 0): Box[] {
  const pitch = (height + gap) / count;
  return repeat(count, (index) => [left, bottom + index * pitch, width, pitch - gap]);
}

export function grid(box: Box, across: number, up: number, gap = 0): Box[] {
  return rows(box, up, gap).flatMap((row) => columns(row, across, gap));
}
