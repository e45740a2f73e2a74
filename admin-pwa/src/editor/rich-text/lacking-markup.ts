import { asMarkup } from '@joinery/shared/html/as-markup';

const keptTags =
  /^(p|br|h[1-6]|strong|b|em|i|u|s|code|pre|blockquote|hr|ul|ol|li|a|img|table|colgroup|col|thead|tbody|tr|th|td)$/;
const keptAttributes =
  /^(href|target|rel|title|src|alt|width|height|start|colspan|rowspan|colwidth|scope)$/;

function lackedBy(element: Element): string[] {
  const tag = element.localName;
  if (!keptTags.test(tag)) return [`<${tag}>`];
  // The editor writes these two's widths itself.
  const isOwn = (name: string): boolean => name === 'style' && (tag === 'table' || tag === 'col');
  const lacking = element
    .getAttributeNames()
    .filter((name) => !keptAttributes.test(name) && !isOwn(name));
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
