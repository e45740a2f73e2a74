/** SVG elements, painted in order. Parts are measured in millimetres, upwards from the floor. */
export type Markup = string | Markup[];

export function flatten(markup: Markup): string {
  return typeof markup === 'string' ? markup : markup.map(flatten).join('');
}

export function transform(operations: string, parts: Markup): Markup {
  return [`<g transform="${operations}">`, parts, '</g>'];
}

export function place(x: number, y: number, parts: Markup, scale = 1): Markup {
  return transform(`translate(${x} ${y}) scale(${scale})`, parts);
}

export function tilt(x: number, y: number, degrees: number, parts: Markup): Markup {
  return transform(`translate(${x} ${y}) rotate(${degrees})`, parts);
}

/** The left half of something `width` wide, and its reflection. */
export function symmetric(width: number, leftHalf: Markup): Markup {
  return [leftHalf, transform(`translate(${width} 0) scale(-1 1)`, leftHalf)];
}

export function repeat<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
