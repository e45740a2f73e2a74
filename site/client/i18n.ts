import type { Translator } from '@joinery/shared/i18n/i18n';
import { fillIn } from '@joinery/shared/text/fill-in';

/** These scripts are too small to hold Lingui, so their messages have marks but no plurals. */
export const i18n: Translator = { t: (message, values = {}) => fillIn(message, values) };
