// Starts this folder's server before any test runs. pg_cron fires only on whole minutes, so the
// schedule is given work here, and `cron.test.ts` looks at the result when the other tests are done.
import { checkSchedule } from '@joinery/supabase/tools/doctor/database';
import { hasCron, postgresControl, startPostgres } from '../support/postgres-server.ts';

/** Pauses the migrations' jobs and does as the doctor says. Returns what was seen at each step. */
async function pauseAndMend(sql) {
  const rpc = async () => (await sql`select project_health() as data`)[0];
  const look = async () => ({
    jobs: [
      ...(await sql`select jobname, schedule, active, regexp_replace(command, '\\s+', ' ', 'g') as command from cron.job order by 1`),
    ],
    // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- this server has no API
    faults: await checkSchedule({ service: { rpc } }),
  });
  const migrated = await look();
  await sql`select cron.alter_job(jobid, active := false) from cron.job`;
  const paused = await look();
  for (const { fix } of paused.faults) await sql.unsafe(fix.replace('Run in SQL: ', ''));
  return { migrated, paused, mended: await look() };
}

async function giveWork(sql) {
  await sql.begin((transaction) => [
    transaction`update private.sweeping set due_at = now()`,
    transaction`insert into contact_form_submissions (name, email, phone, subject, message, company_mail, submitted_at)
      values ('Sam', 'sam@example.com', '3900 0000', 'Doors', 'Two', 'failed', now() - interval '1 hour')`,
    transaction`insert into blogs (title, slug, is_draft, publish_at)
      values ('Due', 'due', true, '2020-03-19 22:00Z')`,
    transaction`update private.publishing set functions_url = 'http://127.0.0.1:1/functions/v1/',
      function_url = 'http://127.0.0.1:1/functions/v1/publish-site'`,
  ]);
}

export default async function setUp(project) {
  if (!postgresControl) {
    console.warn('Skipping tests/postgres: Debian’s postgresql is not installed.');
    return undefined;
  }
  const { url, sql, stop } = await startPostgres();
  project.provide('postgresUrl', url);
  try {
    if (hasCron) {
      project.provide('cron', await pauseAndMend(sql));
      await giveWork(sql);
    } else console.warn('Skipping the schedule’s tests: Debian’s pg_cron is not installed.');
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}
