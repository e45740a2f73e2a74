// A parser looks through all the open elements at each tag, and a table editor makes room for every
// cell that a span covers. So nesting and spans are limited before any of them reads stored markup.
import { attributesOf, replaceTags, type Tag } from './tags.ts';

/** Formatting that is nested deeper is dropped. */
const formattingDepth = 24;
/** Any other element that is nested deeper goes beside its parent. */
const greatestDepth = 48;
const spanLimits = { colspan: 50, rowspan: 200 };

const formatting = /^(b|big|code|em|font|i|nobr|s|small|span|strike|strong|sub|sup|tt|u)$/;
const empty = /^(|area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/;

/** Elements whose closing tag is optional, each with the open ones that it ends. */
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

function withLimitedSpans(cell: Tag): string {
  const attributes = attributesOf(cell);
  let source = cell.source;
  for (const [name, limit] of Object.entries(spanLimits)) {
    const written = attributes.get(name) ?? '1';
    const span = String(Math.min(limit, Math.max(1, Number.parseInt(written, 10) || 1)));
    // Of two attributes with one name, a parser reads the first.
    if (span !== written) source = `<${cell.name} ${name}="${span}"${source.slice(3)}`;
  }
  return source;
}

/** Keeps every word. Well-formed markup within the limits comes back as it was. */
export function withinLimits(markup: string): string {
  const open: string[] = [];
  const dropped = new Map<string, number>();
  // With nothing in its place, the text on either side of a dropped tag could join into a new one.
  const nothing = '<!---->';

  function opening(tag: Tag): string {
    const { name } = tag;
    while (ends.get(name)?.test(open.at(-1) ?? '')) open.pop();
    if (open.length >= formattingDepth && formatting.test(name)) {
      dropped.set(name, (dropped.get(name) ?? 0) + 1);
      return nothing;
    }
    const room = open.length >= greatestDepth ? `</${open.pop()}>` : '';
    open.push(name);
    return room + (name === 'td' || name === 'th' ? withLimitedSpans(tag) : tag.source);
  }

  function closing({ name, source }: Tag): string {
    const unclosed = dropped.get(name) ?? 0;
    if (unclosed > 0) {
      dropped.set(name, unclosed - 1);
      return nothing;
    }
    const place = open.lastIndexOf(name);
    if (place === -1) return source;
    // Parsers disagree on whether what is still open inside it ends here, so that is spelt out.
    const inside = open.splice(place).slice(1).toReversed();
    return inside.map((inner) => (ends.has(inner) ? '' : `</${inner}>`)).join('') + source;
  }

  return replaceTags(markup, (tag) => {
    if (empty.test(tag.name)) return tag.source;
    return tag.isClosing ? closing(tag) : opening(tag);
  });
}
