// Narrowing a list. It reads words as `search-index.ts` does, and also finds any part of a word. It
// does not guess at typos, because what is left of a list may be exported or changed as a whole.
import { readingsOf, termsIn, termsOf } from './search-words.ts';
import { searchable } from './searchable.ts';

/** The text to search for one item: all of it, and then each of its terms on a line. */
export function searchIndexOf(text: string, termsOfWord = termsOf): string {
  return [searchable(text), ...termsIn(text, termsOfWord), ''].join('\n');
}

/** Returns a predicate for the result of `searchIndexOf`, or undefined if the query is empty. */
export function matcherFor(typed: string): ((index: string) => boolean) | undefined {
  const readings = readingsOf(typed).map((reading) =>
    reading.split(/\s+/).map((word) => [word, ...termsOf(word).map((term) => `\n${term}\n`)]),
  );
  if (readings.length === 0) return undefined;
  return (index) =>
    readings.some((words) => words.every((forms) => forms.some((form) => index.includes(form))));
}
