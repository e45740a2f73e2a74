import { asMarkup } from '@joinery/shared/html/as-markup';
import { i18n } from '@joinery/shared/i18n/i18n';
import { isTooUneven } from './uneven-tables.ts';

const keptTags =
  /^(p|br|h[1-6]|strong|b|em|i|u|s|code|pre|blockquote|hr|ul|ol|li|a|img|table|colgroup|col|thead|tbody|tr|th|td)$/;
const cell = ['colspan', 'rowspan', 'colwidth'];
const keptAttributes: Record<string, string[]> = {
  a: ['href', 'target', 'rel', 'title'],
  img: ['src', 'alt', 'title', 'width', 'height'],
  ol: ['start'],
  td: cell,
  th: [...cell, 'scope'],
  // The editor itself writes widths into the `style` of these two.
  table: ['style'],
  col: ['style'],
};

function lackedBy(element: Element): string[] {
  const tag = element.localName;
  if (!keptTags.test(tag)) return [`<${tag}>`];
  if (element instanceof HTMLTableElement && isTooUneven(element))
    return [i18n.t('very uneven table')];
  if (element.matches('a img')) return [i18n.t('linked picture')];
  if (element.matches('code *')) return [i18n.t('formatting inside <code>')];
  const lacking = element
    .getAttributeNames()
    .filter((name) => !keptAttributes[tag]?.includes(name));
  return lacking.map((name) => `“${name}”`);
}

/** The tags and attributes in stored text that the visual editor would drop. */
export function markupTheEditorLacks(stored: string): string[] {
  // A template's content is inert: nothing in it loads or runs.
  const template = Object.assign(document.createElement('template'), {
    innerHTML: asMarkup(stored),
  });
  return [...new Set([...template.content.querySelectorAll('*')].flatMap(lackedBy))];
}
