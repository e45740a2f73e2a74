// What a result shows of the entry that was found.
import type { MatchInfo } from 'minisearch';
import { marked, matchesIn, snippetOf, type Stretch } from './search-marks.ts';
import { termsOf, wordsIn } from './search-words.ts';

export interface Written {
  title: string;
  /** Plain text. A snippet is taken from one of these, and from the earliest that is best. */
  texts: { text: string }[];
}

export interface Hit<Found extends Written> {
  entry: Found;
  title: Stretch[];
  /** Where the words were found. Undefined if the title has them all. */
  source: Found['texts'][number] | undefined;
  /** The first word in `source` that the title lacks, as it is written there. */
  passage?: string | undefined;
  snippet: Stretch[];
}

/** The first text with `wanted` different matches, or else the one with the most. */
function bestText<Found extends Written>(
  entry: Found,
  terms: Set<string>,
  wanted: number,
  termsOfWord: typeof termsOf,
): Hit<Found>['source'] {
  let [best, most]: [Hit<Found>['source'], number] = [undefined, 0];
  for (const source of entry.texts) {
    const matches = matchesIn(source.text, terms, termsOfWord);
    const count = new Set(matches.map((span) => span.terms.at(-1))).size;
    if (count > most) [best, most] = [source, count];
    if (most >= Math.max(wanted, 1)) break;
  }
  return best;
}

export function hitOf<Found extends Written>(
  entry: Found,
  match: MatchInfo,
  typed: string,
  termsOfWord = termsOf,
): Hit<Found> {
  const terms = new Set(Object.keys(match));
  const inTitle = matchesIn(entry.title, terms, termsOfWord);
  const titled = [...terms].filter((term) => match[term]?.includes('title'));
  const lacking = new Set([...terms].filter((term) => !titled.some((own) => term.startsWith(own))));
  const wanted = wordsIn(typed).length - inTitle.length;
  const source = lacking.size > 0 ? bestText(entry, lacking, wanted, termsOfWord) : undefined;
  const text = (source ?? entry.texts[0])?.text ?? '';
  const [sought] = source ? matchesIn(text, lacking, termsOfWord) : [];
  return {
    entry,
    title: marked(entry.title, inTitle),
    source,
    passage: sought && text.slice(sought.start, sought.end),
    snippet: snippetOf(text, matchesIn(text, terms, termsOfWord), sought?.start),
  };
}
