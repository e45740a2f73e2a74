// This imports nothing that the app does, apart from the messages' own code. Anything else would
// load the app's chunk, whose labels would then be made before the language is set.
import { arabicMessages } from '@joinery/shared/i18n/arabic';
import { locales, type I18n } from '@joinery/shared/i18n/i18n';
import { isolateValues } from './isolate-values.ts';

export function speakArabic(i18n: I18n): void {
  isolateValues(i18n);
  i18n.loadAndActivate({ locale: locales.ar, messages: arabicMessages });
}
