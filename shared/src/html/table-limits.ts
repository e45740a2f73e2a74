// A browser lays out every place in a table's grid, so the grid's width has a limit.
import { attributesOf, type Tag } from './tags.ts';

const spanLimits = { colspan: 50, rowspan: 200 };
const columnLimit = 100;

function spanOf(written: string | undefined, limit: number): number {
  return Math.min(limit, Math.max(1, Number.parseInt(written ?? '', 10) || 1));
}

/** Takes each opening tag of one text in turn, and gives it back within the limits. */
export function tableLimiter(): (tag: Tag) => string {
  /** For each column that a cell from above may cover, the rows that it has left to cover. */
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

    // Of two attributes with one name, a parser reads the first.
    const corrections = Object.entries({ colspan, rowspan }).map(([name, span]) =>
      (written.get(name) ?? '1') === String(span) ? '' : ` ${name}="${span}"`,
    );
    const [start, rest] = [tag.source.slice(0, 3), tag.source.slice(3)];
    return (isRowFull ? '<tr>' : '') + start + corrections.join('') + rest;
  };
}
