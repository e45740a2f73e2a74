// An Arabic page's address is `/ar` and then its English path.
import type { Language } from '../i18n/i18n.ts';
import type { Path } from './paths.ts';

export const arabicHome = '/ar';

const arabicStart = /^\/ar(?=[/?#]|$)\/?/i;

/** The path may have a query and a fragment. */
export function inLanguage(path: Path, language: Language): Path;
export function inLanguage(path: string, language: Language): string;
export function inLanguage(path: string, language: Language): string {
  return language === 'ar' ? arabicHome + path.replace(/^\/(?=[?#]|$)/, '') : path;
}

export function languageAt(path: string): Language {
  return arabicStart.test(path) ? 'ar' : 'en';
}

export function englishPath(path: string): string {
  return path.replace(arabicStart, '/');
}
