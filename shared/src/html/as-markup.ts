import { escapeMarkup } from './escape.ts';
import { withinLimits } from './within-limits.ts';

// prettier-ignore
export const allowedTags = [
  'a', 'b', 'blockquote', 'br', 'caption', 'code', 'dd', 'div', 'dl', 'dt', 'em', 'figcaption',
  'figure', 'h2', 'h3', 'h4', 'h5', 'h6', 'hr', 'i', 'img', 'li', 'ol', 'p', 'pre', 's', 'small',
  'span', 'strong', 'sub', 'sup', 'table', 'tbody', 'td', 'tfoot', 'th', 'thead', 'tr', 'u', 'ul',
];
const blockTag = /<(p|div|h[1-6]|ul|ol|dl|table|blockquote|figure|pre)[\s>]/i;
const anyTag = new RegExp(
  `</?(${allowedTags.join('|')}|h1|script|style|iframe)(\\s[^<>]*)?/?>`,
  'i',
);

/** Wraps text that has no block tags in paragraphs. If it has no tags at all, "<" is escaped. */
function inBlocks(stored: string): string {
  if (blockTag.test(stored)) return stored;
  const inline = anyTag.test(stored) ? stored : escapeMarkup(stored);
  const paragraphs = inline.split(/\r?\n\s*\n/).map((paragraph) => paragraph.trim());
  return paragraphs.map((paragraph) => `<p>${paragraph.replace(/\r?\n/g, '<br>')}</p>`).join('');
}

/**
 * Stored text as HTML within the size limits. Call this before giving stored text to any parser.
 */
export function asMarkup(stored: string): string {
  return withinLimits(inBlocks(stored));
}
