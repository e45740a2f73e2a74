import { mayWrite, type Role } from '@joinery/shared/content/roles';
import type { RecordToTranslate } from '@joinery/shared/review/check-translations';
import type { Results } from './check-device.ts';

/** Leaves out whatever is put right in a form that the role cannot save. */
export function resultsFor(role: Role, { findings, translations }: Results): Results {
  const own = (records: RecordToTranslate[]): RecordToTranslate[] =>
    records.filter(({ gaps }) => gaps.every(({ table }) => mayWrite(role, table)));
  return {
    findings: findings.filter(({ place }) => mayWrite(role, place.table)),
    translations: {
      untranslated: own(translations.untranslated),
      outOfDate: own(translations.outOfDate),
    },
  };
}
