import type { Language } from '../../i18n/i18n.ts';
import { withoutHidden } from '../../text/typed-text.ts';

const spellings: [Language, RegExp][] = [
  ['ar', /^(ar([-_].*)?|arabic|(ال)?عربي[ةه]?)$/i],
  ['en', /^(en([-_].*)?|english|(ال)?[اإ]نجليزي[ةه]?)$/i],
];

/** Reads a language as a program or a spreadsheet gives it: "ar", "ar-BH" or "Arabic". */
export function languageNamed(value: unknown): Language | undefined {
  const name = typeof value === 'string' ? withoutHidden(value).trim() : '';
  return spellings.find(([, pattern]) => pattern.test(name))?.[0];
}
