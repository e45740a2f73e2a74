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

/** Replaces each table that is too uneven with a `<div>` for each of its cells. */
export function withoutUnevenTables(html: string): string {
  if (!/<table/i.test(html)) return html;
  const template = Object.assign(document.createElement('template'), { innerHTML: html });
  for (const table of [...template.content.querySelectorAll('table')].filter(isTooUneven)) {
    for (const cell of [...table.rows].flatMap((row) => [...row.cells])) {
      const block = template.content.ownerDocument.createElement('div');
      while (cell.firstChild) block.append(cell.firstChild);
      table.before(block);
    }
    table.remove();
  }
  return template.innerHTML;
}
