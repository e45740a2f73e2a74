import type { Language } from '@joinery/shared/i18n/i18n';

/** Isolates a phone number, a reference or an English name, which would be reordered among Arabic words. */
export function keptInOrder(text: string, language: Language): string {
  return language === 'ar' ? `\u2066${text}\u2069` : text;
}
