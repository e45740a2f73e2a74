// Searching a list. Every word must be found, and a phone number is found however it is written.
import { searchable } from './searchable.ts';

const spacedNumber = /\d(?:[ ().\p{Pd}]{0,3}\d)+/gu;
const typedNumber = /(?<=^|\s)[(+]*\d(?:[ ().\p{Pd}]{0,3}\d)+\)?(?=\s|$)/gu;
/** Bahrain's and Saudi Arabia's, so that a number is found while it is still being typed. */
const countryCode = /^(\+|00)(973|966)0?(?=\d)/;
/** All of a Bahraini number. Any country's prefixes come before its last eight digits. */
const ownDigits = 8;

/** What is searched for one item: its text, and each of its numbers again without spaces. */
export function searchIndexOf(text: string): string {
  const words = searchable(text);
  const numbers = (words.match(spacedNumber) ?? []).map((number) => number.replace(/\D/g, ''));
  return [words, ...numbers].join('\n');
}

function withoutPrefix(number: string): string {
  const compact = number.replace(/[^\d+]/g, '');
  return compact.replace(countryCode, '').slice(-ownDigits);
}

/** A test of what `searchIndexOf` gives. Undefined if nothing is searched for. */
export function matcherFor(typed: string): ((index: string) => boolean) | undefined {
  const text = searchable(typed);
  if (text === '') return undefined;
  // "90 210" may be one number or two.
  const readings = [text, text.replace(typedNumber, withoutPrefix)].map((one) => one.split(/\s+/));
  return (index) => readings.some((words) => words.every((word) => index.includes(word)));
}
