// The last step of rendering a page. It works on the finished markup, so that rich text and plain
// fields are treated alike, and a view needs only to mark stored text with `dir="auto"` or `<bdi>`.
import { figuresIn, flowInside, hasRightToLeft, type Flow } from '../text/direction.ts';
import { withEnglishMarked } from './english-words.ts';
import { attributeOf, emptyTag, inlineTag, joinParts, partsOf } from './tags.ts';
import type { Part, Tag } from './tags.ts';
import { linesOf } from './text-lines.ts';
import { withWrappingSpaces } from './wrapping-spaces.ts';

const block =
  /^(blockquote|caption|d[dlt]|div|figcaption|figure|h[1-6]|li|[ou]l|p|pre|t[dh]|table)$/;
const listOrTable = /^(dl|ol|ul|table)$/;
/** What is typed into these is not in the page, so the browser must decide. */
const control = /^(input|textarea)$/;
const pageFlow: Flow = { direction: 'ltr', isFixed: true };

/** Entities become signs of the same length, so that their letters are not taken for words. */
function withEntitiesMasked(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) =>
    (/^&(quot|#x27);/.test(entity) ? '"' : '&').repeat(entity.length),
  );
}

function isOpening(tag: Tag): boolean {
  return !tag.isClosing && !emptyTag.test(tag.name);
}

/** The words in the element that opens at `place`. */
function textInside(parts: Part[], place: number): string {
  let text = '';
  for (let [next, depth] = [place + 1, 1]; depth > 0 && next < parts.length; next++) {
    const part = parts[next] ?? '';
    if (typeof part === 'string') text += part;
    else {
      depth += part.isClosing ? -1 : Number(isOpening(part));
      if (!inlineTag.test(part.name)) text += ' ';
    }
  }
  return withEntitiesMasked(text);
}

function withDir(tag: Tag, direction: string): Tag {
  const others = tag.attributeText.replace(/ ([^\s=]+)="[^"]*"/g, (attribute, name) =>
    name === 'dir' ? '' : attribute,
  );
  return { ...tag, source: `<${tag.name} dir="${direction}"${others}>` };
}

/** Gives elements their direction, in place. Returns the flow in force at each part. */
function settleDirections(parts: Part[]): Flow[] {
  const flows: Flow[] = [];
  return parts.map((part, place) => {
    const outer = flows.at(-1) ?? pageFlow;
    if (typeof part === 'string') return outer;
    if (part.isClosing) flows.pop();
    if (!isOpening(part)) return outer;

    const stated = attributeOf(part, 'dir')?.toLowerCase();
    const dir = stated ?? (part.name === 'bdi' ? 'auto' : undefined);
    const isDecided = dir === undefined ? block.test(part.name) : !control.test(part.name);
    const isListOrTable = listOrTable.test(part.name);
    const text = (): string => textInside(parts, place);
    const flow = isDecided ? flowInside(outer, { dir, isListOrTable, text }) : outer;
    flows.push(flow);
    const isMixed = isDecided && dir === 'auto' && hasRightToLeft(text());
    if (isMixed || (dir === undefined && flow.direction !== outer.direction))
      parts[place] = withDir(part, flow.direction);
    return outer;
  });
}

/**
 * The pieces of one figure, as in "12 m<sup>2</sup>", must not be isolated from each other. A figure
 * as short as a phone number is kept on one line.
 */
function classOf(pieceLength: number, figureLength: number): string {
  if (pieceLength < figureLength) return ' class="piece"';
  return figureLength <= 16 ? ' class="short"' : '';
}

/** Marks the figures in each line that has Arabic in it or around it, in place. */
function markFigures(parts: Part[], flows: Flow[]): void {
  for (const { text, pieces } of linesOf(parts)) {
    if (!hasRightToLeft(text) && flows[pieces[0]?.place ?? 0]?.direction !== 'rtl') continue;
    const figures = figuresIn(withEntitiesMasked(text).replaceAll('\n', ' '));
    let next = 0;
    for (const { place, start, end } of pieces) {
      let [marked, done] = ['', start];
      for (let figure = figures[next]; figure && figure[0] < end; figure = figures[++next]) {
        const [from, to] = [Math.max(figure[0], start), Math.min(figure[1], end)];
        const kind = classOf(to - from, figure[1] - figure[0]);
        // oxlint-disable-next-line lingui/no-unlocalized-strings -- markup
        marked += `${text.slice(done, from)}<bdo dir="ltr"${kind}>${text.slice(from, to)}</bdo>`;
        done = to;
        if (figure[1] > end) break;
      }
      // The span keeps the text as one item, should its parent be a flex box or a grid.
      if (marked) parts[place] = `<span>${marked}${text.slice(done, end)}</span>`;
    }
  }
}

function isArabicPage(markup: string): boolean {
  return /^<html[^>]* lang="ar"/.test(markup);
}

/** Makes a page's text wrap between words, and read in order and in its own language. The markup must be well formed. */
export function typeset(page: string): string {
  const markup = withWrappingSpaces(page);
  if (!hasRightToLeft(markup) && !/ dir="rtl"/i.test(markup)) return markup;
  const parts = partsOf(markup);
  markFigures(parts, settleDirections(parts));
  return isArabicPage(markup) ? withEnglishMarked(joinParts(parts)) : joinParts(parts);
}
