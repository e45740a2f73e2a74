// Text copied from a PDF or a mail often has a no-break space between all its words. A phone can then
// wrap it only by breaking words.
import { joinParts, partsOf } from './tags.ts';
import { linesOf } from './text-lines.ts';

const noBreakSpace = /&nbsp;|&#0*160;|&#x0*a0;|\u00a0/gi;
/** Longer than a phone number or a size, which are joined on purpose. */
const longRun = /[\S\u00a0\u202f]{17,}/g;
const notBeforeUnit = /(?<!\d)[\u00a0\u202f]|[\u00a0\u202f](?!\p{L})/gu;

/** Makes ordinary spaces of the no-break ones in a long run of words. "18 mm" stays joined. */
export function withWrappingSpaces(markup: string): string {
  if (markup.search(noBreakSpace) === -1 && !markup.includes('\u202f')) return markup;
  const parts = partsOf(markup).map((part) =>
    typeof part === 'string' ? part.replace(noBreakSpace, '\u00a0') : part,
  );
  for (const { text, pieces } of linesOf(parts)) {
    const spaced = text.replace(longRun, (run) => run.replace(notBeforeUnit, ' '));
    for (const { place, start, end } of pieces) parts[place] = spaced.slice(start, end);
  }
  return joinParts(parts);
}
