// The checks read every row and need the whole site's code, so they run in a worker. The page
// passes the rows in, because no worker may open the database (see `page-cache.ts`).
import '../../data/no-eval.ts';
import { i18n, languageOf, type I18n } from '@joinery/shared/i18n/i18n';
import { checkContent } from '@joinery/shared/review/check-content';
import {
  checkTranslations,
  type TranslationsLeft,
} from '@joinery/shared/review/check-translations';
import type { Finding } from '@joinery/shared/review/finding';
import { expose } from 'comlink';
import type { Facts } from '../../data/store/database.ts';
import type { DeviceContent } from '../../data/store/rows.ts';
import { snapshotOf } from '../../data/store/snapshot.ts';
import { isolateValues } from '../../ui/isolate-values.ts';

export interface Results {
  findings: Finding[];
  translations: TranslationsLeft;
}

function check(
  content: DeviceContent,
  { unusedPictures = [] }: Facts,
  { siteUrl, now }: { siteUrl: string; now: number },
): Results {
  const snapshot = snapshotOf(content);
  return {
    findings: checkContent(snapshot, siteUrl, unusedPictures),
    translations: checkTranslations(snapshot.tables, now),
  };
}

const checker = {
  check,
  speak(language: Pick<I18n, 'locale' | 'messages'>): void {
    if (languageOf(language) === 'ar') isolateValues(i18n);
    i18n.loadAndActivate(language);
  },
};

export type Checker = typeof checker;
expose(checker);
