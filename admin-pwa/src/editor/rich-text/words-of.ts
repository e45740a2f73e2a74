import { asMarkup } from '@joinery/shared/html/as-markup';

/** The opening words of stored text, for a cell or a preview. A template's content is inert. */
export function wordsOf(stored: string): string {
  const spaced = asMarkup(stored.slice(0, 2000)).replace(
    /<\/(p|li|h\d|td|th|div)>|<br\s*\/?>/gi,
    ' $&',
  );
  const template = Object.assign(document.createElement('template'), { innerHTML: spaced });
  return template.content.textContent.replace(/\s+/g, ' ').trim();
}
