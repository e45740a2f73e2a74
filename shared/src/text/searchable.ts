import { withoutHidden } from './typed-text.ts';

/** Lower case and Western digits, without accents, Arabic vowel marks or hidden characters. */
export function searchable(text: string): string {
  return (
    withoutHidden(text)
      .normalize('NFKD')
      .replace(/[\p{M}ـ]/gu, '')
      // The Arabic and the Persian digits each start at a multiple of 16.
      .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
      .toLowerCase()
  );
}
