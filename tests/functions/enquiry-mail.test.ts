// An enquiry’s mail when the vendor fails, and when the schedule tries again.
import { runSchedule } from '@joinery/supabase/local/schedule';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { insert, siteUrl } from '../support/backend.ts';
import { enquiry } from '../support/enquiries.ts';
import { resendFault } from '../support/resend.ts';
import { silence } from '../support/vendor.ts';
import { contactFunctionForFile } from '../support/contact-function.ts';

const { resend, backend, address, stored, mailAgain, send } = await contactFunctionForFile({
  MAIL_TIMEOUT_SECONDS: '3',
});
const { admin, visitor, service, query } = backend;

describe('when mail', () => {
  test.each([
    ['is down', () => undefined, 'could not be reached'],
    ['fails', () => resendFault(500, 'internal_server_error', 'Unexpected'), '500. Unexpected'],
    [
      'takes it but is slow to say so',
      (_mail, accept) => accept() && silence(),
      'did not answer within 3 s',
    ],
    [
      'has used its quota',
      () => resendFault(429, 'daily_quota_exceeded', 'Daily quota'),
      'Daily quota',
    ],
    [
      'asks for a long wait',
      () => resendFault(429, 'rate_limit_exceeded', 'Slow down', { 'retry-after': '60' }),
      'Slow down',
    ],
  ])(
    '%s, the enquiry is kept with the reason, and can be mailed again',
    async (_name, interfere, reason) => {
      resend.interfere = interfere;
      const body = enquiry();
      expect(await send(body)).toMatchObject({ status: 200, outcome: 'saved' });
      const [row] = await stored(body);
      expect(row).toMatchObject({
        company_mail: 'failed',
        mail_error: expect.stringContaining(reason),
      });

      resend.interfere = undefined;
      expect((await mailAgain(admin, row)).error).toBeNull();
      expect(await stored(body)).toMatchObject([
        { company_mail: 'sent', visitor_mail: 'sent', mail_error: null },
      ]);
      expect(resend.delivered).toHaveLength(2);
    },
  );

  test('asks for a short wait, it is waited for', async () => {
    const faults = [
      resendFault(429, 'rate_limit_exceeded', 'Slow down', { 'retry-after': '1' }),
      resendFault(409, 'concurrent_idempotent_requests', 'Busy'),
    ];
    resend.interfere = (_mail, accept) => faults.shift() ?? accept();
    expect((await send(enquiry())).outcome).toBe('sent');
    expect([faults.length, resend.delivered.length]).toEqual([0, 2]);
  });

  test('is asked for again by anyone but an administrator, it is refused', async () => {
    const body = enquiry({ website: 'held' });
    await send(body);
    const [row] = await stored(body);
    for (const client of [visitor, (await backend.newAccount()).client]) {
      expect([401, 403]).toContain((await mailAgain(client, row)).response.status);
    }
    expect(resend.delivered).toEqual([]);
  });
});

describe('the schedule', () => {
  const recipients = () => resend.delivered.splice(0).map(({ to }) => to);
  beforeEach(() => query('delete from contact_form_submissions'));

  async function after(span) {
    await query('update contact_form_submissions set submitted_at = submitted_at - $1::interval', [
      span,
    ]);
    await query(
      'update private.mail_tries set tried_at = tried_at - $1::interval, counted_at = counted_at - $1::interval',
      [span],
    );
    await runSchedule(backend.project);
  }

  test('sends the company’s mail once the day’s allowance has room, and drops the visitor’s', async () => {
    await query(`insert into private.mail_tries (record_id, mail, counted_at)
      select gen_random_uuid(), 'company_mail', now() from generate_series(1, 89)`);
    const [last, over] = [enquiry(), enquiry()];
    for (const body of [last, last])
      expect(await send(body)).toMatchObject({ success: true, outcome: 'received' });
    expect((await send(over)).outcome).toBe('saved');
    await after('23 hours');
    expect(recipients()).toEqual(['office@joinery.test']);
    expect(await stored(over)).toMatchObject([
      { company_mail: 'failed', mail_error: expect.stringContaining('allowance') },
    ]);

    await after('2 hours');
    await after('2 hours');
    expect(recipients()).toEqual(['office@joinery.test']);
    expect(await stored(over)).toMatchObject([{ company_mail: 'sent', visitor_mail: 'failed' }]);
  });

  const unmailed = (values) =>
    insert(service, 'contact_form_submissions', enquiry({ company_mail: 'failed', ...values }));

  test('leaves room for new enquiries while it works through a flood', async () => {
    for (let number = 0; number < 50; number++) await unmailed();
    for (let run = 0; run < 10; run++) await after('6 min');
    expect(recipients()).toHaveLength(23);
    expect((await send(enquiry())).outcome).toBe('sent');
  });

  test('announces no enquiry that has been opened or dealt with, as after a restore', async () => {
    for (const values of [{ is_read: true }, { status: 'won' }, { status: 'spam' }])
      await unmailed(values);
    const { email } = await unmailed();
    await after('1 day');
    expect(resend.delivered).toMatchObject([{ reply_to: email }]);
  });

  test('tries a failed mail ever less often, for a week, and never a held one', async () => {
    let tries = 0;
    resend.interfere = ({ to }) => {
      if (to === 'office@joinery.test') tries++;
      return resendFault(429, 'daily_quota_exceeded', 'Daily quota');
    };
    await send(enquiry());
    await insert(service, 'contact_form_submissions', enquiry({ company_mail: 'held' }));
    const totals = [];
    for (const span of ['4 min', '2 min', '7 min', '7 min', '1 day', '61 min', '6 days']) {
      // While these count as a fault, one enquiry is tried for longer. `health.test.ts` shows that.
      await query('delete from private.mail_failures');
      await after(span);
      totals.push(tries);
    }
    expect(totals).toEqual([1, 2, 3, 3, 4, 5, 5]);
  });

  test('of a hosted project knows where to call, and nobody else may', async () => {
    await insert(
      service,
      'contact_form_submissions',
      enquiry({ company_mail: 'due', submitted_at: new Date(Date.now() - 600_000) }),
    );
    await query('update private.publishing set functions_url = null');
    await send(enquiry());
    expect(await query('select url from private.scheduled_call()')).toContainEqual({
      url: `${address}/retry`,
    });
    expect((await fetch(`${address}/retry`, { method: 'POST', body: '{}' })).status).toBe(401);
  });
});

