// Every message is its own English text, in ICU syntax, so English needs no catalogue at run time.
import { setupI18n, type I18n } from '@lingui/core';
import type { CompiledMessage } from '@lingui/message-utils/compileMessage';
import { compile } from './compile.ts';

export type { I18n, MessageDescriptor as Message } from '@lingui/core';

/** The subset of Lingui's `I18n` that the site's small scripts also provide. */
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

export function i18nFor(locale: 'en'): I18n {
  return setupI18n({ locale, messages: { [locale]: {} } }).setMessagesCompiler(compileOnce);
}

/**
 * The admin's language, which is fixed before its modules load. The site and the mail, which speak
 * each visitor's language, pass an instance from `i18nFor` instead.
 */
export const i18n: I18n = i18nFor('en');

/** For text that is stored or matched, which stays English whatever language is shown. */
export const english: I18n = i18nFor('en');
