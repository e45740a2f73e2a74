import { scheduledTime } from '@joinery/shared/content/timing';
import { checkContent } from '@joinery/shared/review/check-content';
import {
  checkTranslations,
  type TranslationsLeft,
} from '@joinery/shared/review/check-translations';
import type { Finding } from '@joinery/shared/review/finding';
import type { Facts } from '../../data/store/database.ts';
import type { DeviceContent } from '../../data/store/rows.ts';
import { snapshotOf } from '../../data/store/snapshot.ts';

export interface Results {
  findings: Finding[];
  translations: TranslationsLeft;
}

/** A scheduled draft goes live with nobody there, so it must be translated beforehand. */
function withScheduled(content: DeviceContent): DeviceContent {
  return new Map(
    [...content].map(([table, rows]) => [
      table,
      rows.map((row) => (scheduledTime(row) === undefined ? row : { ...row, is_draft: false })),
    ]),
  );
}

export function checkDevice(
  content: DeviceContent,
  { unusedPictures = [] }: Facts,
  { siteUrl, now }: { siteUrl: string; now: number },
): Results {
  return {
    findings: checkContent(snapshotOf(content), siteUrl, unusedPictures),
    translations: checkTranslations(snapshotOf(withScheduled(content)).tables, now),
  };
}
