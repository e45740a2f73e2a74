// Converts between HTML as it is stored and HTML as the editor's schema reads and writes it.
import { asMarkup } from '@joinery/shared/html/as-markup';
import { inert } from './lacking-markup.ts';
import { flattenTable, restoreTable } from './tables.ts';
import { dissolveTable, isTooUneven } from './uneven-tables.ts';

export function fitToSchema(root: ParentNode): void {
  for (const table of root.querySelectorAll('table')) {
    flattenTable(table);
    if (isTooUneven(table)) dissolveTable(table);
  }
  // A picture is a block here, so a paragraph around it would be left behind empty.
  for (const paragraph of root.querySelectorAll('p')) {
    if (paragraph.querySelector('img') && paragraph.textContent.trim() === '')
      paragraph.replaceWith(...paragraph.childNodes);
  }
}

export function forEditor(stored: string): string {
  const template = inert(asMarkup(stored));
  fitToSchema(template.content);
  return template.innerHTML;
}

export function forStorage(edited: string): string {
  // The editor adds an empty paragraph after a last list or table, for the cursor.
  const html = edited.replace(/(?<!<p><\/p>)(<p><\/p>)+$/, '');
  if (!/<table|data-caption/.test(html)) return html;
  const template = inert(html);
  for (const table of template.content.querySelectorAll('table')) restoreTable(table);
  // A caption whose table was deleted is an ordinary paragraph.
  for (const caption of template.content.querySelectorAll('[data-caption]'))
    caption.removeAttribute('data-caption');
  return template.innerHTML;
}
