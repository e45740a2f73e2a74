import { heldContent } from '@joinery/shared/content/held-content';
import { siteVersionSchema, versionPath } from '@joinery/shared/content/site-version';
import { errorMessage } from '@joinery/shared/text/error-message';
import { once } from 'es-toolkit';
import type { Target } from '../target.ts';
import type { Check, Circumstances, Outcome, Patient } from './check.ts';
import {
  checkAdministrators,
  checkBuckets,
  checkKeys,
  checkMigrations,
  checkSchedule,
  checkSignUp,
  checkVisitors,
} from './database.ts';
import { checkCertificate, checkMailRecords, checkOtherForms } from './domain.ts';
import { checkListing, checkLiveAdmin } from './live-pages.ts';
import { checkOldAddresses, checkRuleLimit } from './old-addresses.ts';
import { askJson } from './outside.ts';
import { checkFunctions, checkMail, checkSample, checkSite } from './services.ts';
import { checkBackups, checkHealth, checkMaintainer } from './upkeep.ts';

const checks: Record<string, Check> = {
  Migrations: checkMigrations,
  'Sign-up': checkSignUp,
  Visitors: checkVisitors,
  Buckets: checkBuckets,
  Administrators: checkAdministrators,
  Keys: checkKeys,
  Functions: checkFunctions,
  Schedule: checkSchedule,
  Mail: checkMail,
  Health: checkHealth,
  Maintainer: checkMaintainer,
  Backups: checkBackups,
  Content: checkSample,
  Site: checkSite,
  'Live admin': checkLiveAdmin,
  'Search engines': checkListing,
  'www and http': checkOtherForms,
  Certificate: checkCertificate,
  'Mail records': checkMailRecords,
  'The host’s rules': checkRuleLimit,
  'Old addresses': checkOldAddresses,
};

function patientOf(target: Target, circumstances: Circumstances): Patient {
  const { visitor, siteUrl } = target;
  return {
    ...target,
    ...circumstances,
    snapshot: once(
      heldContent(
        async (request) => (await visitor.rpc('site_changes', { request }).throwOnError()).data,
      ),
    ),
    liveAt: once(async () => {
      if (siteUrl === undefined) return undefined;
      const served = await askJson(circumstances.outside, siteUrl + versionPath, siteVersionSchema);
      return served && siteUrl;
    }),
  };
}

/**
 * Each subject, with a function that checks it and changes nothing. A check that cannot be made
 * counts as a fault.
 */
export function examinations(
  target: Target,
  circumstances: Circumstances,
): [subject: string, examine: () => Promise<Outcome>][] {
  const patient = patientOf(target, circumstances);
  return Object.entries(checks).map(([subject, check]) => [
    subject,
    () =>
      check(patient).catch((error: unknown) => [
        {
          problem: `It could not be checked: ${errorMessage(error)}`,
          fix: 'Mend any fault above, and check SUPABASE_URL and its keys.',
        },
      ]),
  ]);
}
