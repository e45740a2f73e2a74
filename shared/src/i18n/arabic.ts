// This module holds the whole catalogue, so the admin loads it only with `import()`.
import text from '#arabic-po';
import { english, i18nFor, type Catalogue, type I18n, type Language } from './i18n.ts';
import { readPo } from './read-po.ts';

export const arabicMessages: Catalogue = readPo(text);

export const arabic: I18n = i18nFor('ar', arabicMessages);

export function i18nIn(language: Language): I18n {
  return language === 'ar' ? arabic : english;
}
