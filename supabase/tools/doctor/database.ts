import { tableNames } from '@joinery/shared/content/content-types';
import { pdfBucket } from '@joinery/shared/photos/pdf-address';
import { pdfMegabyteLimit, pdfType } from '@joinery/shared/photos/pdf-check';
import { thumbnailBucket } from '@joinery/shared/photos/thumbnail';
import { attachmentsBucket, enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { z } from 'zod';
import { listMigrations } from '../../local/migrate.ts';
import { ownBuckets } from '../stored.ts';
import type { Target } from '../target.ts';
import { adviceIf, faultIf, onlyLocal, type Check, type Fault } from './check.ts';

const healthSchema = z.object({
  migrations: z.array(z.string()),
  isScheduled: z.boolean(),
  /** These three are absent from a database that lacks the schedule's migration. */
  expiredInvitations: z.array(z.string()).optional(),
  hasCron: z.boolean().optional(),
  sweepLateSince: z.string().nullish(),
  otherStoragePolicies: z.array(z.string()),
});
const noRow = '00000000-0000-0000-0000-000000000000';

/** Undefined if the database lacks the migration that adds `project_health`. */
async function readHealth({ service }: Target): Promise<z.infer<typeof healthSchema> | undefined> {
  const { data, error } = await service.rpc('project_health');
  if (error && error.code !== 'PGRST202') throw new Error(error.message);
  return healthSchema.safeParse(data).data;
}

export const checkMigrations: Check = async (target) => {
  const health = await readHealth(target);
  const missing = (await listMigrations()).filter(
    ({ version }) => !health?.migrations.includes(version),
  );
  const which = health ? missing.map(({ file }) => file).join(', ') : 'all, or the latest';
  return faultIf(
    missing.length > 0,
    `Migrations are missing: ${which}.`,
    'Run npx supabase@3 db push --remote.',
  );
};

export const checkSignUp: Check = async ({ apiUrl, publishableKey: apikey, fetch }) => {
  const response = await fetch(`${apiUrl}/auth/v1/settings`, { headers: { apikey } });
  const { disable_signup } = z.object({ disable_signup: z.boolean() }).parse(await response.json());
  return faultIf(
    !disable_signup,
    'Anyone can sign up.',
    'Run npx supabase@3 config push, or turn sign-ups off in the dashboard, under Authentication.',
  );
};

/** Makes requests as a visitor. None can change a row, even if it is wrongly allowed. */
export const checkVisitors: Check = async (target) => {
  const { visitor } = target;
  const faults: Fault[] = [];
  for (const table of tableNames) {
    const blank = { [table === enquiriesTable ? 'submitted_at' : 'created_at']: null };
    const attempts = await Promise.all([
      visitor.from(table).insert(blank),
      visitor.from(table).update(blank).eq('id', noRow),
      visitor.from(table).delete().eq('id', noRow),
    ]);
    const isWritable = attempts.some(({ error }) => !error || error.code === '23502');
    faults.push(
      ...faultIf(
        isWritable,
        `A visitor has rights to write to ${table}.`,
        `Run in SQL: revoke insert, update, delete on public.${table} from anon;`,
      ),
    );
  }
  const { error } = await visitor.from(enquiriesTable).select('id').limit(1);
  const policies = (await readHealth(target))?.otherStoragePolicies ?? [];
  return [
    ...faults,
    ...faultIf(
      !error,
      'A visitor has rights to read enquiries.',
      `Run in SQL: revoke all on public.${enquiriesTable} from anon;`,
    ),
    ...policies.map((name) => ({
      problem: `The Storage policy “${name}” is not ours, and may let others at files.`,
      fix: 'Remove it under Storage, Policies, or limit it to buckets of its own.',
    })),
  ];
};

export const checkBuckets: Check = async ({ service }) => {
  const { data, error } = await service.storage.listBuckets();
  if (error) throw error;
  return [...ownBuckets, thumbnailBucket].flatMap((name) => {
    const bucket = data.find(({ id }) => id === name);
    const wanted = name === attachmentsBucket ? 'private' : 'public';
    if (!bucket)
      return {
        problem: `The bucket ${name} is missing.`,
        fix: `Create it under Storage, as ${wanted}.`,
      };
    const takesOnlyPdfs =
      bucket.allowed_mime_types?.join() === pdfType &&
      Number(bucket.file_size_limit) === pdfMegabyteLimit * 2 ** 20;
    return [
      ...faultIf(
        bucket.public !== (wanted === 'public'),
        `The bucket ${name} is not ${wanted}.`,
        `Make it ${wanted} under Storage.`,
      ),
      ...faultIf(
        name === pdfBucket && !takesOnlyPdfs,
        `The bucket ${name} has the wrong limits.`,
        `Under Storage, let it take only ${pdfType}, up to ${pdfMegabyteLimit} MB.`,
      ),
    ];
  });
};

/** The embedded backend has no pg_cron. It runs the schedule itself while it is up. */
export const checkSchedule: Check = async (target) => {
  const { hasCron, isScheduled, sweepLateSince } = (await readHealth(target)) ?? {};
  if (hasCron && !isScheduled)
    return [
      {
        problem:
          'The schedule is missing or paused, so nothing goes live at its time, nothing is swept, failed mail is not tried again, and a static host builds only while an admin is open.',
        fix: 'Run in SQL: call private.start_schedule();',
      },
    ];
  return faultIf(
    typeof sweepLateSince === 'string',
    `The sweep has been due since ${sweepLateSince}, and has not run.`,
    hasCron
      ? 'Save any change in the admin, which tells the schedule the project’s address. If that does not mend it, read the log of the function sweep.'
      : 'Leave npm start running, or run npm run sweep.',
  );
};

export const checkAdministrators: Check = async (patient) => {
  const { service, isHosted } = patient;
  const owners = service.from('admins').select('user_id').eq('role', 'owner');
  const { data } = await owners.limit(2).throwOnError();
  const expired = (await readHealth(patient))?.expiredInvitations ?? [];
  return [
    ...faultIf(
      data.length === 0,
      'There is no administrator with the role owner.',
      'Run npm run admin -- add <email> --role owner.',
    ),
    ...adviceIf(
      isHosted && data.length === 1,
      'There is only one owner. If that login is lost, nobody can manage the staff without a terminal.',
      'Invite a second owner under Business, Staff.',
    ),
    ...adviceIf(
      expired.length > 0,
      `These invitations expired before they were accepted: ${expired.join(', ')}.`,
      'Under Business, Staff, withdraw each or send a fresh link.',
    ),
  ];
};

export const checkKeys: Check = async ({ isHosted, publishableKey, secretKey }) => {
  if (!isHosted) return onlyLocal;
  const keys = { SUPABASE_PUBLISHABLE_KEY: publishableKey, SUPABASE_SECRET_KEY: secretKey };
  return Object.entries(keys).flatMap(([name, key]) =>
    faultIf(
      !key?.startsWith('sb_'),
      `${name} is an old-style key. Supabase is retiring those, and they cannot be changed one at a time.`,
      'Create a new one under Settings, API Keys, and put it in place as docs/handover.md describes.',
    ),
  );
};
