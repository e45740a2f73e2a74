// A browser lays out every slot in a table's grid, even an empty one, so the width is limited.
import { attributesOf, type Tag } from './tags.ts';

const spanLimits = { colspan: 50, rowspan: 200 };
const columnLimit = 100;

function spanOf(written: string | undefined, limit: number): number {
  return Math.min(limit, Math.max(1, Number.parseInt(written ?? '', 10) || 1));
}

/**
 * Returns a function to call with each opening tag of one text, in order. It returns the tag with
 * its spans capped, and starts a new row if the current one is full.
 */
export function tableLimiter(): (tag: Tag) => string {
  /** For each column that a rowspan from above covers, how many more rows it covers. */
  let covered: number[] = [];
  let columns = 0;

  function startRow(): void {
    covered = covered.map((rows) => rows - 1).filter((rows) => rows > 0);
    columns = covered.length;
  }

  return (tag) => {
    if (tag.name === 'tr') startRow();
    if (tag.name !== 'td' && tag.name !== 'th') return tag.source;

    const written = attributesOf(tag);
    const colspan = spanOf(written.get('colspan'), spanLimits.colspan);
    const isRowFull = columns + colspan > columnLimit;
    if (isRowFull) startRow();
    columns += colspan;
    const canCover = covered.length + colspan <= spanLimits.colspan;
    const rowspan = spanOf(written.get('rowspan'), canCover ? spanLimits.rowspan : 1);
    if (rowspan > 1) covered.push(...Array.from({ length: colspan }, () => rowspan));

    // The corrections go first, because a parser uses the first of two attributes with one name.
    const corrections = Object.entries({ colspan, rowspan }).map(([name, span]) =>
      (written.get(name) ?? '1') === String(span) ? '' : ` ${name}="${span}"`,
    );
    const [start, rest] = [tag.source.slice(0, 3), tag.source.slice(3)];
    return (isRowFull ? '<tr>' : '') + start + corrections.join('') + rest;
  };
}
