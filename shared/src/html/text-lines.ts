import { attributeOf, inlineTag, type Part } from './tags.ts';

/** Text that a browser lays out as one, though tags such as `<b>` cut it into pieces. */
export interface Line {
  text: string;
  /** Each piece's place among the parts, and where it lies in `text`. */
  pieces: { place: number; start: number; end: number }[];
}

/** Elements whose content is not HTML, or can hold none. */
const literal = /^(option|script|style|svg|textarea|title)$/;

export function linesOf(parts: Part[]): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  let openLiteral: string | undefined;
  for (const [place, part] of parts.entries()) {
    if (typeof part !== 'string') {
      if (part.isClosing && part.name === openLiteral) openLiteral = undefined;
      else if (!part.isClosing && literal.test(part.name)) openLiteral ??= part.name;
      if (!inlineTag.test(part.name) || attributeOf(part, 'dir') !== undefined) line = undefined;
    } else if (!openLiteral) {
      if (!line) lines.push((line = { text: '', pieces: [] }));
      line.pieces.push({ place, start: line.text.length, end: line.text.length + part.length });
      line.text += part;
    }
  }
  return lines;
}
