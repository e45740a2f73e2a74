// Every message is its own English text, in ICU syntax, so English needs no catalogue at run time.
import { setupI18n, type I18n } from '@lingui/core';
import type { CompiledMessage } from '@lingui/message-utils/compileMessage';
import { compile } from './compile.ts';

export type { I18n, MessageDescriptor as Message } from '@lingui/core';

/** The part of Lingui's `I18n` that plain messages need. */
export interface Translator {
  t: (message: string, values?: Record<string, string | number>) => string;
}

/** Compiled messages are cached, because a publish uses the same few on every page. */
const compiled = new Map<string, CompiledMessage>();

function compileOnce(message: string): CompiledMessage {
  const result = compiled.get(message) ?? compile(message);
  compiled.set(message, result);
  return result;
}

export type Language = 'en' | 'ar';

/** Translations, by their English. A message that is missing is shown in English. */
export type Catalogue = Record<string, string>;

/** Bahrain's business papers have Western digits, and plain `ar-BH` would give Arabic ones. */
export const locales: Record<Language, string> = { en: 'en', ar: 'ar-BH-u-nu-latn' };

/** `arabic.ts` has the Arabic instance ready made. */
export function i18nFor(language: 'en'): I18n;
export function i18nFor(language: Language, catalogue: Catalogue): I18n;
export function i18nFor(language: Language, catalogue: Catalogue = {}): I18n {
  const locale = locales[language];
  return setupI18n({ locale, messages: { [locale]: catalogue } }).setMessagesCompiler(compileOnce);
}

/** For `lang`, addresses and stored values. `locale` is for `Intl` alone. */
export function languageOf({ locale }: Pick<I18n, 'locale'>): Language {
  return locale === locales.ar ? 'ar' : 'en';
}

export function directionOf(language: Language): 'ltr' | 'rtl' {
  return language === 'ar' ? 'rtl' : 'ltr';
}

/**
 * The admin's language, which is fixed before its modules load. The site and the mail, which speak
 * each visitor's language, pass an instance from `i18nIn` instead.
 */
export const i18n: I18n = i18nFor('en');

/** For text that is stored or matched, which stays English whatever language is shown. */
export const english: I18n = i18nFor('en');
