// To Tiptap a table is only rows. So in the editor each row remembers whether it is in the head or the
// foot, and the caption is a block just before the table. `restoreTable` puts them back.
import { commonAttributes } from '@joinery/shared/html/allowed-markup';
import { TableHeader, TableKit, TableRow } from '@tiptap/extension-table';
import { Node } from '@tiptap/react';

export const tableExtensions = [
  TableKit.configure({ tableHeader: false, tableRow: false }),
  TableHeader.extend({
    addAttributes() {
      return { ...this.parent?.(), scope: { default: null } };
    },
  }),
  TableRow.extend({ addAttributes: () => ({ 'data-section': { default: null } }) }),
];

export const captionNode = Node.create({
  name: 'caption',
  group: 'block',
  content: 'inline*',
  defining: true,
  parseHTML: () => [{ tag: 'p[data-caption]', priority: 60 }],
  renderHTML: ({ HTMLAttributes }) => ['p', { ...HTMLAttributes, 'data-caption': '' }, 0],
});

function copyCommonAttributes(from: Element, to: Element): void {
  for (const name of commonAttributes) {
    const value = to.getAttribute(name) ?? from.getAttribute(name);
    if (value !== null) to.setAttribute(name, value);
  }
}

function moveContent(from: Element, to: Element): void {
  copyCommonAttributes(from, to);
  while (from.firstChild) to.append(from.firstChild);
  from.remove();
}

export function flattenTable(table: HTMLTableElement): void {
  if (table.caption) {
    const caption = table.ownerDocument.createElement('p');
    caption.dataset['caption'] = '';
    moveContent(table.caption, caption);
    for (const inner of caption.querySelectorAll('p')) inner.replaceWith(...inner.childNodes, ' ');
    table.before(caption);
  }
  if (table.tFoot) table.append(table.tFoot);
  for (const row of table.rows) {
    const section = row.parentElement ?? row;
    copyCommonAttributes(section, row);
    if (section.localName !== 'tbody') row.dataset['section'] = section.localName;
  }
}

export function restoreTable(table: HTMLTableElement): void {
  const before = table.previousElementSibling;
  if (before?.matches('[data-caption]')) moveContent(before, table.createCaption());
  // The site sets the widths.
  table.removeAttribute('style');
  table.querySelector(':scope > colgroup')?.remove();

  const rows = [...table.rows];
  const [first] = rows;
  // A first row of headings is the head, unless a cell reaches down out of it.
  const isHeading = (cell: HTMLTableCellElement): boolean => cell.matches('th') && cell.rowSpan < 2;
  if (first && rows.length > 1 && [...first.cells].every(isHeading))
    first.dataset['section'] ??= 'thead';
  const headEnd = rows.findIndex((row) => row.dataset['section'] !== 'thead');
  const footStart = rows.findLastIndex((row) => row.dataset['section'] !== 'tfoot') + 1;
  for (const [place, row] of rows.entries()) {
    if (place < headEnd) table.createTHead().append(row);
    else if (place >= footStart) table.createTFoot().append(row);
    delete row.dataset['section'];
  }
}

/**
 * Replaces each merged cell with single ones, and leaves its words in the first. Pasted into another
 * table, a merged cell at the edge makes prosemirror-tables throw.
 */
export function unmergeCells(table: HTMLTableElement): void {
  const rows = [...table.rows];
  const grid = rows.map((): (Element | undefined)[] => []);
  const blank = (): Element => table.ownerDocument.createElement('td');
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of row.cells) {
      while (grid[top]?.[left]) left++;
      for (const [down, line] of grid.slice(top, top + Math.max(1, cell.rowSpan)).entries())
        for (let across = 0; across < cell.colSpan; across++)
          line[left + across] = down + across === 0 ? cell : blank();
      for (const name of ['rowspan', 'colspan', 'colwidth']) cell.removeAttribute(name);
    }
  }
  for (const [top, row] of rows.entries())
    row.replaceChildren(...Array.from(grid[top] ?? [], (cell) => cell ?? blank()));
}
