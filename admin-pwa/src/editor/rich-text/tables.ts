// Tiptap drops a table's `<thead>` and a header cell's `scope`. This file restores both.
import { TableHeader, TableKit } from '@tiptap/extension-table';

export const tableExtensions = [
  TableKit.configure({ tableHeader: false }),
  TableHeader.extend({
    addAttributes() {
      return { ...this.parent?.(), scope: { default: null } };
    },
  }),
];

export function withTableHeads(html: string): string {
  if (!html.includes('<table')) return html;
  const template = Object.assign(document.createElement('template'), { innerHTML: html });
  for (const table of template.content.querySelectorAll('table')) {
    const [first] = table.rows;
    if (first && table.rows.length > 1 && !first.querySelector('td'))
      table.createTHead().append(first);
  }
  return template.innerHTML;
}
