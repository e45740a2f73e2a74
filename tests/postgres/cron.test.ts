// The schedule under real pg_cron. `set-up.ts` has paused it, mended it and given it work.
import postgres from 'postgres';
import { describe, expect, inject, onTestFinished, test } from 'vitest';

describe.runIf(inject('cron'))('pg_cron', () => {
  const { migrated, paused, mended } = inject('cron') ?? {};

  test('the doctor’s remedy brings paused jobs back as the migrations made them', () => {
    expect(migrated).toMatchObject({
      jobs: [{ active: true }, { active: true }, { active: true }],
      faults: [],
    });
    expect(paused.faults).toMatchObject([{ problem: expect.stringContaining('paused') }]);
    expect(mended).toEqual(migrated);
  });

  test('calls each function that has work, with the schedule’s token', async () => {
    const sql = postgres(inject('postgresUrl'));
    onTestFinished(() => sql.end());
    const called = () =>
      sql`select distinct url from net.requests
      where is_schedule(jsonb_build_object('token', headers ->> 'x-schedule')) order by 1`.values();
    await expect
      .poll(async () => (await called()).flat(), { timeout: 200_000 })
      .toEqual(
        ['health', 'publish-site', 'send-contact-email/retry', 'sweep'].map(
          (name) => `http://127.0.0.1:1/functions/v1/${name}`,
        ),
      );
  });

  test('publishes a draft that is due, once', async () => {
    const sql = postgres(inject('postgresUrl'));
    onTestFinished(() => sql.end());
    const read = async () =>
      (await sql`select is_draft, publish_at, date::text from blogs where slug = 'due'`)[0];
    await expect
      .poll(read, { timeout: 200_000 })
      .toEqual({ is_draft: false, publish_at: null, date: '2020-03-20' });
    expect(await sql`select from private.keep_time()`).toHaveLength(0);
    const authors = await sql`select sync.author(changed_by) from sync.log
      where table_name = 'blogs' order by version`.values();
    expect(authors.flat()).toEqual([null, 'schedule']);
  });
});
