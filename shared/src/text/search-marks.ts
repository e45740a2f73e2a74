// Shows where a search matched. The results are text and offsets, never markup.
import { spansIn, type Span, type termsOf } from './search-words.ts';

export interface Stretch {
  /** Its offset in the whole text. */
  start: number;
  text: string;
  isMatch: boolean;
}

/** Characters kept before the first match, and in all. A phone shows about 40 on a line. */
const [leadIn, snippetLength] = [24, 160];

/** The spans that have one of these terms, in order and without overlaps. */
export function matchesIn(text: string, terms: Set<string>, termsOfWord: typeof termsOf): Span[] {
  const all = spansIn(text, termsOfWord)
    .filter((span) => span.terms.some((term) => terms.has(term)))
    .toSorted((first, second) => first.start - second.start || first.end - second.end);
  let reached = 0;
  return all.filter(({ start, end }) => start >= reached && (reached = end));
}

/** The text from `from` to `to`, cut at the edges of its matches. */
export function marked(text: string, matches: Span[], from = 0, to = text.length): Stretch[] {
  const inside = matches.filter(({ start }) => start >= from && start < to);
  const edges = [from, ...inside.flatMap(({ start, end }) => [start, Math.min(end, to)]), to];
  return edges
    .map((start, index) => ({
      start,
      text: text.slice(start, edges[index + 1] ?? to),
      isMatch: index % 2 === 1,
    }))
    .filter((stretch) => stretch.text !== '');
}

/** The words around the offset `first`, or else the opening words. */
export function snippetOf(text: string, matches: Span[], first = 0): Stretch[] {
  const from =
    first <= leadIn ? 0 : Math.min(first, text.indexOf(' ', first - leadIn) + 1 || first);
  const limit = from + snippetLength;
  const space = text.lastIndexOf(' ', limit);
  const to = limit >= text.length ? text.length : space > first ? space : limit;
  return [
    ...(from > 0 ? [{ start: -1, text: '…', isMatch: false }] : []),
    ...marked(text, matches, from, to),
    ...(to < text.length ? [{ start: to, text: '…', isMatch: false }] : []),
  ];
}
