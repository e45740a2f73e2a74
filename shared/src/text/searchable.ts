import { westernDigits, withoutHidden } from './typed-text.ts';

/** Letters that people type for one another. Removing marks has already done أ, إ, آ, ؤ and ئ. */
const sameLetters: Record<string, string> = { ٱ: 'ا', ة: 'ه', ى: 'ي', ی: 'ي', ک: 'ك' };

/**
 * Lower case, Western digits and one form of each Arabic letter, without accents, Arabic vowel marks
 * or hidden characters.
 */
export function searchable(text: string): string {
  return westernDigits(withoutHidden(text).normalize('NFKD'))
    .replace(/[\p{M}ـ]/gu, '')
    .replace(/[ٱةىیک]/g, (letter) => sameLetters[letter] ?? letter)
    .toLowerCase();
}
