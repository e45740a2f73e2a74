// What every search takes a word to be. A word has several terms, such as "boxes" and "box", and two
// words match if they share one.
import { memoize, range } from 'es-toolkit';
import { searchable } from './searchable.ts';

/** A word, a hyphenated pair or a spaced number, and where it lies in the text as written. */
export interface Span {
  start: number;
  end: number;
  terms: string[];
}

const word = /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}\p{Cf}]|['’](?=\p{L}))*/gu;
const hyphen = /(?<=\p{L})\p{Pd}(?=\p{L})/gu;
const hyphenated = /\p{L}\p{Pd}|\p{Pd}\p{L}/u;
const spacedNumber = /\p{Nd}(?:[\p{Zs}\p{Cf}().\p{Pd}]{0,3}\p{Nd})+/gu;
const typedNumber = /(?<=^|\s)[(+]*\d(?:[ ().\p{Pd}]{0,3}\d)+\)?(?=\s|$)/gu;
/** The codes of Bahrain and Saudi Arabia. Removing them lets a half-typed number match. */
const countryCode = /^(\+|00)(973|966)0?(?=\d)/;
/** The same codes, typed as a word of their own. */
const codeWord = /^\(?(?:\+|00)9(?:73|66)\D+(?=\d)/;
/** The length of a Bahraini number. Matching the last eight digits ignores any country's prefix. */
const ownDigits = 8;
const longestPhone = 15;

type Rule = [ending: RegExp, replacement: string];

// Each rule that fits gives a term. A wrong guess, such as "boxe", is harmless: no other word has it.
const plurals: Rule[] = [
  [/(?<=..[^s])s$/, ''],
  [/(?<=.(?:[sxz]|[cs]h))es$/, ''],
  [/(?<=..)ies$/, 'y'],
  [/(?<=.[al])ves$/, 'f'],
];
/** "And", a preposition and "the" are written as part of the next word. */
const arabicPrefixes: Rule[] = [
  [/^[وف](?=...)/, ''],
  [/^[وف]?[بكل](?=...)/, ''],
  [/^[وف]?(?:[بك]?ال|لل)(?=..)/, ''],
];
/** Plurals, the feminine ending and "its", "our" and so on, before which ة is written ت. */
const arabicSuffixes: Rule[] = [
  [/(?<=...)(?:ات|ون|ين|يه)$/, ''],
  [/(?<=...)(?:ها|هم|كم|نا|ه|ي|ك)$/, ''],
  [/(?<=...)ا?ت(?:ها|هم|كم|نا|ه|ي|ك)$/, ''],
];

function withRules(rules: Rule[], term: string): string[] {
  const fitting = rules.filter(([pattern]) => pattern.test(term));
  return [term, ...fitting.map(([pattern, replacement]) => term.replace(pattern, replacement))];
}

/** A word's terms. The first is the word itself, as `searchable` spells it. */
export function termsOf(written: string): string[] {
  // Most words need no more than lower case, and an index reads hundreds of thousands.
  if (/^\w+$/.test(written)) return withRules(plurals, written.toLowerCase());
  const plain = searchable(written).replace(/['’]/g, '');
  if (!/\p{sc=Arabic}/u.test(plain)) return withRules(plurals, plain);
  return withRules(arabicPrefixes, plain).flatMap((term) => withRules(arabicSuffixes, term));
}

/** `termsOf` for reading many texts, in which the same words recur. */
export function rememberingTerms(): typeof termsOf {
  return memoize(termsOf);
}

/** The digits alone. A phone number also has each of its endings, so that any part of it matches. */
function termsOfNumber(written: string): string[] {
  const digits = searchable(written).replace(/\D/g, '');
  if (digits.length < ownDigits) return [digits];
  const endings = Array.from({ length: longestPhone - 3 }, (_, index) => digits.slice(-4 - index));
  return [digits, ...endings];
}

export function wordsIn(text: string): string[] {
  return text.match(word) ?? [];
}

/** Spans can overlap: "fit-out" gives "fit", "out" and "fitout". */
export function spansIn(text: string, termsOfWord = termsOf): Span[] {
  const spans: Span[] = [];
  let last = { start: 0, end: -2, written: '' };
  for (const { 0: written, index: start } of text.matchAll(word)) {
    const end = start + written.length;
    spans.push({ start, end, terms: termsOfWord(written) });
    const isJoined = start === last.end + 1 && text[last.end] !== ' ';
    if (isJoined && hyphenated.test(text.slice(start - 2, start + 1)))
      spans.push({ start: last.start, end, terms: termsOfWord(last.written + written) });
    last = { start, end, written };
  }
  for (const { 0: written, index: start } of text.matchAll(spacedNumber))
    spans.push({ start, end: start + written.length, terms: termsOfNumber(written) });
  return spans;
}

export function termsIn(text: string, termsOfWord = termsOf): string[] {
  const found = new Set<string>();
  for (const { terms } of spansIn(text, termsOfWord)) for (const term of terms) found.add(term);
  return [...found];
}

function withoutPrefix(number: string): string {
  const compact = number.replace(/[^\d+]/g, '');
  return compact.replace(countryCode, '').slice(-ownDigits);
}

/** As a word to look for, "973" would match every customer and narrow nothing. */
function withoutCodeWord(number: string): string {
  return number.replace(codeWord, '');
}

/** A longer query is not respaced, since each word adds several readings to try. */
const mostRespaced = 4;

const respaceable = /^\p{L}{1,20}$/u;

/** Between a word's letters and its digits, or else wherever each half has three letters. */
function placesToSplit(whole: string): number[] {
  if (respaceable.test(whole)) return range(3, whole.length - 2);
  const start = /^\p{L}+(?=\d+$)|^\d+(?=\p{L}+$)/u.exec(whole)?.[0];
  return start ? [start.length] : [];
}

/** The words with one space put in: "fire door" for "firedoor", and "ISPM 15" for "ISPM15". */
export function splittingsOf(words: string[]): string[][] {
  if (words.length > mostRespaced) return [];
  return words.flatMap((whole, place) =>
    placesToSplit(whole).map((at) =>
      words.toSpliced(place, 1, whole.slice(0, at), whole.slice(at)),
    ),
  );
}

/** The words with one space left out: "fitout" for "fit out". */
export function joiningsOf(words: string[]): string[][] {
  if (words.length > mostRespaced) return [];
  return words.flatMap((first, place) => {
    const next = words[place + 1];
    return next && respaceable.test(first) ? [words.toSpliced(place, 2, first + next)] : [];
  });
}

/** The ways to read a query: "90 210" may be one number or two, and "fit-out" one word or two. */
export function readingsOf(typed: string): string[] {
  const text = searchable(typed);
  const readings = [withoutCodeWord, withoutPrefix]
    .map((read) => text.replace(typedNumber, read))
    .flatMap((reading) => [reading.replace(hyphen, ' '), reading.replace(hyphen, '')]);
  return text === '' ? [] : [...new Set(readings)];
}
