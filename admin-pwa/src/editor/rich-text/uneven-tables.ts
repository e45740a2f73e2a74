// The visual editor fills every gap in a table with a cell. One very long row above many short
// ones takes little markup but would need millions of cells, so such a table is kept out of it.

const gapsPerCell = 4;
const spareGaps = 200;

export function isTooUneven(table: HTMLTableElement): boolean {
  const rows = [...table.rows];
  const widths = rows.map(() => 0);
  let cells = 0;
  for (const [top, row] of rows.entries()) {
    for (const { colSpan, rowSpan } of row.cells) {
      cells++;
      for (let place = top; place < Math.min(top + rowSpan, rows.length); place++)
        widths[place] = (widths[place] ?? 0) + colSpan;
    }
  }
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  const gaps = widths.reduce((total, width) => total + widest - width, 0);
  return gaps > spareGaps + cells * gapsPerCell;
}

/** Replaces a table with a `<div>` for each of its cells. */
export function dissolveTable(table: HTMLTableElement): void {
  for (const cell of [...table.rows].flatMap((row) => [...row.cells])) {
    const block = table.ownerDocument.createElement('div');
    while (cell.firstChild) block.append(cell.firstChild);
    table.before(block);
  }
  table.remove();
}