describe('reminders', () => {
  const people = {};
  const due = (values) =>
    insert(service, 'contact_form_submissions', enquiry({ follow_up_on: '2020-03-10', ...values }));
  const hers = (values) => due({ assignee_id: people.sales, ...values });

  /** The embedded database reads this process's clock. Returns what was mailed, by recipient. */
  async function at(timeInBahrain, runs = 1) {
    vi.setSystemTime(`2020-03-${timeInBahrain}+03:00`);
    await Promise.all(Array.from({ length: runs }, () => runSchedule(backend.project)));
    vi.useRealTimers();
    return resend.delivered.splice(0).toSorted((a, b) => a.to.localeCompare(b.to));
  }

  beforeAll(async () => {
    for (const role of ['owner', 'sales', 'editor']) {
      const { id } = await backend.newAccount({ role });
      await query('update auth.users set email = $2 where id = $1', [id, `${role}@joinery.test`]);
      people[role] = id;
    }
  });
  beforeEach(async () => {
    await query('delete from contact_form_submissions');
    await query('delete from private.reminders');
  });
  afterAll(async () => {
    await query('delete from contact_form_submissions');
    await query('delete from admins where user_id = any($1)', [Object.values(people)]);
  });

  test('go from seven in Bahrain, once a day, however late or often the schedule runs', async () => {
    const today = await hers({ name: 'سالم', subject: 'Two\nlines' });
    const overdue = await hers({ follow_up_on: '2020-03-01', status: 'quoted' });
    await hers({ follow_up_on: '2020-03-11' });
    await hers({ follow_up_on: null });
    for (const status of ['won', 'lost', 'spam']) await hers({ status });
    expect(await at('10T06:59')).toEqual([]);
    const link = ({ id }) => `${siteUrl}/admin/enquiries?edit=${id}`;
    expect(await at('10T07:00', 3)).toMatchObject([
      {
        to: 'sales@joinery.test',
        subject: '2 follow-ups for 10 Mar 2020',
        text: expect.stringContaining(
          `سالم: Two lines\n${today.reference}, due today\n${link(today)}\n\n` +
            `Sam Example: Doors\n${overdue.reference}, overdue since 1 Mar 2020\n${link(overdue)}`,
        ),
      },
    ]);
    await hers();
    for (const time of ['10T23:59', '11T00:01']) expect(await at(time)).toEqual([]);
    expect(await at('11T15:00')).toMatchObject([{ subject: '4 follow-ups for 11 Mar 2020' }]);
  });

  test('go to the owners if no assignee may read them, and a long list is cut', async () => {
    for (const assignee_id of [people.editor, crypto.randomUUID(), ...Array(20).fill(null)])
      await due({ assignee_id });
    await due({ assignee_id: people.owner });
    const mails = await at('12T07:00');
    // The first owner's address is a placeholder, so the company's is used.
    expect(mails).toMatchObject([
      { to: 'office@joinery.test', text: expect.stringContaining('2 more are waiting') },
      { to: 'owner@joinery.test', subject: '23 follow-ups for 12 Mar 2020' },
    ]);
    expect(mails[1].text.match(/edit=/g)).toHaveLength(20);
  });

  test('are tried again after a failure, and arrive once though the list has changed', async () => {
    await hers();
    resend.interfere = () => resendFault(500, 'internal_server_error', 'Unexpected');
    expect(await at('13T07:00')).toEqual([]);
    resend.interfere = (_mail, accept) => accept() && resendFault(504, 'timeout', 'Reply lost');
    expect(await at('13T07:10')).toEqual([]);
    expect(await at('13T07:16')).toHaveLength(1);
    resend.interfere = undefined;
    await hers();
    expect(await at('13T07:32')).toEqual([]);
    expect(await query('select is_settled from private.reminders')).toEqual([{ is_settled: true }]);
  });

  test('leave a quarter of the allowance for new enquiries, and wait for room', async () => {
    await hers();
    await query(`insert into private.mail_tries (record_id, mail, counted_at)
      select gen_random_uuid(), 'company_mail', '2020-03-13 09:00+03' from generate_series(1, 67)`);
    expect(await at('14T07:00')).toEqual([]);
    expect(await at('14T09:01')).toHaveLength(1);
  });

  test('cannot be set off by a visitor', async () => {
    expect((await fetch(`${address}/reminders`, { method: 'POST', body: '{}' })).status).toBe(401);
  });
});
