// The checks read every row and need the whole site's code, so they run in a worker. The page
// passes the rows in, because no worker may open the database (see `page-cache.ts`).
import '../../data/no-eval.ts';
import { i18n, languageOf, type I18n } from '@joinery/shared/i18n/i18n';
import { expose } from 'comlink';
import { isolateValues } from '../../ui/isolate-values.ts';
import { checkDevice } from './check-device.ts';

const checker = {
  check: checkDevice,
  speak(language: Pick<I18n, 'locale' | 'messages'>): void {
    if (languageOf(language) === 'ar') isolateValues(i18n);
    i18n.loadAndActivate(language);
  },
};

export type Checker = typeof checker;
expose(checker);
