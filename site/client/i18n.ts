import type { Translator } from '@joinery/shared/i18n/i18n';
import { fillIn } from '@joinery/shared/text/fill-in';

/** Lingui is too large for these scripts, so their messages have placeholders but no plurals. */
export const i18n: Translator = { t: (message, values = {}) => fillIn(message, values) };
