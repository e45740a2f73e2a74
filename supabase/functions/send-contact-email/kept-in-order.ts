import type { Language } from '@joinery/shared/i18n/i18n';

/** Isolates a phone number or a reference, whose groups would be reversed among Arabic words. */
export function keptInOrder(text: string, language: Language): string {
  return language === 'ar' ? `\u2066${text}\u2069` : text;
}
