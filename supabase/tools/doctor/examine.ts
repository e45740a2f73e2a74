import { errorMessage } from '@joinery/shared/text/error-message';
import type { Target } from '../target.ts';
import type { Check, Fault } from './check.ts';
import {
  checkAdministrators,
  checkBuckets,
  checkMigrations,
  checkSchedule,
  checkSignUp,
  checkVisitors,
} from './database.ts';
import { checkFunctions, checkMail, checkSample, checkSite } from './services.ts';

const checks: Record<string, Check> = {
  Migrations: checkMigrations,
  'Sign-up': checkSignUp,
  Visitors: checkVisitors,
  Buckets: checkBuckets,
  Administrators: checkAdministrators,
  Functions: checkFunctions,
  Schedule: checkSchedule,
  Mail: checkMail,
  Content: checkSample,
  Site: checkSite,
};

/** Runs every check, and changes nothing. A check that cannot be made counts as a fault. */
export async function examine(target: Target): Promise<Map<string, Fault[]>> {
  const results = new Map<string, Fault[]>();
  for (const [subject, check] of Object.entries(checks)) {
    const faults = await check(target).catch((error: unknown) => [
      {
        problem: `It could not be checked: ${errorMessage(error)}`,
        fix: 'Mend any fault above, and check SUPABASE_URL and its keys.',
      },
    ]);
    results.set(subject, faults);
  }
  return results;
}
