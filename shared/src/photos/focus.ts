// A focal point is the part of a picture that a crop must keep. It is stored in the address, as
// "#focus=x,y", so each use of a picture has its own and no table needs a column for it.

/** Percentages from the left and from the top. */
export interface Focus {
  x: number;
  y: number;
}

export const centre: Focus = { x: 50, y: 50 };

export function focusOf(url: string): Focus | undefined {
  const [, x, y] = /#focus=(100|\d\d?),(100|\d\d?)$/.exec(url) ?? [];
  return x && y ? { x: Number(x), y: Number(y) } : undefined;
}

export function withFocus(url: string, { x, y }: Focus): string {
  return `${url.replace(/#.*/, '')}#focus=${Math.round(x)},${Math.round(y)}`;
}

/** For CSS's `object-position`. */
export function objectPosition(focus: Focus | undefined): string | undefined {
  return focus && `${focus.x}% ${focus.y}%`;
}
