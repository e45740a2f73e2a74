// Text copied from a PDF or a mail often has a no-break space between all its words. A phone can then
// wrap it only by breaking words.
import { joinParts, partsOf } from './tags.ts';
import { linesOf } from './text-lines.ts';

const noBreakSpace = /&nbsp;|&#0*160;|&#x0*a0;|\u00a0/gi;
const joiningSpace = /[\u00a0\u202f]/g;
const longRun = /[\S\u00a0\u202f]{17,}/g;
/** A space inside a phone number or a size, or before a unit, may be a no-break one on purpose. */
const outsideFigure = /(?!(?<=\p{Nd}).[\p{L}\p{Nd}×]|(?<=\p{Nd}.[x×]).\p{Nd})[\u00a0\u202f]/gu;
/** Too long for a line on a phone, whatever it is. */
const overlongRun = /[\S\u00a0\u202f]{31,}/g;

/** Makes ordinary spaces of the no-break ones in a long run of words. "18 mm" stays joined. */
export function withWrappingSpaces(markup: string): string {
  if (markup.search(noBreakSpace) === -1 && !markup.includes('\u202f')) return markup;
  const parts = partsOf(markup);
  // Only the text of lines is decoded. In a script, "&nbsp;" is not an entity.
  for (const { text, pieces } of linesOf(parts)) {
    for (const { place, start, end } of pieces)
      parts[place] = text.slice(start, end).replace(noBreakSpace, '\u00a0');
  }
  for (const { text, pieces } of linesOf(parts)) {
    const spaced = text
      .replace(longRun, (run) => run.replace(outsideFigure, ' '))
      .replace(overlongRun, (run) => run.replace(joiningSpace, ' '));
    for (const { place, start, end } of pieces) parts[place] = spaced.slice(start, end);
  }
  return joinParts(parts);
}
