// Checks that a failure would be noticed, and could be recovered from.
import { lastBackupsSchema, type BackupRecord } from '@joinery/shared/backup/last-backups';
import { healthPath, healthSchema } from '@joinery/shared/sync/health';
import { count } from '@joinery/shared/text/count';
import { differenceInDays } from 'date-fns';
import { adviceIf, faultIf, isTrial, onlyLocal, type Check } from './check.ts';

const backupDays = 30;
/** The job runs weekly, and GitHub may start it late. */
const jobDays = 8;

/** Asks as an uptime monitor does, with no key. */
export const checkHealth: Check = async ({ apiUrl, fetch }) => {
  const response = await fetch(apiUrl + healthPath);
  const health = healthSchema.safeParse(await response.json().catch(() => undefined)).data;
  if (!health)
    return faultIf(
      true,
      `${apiUrl}${healthPath} answers ${response.status} to a caller with no key, and gives no report.`,
      'Run npm run build, then npx supabase@3 functions deploy --use-api. The function health must not verify JWTs.',
    );
  return faultIf(
    !health.ok,
    `The health address says that these are failing: ${health.failing.join(', ')}.`,
    'See “When an alarm sounds” in docs/handover.md.',
  );
};

export const checkMaintainer: Check = async (patient) => {
  if (isTrial(patient)) return onlyLocal;
  const { data } = await patient.service
    .from('maintainer')
    .select('maintainer_email')
    .throwOnError();
  return faultIf(
    !data.some(({ maintainer_email: email }) => String(email ?? '').includes('@')),
    'No maintainer is named, so nobody is mailed when something fails.',
    'Give an email address under Business, Maintainer.',
  );
};

function isWithin(days: number, backup: BackupRecord | undefined): boolean {
  return backup !== undefined && differenceInDays(new Date(), backup.takenAt) < days;
}

export const checkBackups: Check = async (patient) => {
  if (isTrial(patient)) return onlyLocal;
  const { data } = await patient.service.rpc('last_backups').throwOnError();
  const { backups } = lastBackupsSchema.parse(data);
  // A daily copy is on the same disk as what it copies.
  const latest = backups.find(({ kind }) => kind !== 'daily');
  const job = backups.find(({ kind }) => kind === 'job');
  return [
    ...faultIf(
      !isWithin(backupDays, latest),
      latest ? `The last backup was on ${latest.takenAt.slice(0, 10)}.` : 'There is no backup.',
      'Download one under Business, Backups, or run npm run backup.',
    ),
    ...adviceIf(
      latest !== undefined && latest.missing > 0,
      `The last backup lacks ${count(latest?.missing ?? 0, 'file')} that Storage had lost.`,
      'Content Review lists the pictures that are missing. Upload them again, and make another backup.',
    ),
    ...adviceIf(
      patient.isHosted && !job,
      'The scheduled backup has never run.',
      'Turn it on, as “The scheduled job” in docs/data.md describes.',
    ),
    ...faultIf(
      patient.isHosted && job !== undefined && !isWithin(jobDays, job),
      `The scheduled backup has not finished since ${job?.takenAt.slice(0, 10)}.`,
      'At GitHub, open Backup under Actions. Enable it if it is disabled, and read its last run’s log.',
    ),
  ];
};
