// Plain text, and posts from WordPress's classic editor, mark a paragraph only by a blank line.
import { emptyTag, joinParts, partsOf, type Part } from './tags.ts';

const blankLine = /\n\s*\n/;
const blockTag =
  /^(address|article|aside|audio|blockquote|body|caption|center|col|colgroup|d[dlt]|details|div|figcaption|figure|footer|form|h[1-6r]|head|header|html|iframe|li|main|nav|object|[ou]l|p|pre|script|section|style|summary|svg|table|t[dhr]|tbody|textarea|tfoot|thead|video)$/;
const holdsParagraphs = /^(blockquote|dd|div|li|section|article|td)$/;

function hasWords(parts: Part[]): boolean {
  return parts.some((part) => typeof part === 'string' && part.trim() !== '');
}

function splitAtBlankLines(run: Part[]): Part[][] {
  const groups: Part[][] = [[]];
  for (const part of run) {
    const [first = '', ...others] = typeof part === 'string' ? part.split(blankLine) : [part];
    groups.at(-1)?.push(first);
    for (const other of others) groups.push([other]);
  }
  return groups;
}

function paragraph(parts: Part[]): string {
  const markup = joinParts(parts).trim();
  if (!hasWords(parts)) return markup;
  const lines = partsOf(markup).map((part, index, all) => {
    if (typeof part !== 'string') return part;
    const before = all[index - 1];
    const isAfterBreak = typeof before === 'object' && before.name === 'br';
    return (isAfterBreak ? part.trimStart() : part).replace(/\r?\n/g, '<br>');
  });
  return `<p>${joinParts(lines)}</p>`;
}

/** Inside another block, a single paragraph needs no tag of its own. */
function wrapped(run: Part[], parent: string | undefined): string {
  const groups = splitAtBlankLines(run);
  const isWanted =
    parent === undefined || (holdsParagraphs.test(parent) && groups.filter(hasWords).length > 1);
  return isWanted ? groups.map(paragraph).join('') : joinParts(run);
}

/** Puts the words that stand between blocks into paragraphs. */
export function inParagraphs(markup: string): string {
  const open: string[] = [];
  let [written, openInline] = ['', 0];
  let run: Part[] = [];
  for (const part of partsOf(markup)) {
    if (typeof part === 'string' || !blockTag.test(part.name)) {
      run.push(part);
      if (typeof part !== 'string' && !emptyTag.test(part.name))
        openInline = Math.max(0, openInline + (part.isClosing ? -1 : 1));
      continue;
    }
    // A link or formatting that goes on around this block would be cut short by a paragraph's end.
    written += (openInline > 0 ? joinParts(run) : wrapped(run, open.at(-1))) + part.source;
    run = [];
    if (part.isClosing) {
      // An element with an optional closing tag, such as `li`, ends with its parent.
      while (open.length > 0 && open.pop() !== part.name);
    } else if (!emptyTag.test(part.name)) open.push(part.name);
  }
  return written + wrapped(run, open.at(-1));
}
