// Limits nesting and table spans before anything else reads stored HTML. Without limits it is slow:
// a parser scans all open elements at each tag, and the table editor allocates every spanned cell.
import { tableLimiter } from './table-limits.ts';
import { emptyTag, replaceTags, type Tag } from './tags.ts';

const formatting = /^(b|big|code|em|font|i|nobr|s|small|span|strike|strong|sub|sup|tt|u)$/;
const container = /^(blockquote|div|dl|figure|ol|section|table|ul|dd|dt|li|tbody|td|th|thead|tr)$/;

/**
 * Elements whose closing tag is optional, each with the open elements that it closes implicitly.
 */
const ends = new Map([
  ['p', /^p$/],
  ['li', /^(li|p)$/],
  ['dd', /^(dd|dt|p)$/],
  ['dt', /^(dd|dt|p)$/],
  ['td', /^(td|th|p)$/],
  ['th', /^(td|th|p)$/],
  ['tr', /^(tr|td|th|p)$/],
  ['thead', /^(thead|tbody|tr|td|th|p)$/],
  ['tbody', /^(thead|tbody|tr|td|th|p)$/],
]);

/**
 * Formatting has the lowest limit and containers the next, so that after many unclosed `<b>` or
 * `<div>` tags there is still room for paragraphs and links.
 */
function depthLimit(name: string): number {
  if (formatting.test(name)) return 24;
  return container.test(name) ? 44 : 48;
}

/** Replaces a dropped tag. Otherwise the text on either side could join to form a new tag. */
function inPlaceOf(name: string): string {
  return formatting.test(name) ? '<!---->' : ' ';
}

/** Drops tags, but never text. Well-formed HTML within the limits is returned unchanged. */
export function withinLimits(markup: string): string {
  const open: string[] = [];
  const limitTables = tableLimiter();
  const dropped = new Map<string, number>();

  function opening(tag: Tag): string {
    const { name } = tag;
    if (open.length >= depthLimit(name)) {
      dropped.set(name, (dropped.get(name) ?? 0) + 1);
      return inPlaceOf(name);
    }
    while (ends.get(name)?.test(open.at(-1) ?? '')) open.pop();
    open.push(name);
    return limitTables(tag);
  }

  function closing({ name, source }: Tag): string {
    const unclosed = dropped.get(name) ?? 0;
    if (unclosed > 0) {
      dropped.set(name, unclosed - 1);
      return inPlaceOf(name);
    }
    const place = open.lastIndexOf(name);
    if (place === -1) return source;
    // Close the elements still open inside this one explicitly, as parsers disagree about them.
    const inside = open.splice(place).slice(1).toReversed();
    return inside.map((inner) => (ends.has(inner) ? '' : `</${inner}>`)).join('') + source;
  }

  return replaceTags(markup, (tag) => {
    if (emptyTag.test(tag.name)) return tag.source;
    return tag.isClosing ? closing(tag) : opening(tag);
  });
}
