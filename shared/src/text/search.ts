// Searching a list. Every word must be found, and a phone number is found however it is written.
import { searchable } from './searchable.ts';

const spacedNumber = /\d(?:[ ().\p{Pd}]{0,3}\d)+/gu;
const typedNumber = /(?<=^|\s)[(+]*\d(?:[ ().\p{Pd}]{0,3}\d)+\)?(?=\s|$)/gu;
/** The codes of Bahrain and Saudi Arabia. Removing them lets a half-typed number match. */
const countryCode = /^(\+|00)(973|966)0?(?=\d)/;
/** The length of a Bahraini number. Matching the last eight digits ignores any country's prefix. */
const ownDigits = 8;

/** The text to search for one item: its words, and each of its numbers again as digits only. */
export function searchIndexOf(text: string): string {
  const words = searchable(text);
  const numbers = (words.match(spacedNumber) ?? []).map((number) => number.replace(/\D/g, ''));
  return [words, ...numbers].join('\n');
}

function withoutPrefix(number: string): string {
  const compact = number.replace(/[^\d+]/g, '');
  return compact.replace(countryCode, '').slice(-ownDigits);
}

/** Returns a predicate for the result of `searchIndexOf`, or undefined if the query is empty. */
export function matcherFor(typed: string): ((index: string) => boolean) | undefined {
  const text = searchable(typed);
  if (text === '') return undefined;
  // "90 210" may be one number or two.
  const readings = [text, text.replace(typedNumber, withoutPrefix)].map((one) => one.split(/\s+/));
  return (index) => readings.some((words) => words.every((word) => index.includes(word)));
}
