import { asMarkup } from '@joinery/shared/html/as-markup';

/** Stored text without its markup, a line for each block. A template's content is inert. */
export function textOf(stored: string): string {
  const broken = asMarkup(stored)
    .replace(/\s+/g, ' ')
    .replace(/<\/(p|li|h\d|td|th|div)>|<br\s*\/?>/gi, '\n$&');
  const template = Object.assign(document.createElement('template'), { innerHTML: broken });
  const lines = template.content.textContent.split('\n').map((line) => line.trim());
  return lines.filter(Boolean).join('\n');
}

/** The opening words of stored text, for a cell or a preview. */
export function wordsOf(stored: string): string {
  return textOf(stored.slice(0, 2000)).replace(/\s+/g, ' ');
}
