// An enquiry’s mail when the vendor fails, when the schedule tries again, and at the limits.
import { runSchedule } from '@joinery/supabase/local/schedule';
import { beforeEach, describe, expect, test } from 'vitest';
import { insert } from '../support/backend.ts';
import { enquiry } from '../support/enquiries.ts';
import { resendFault } from '../support/resend.ts';
import { silence } from '../support/vendor.ts';
import { contactFunctionForFile } from '../support/contact-function.ts';

const { resend, backend, address, stored, mailAgain, send, sendFrom } =
  await contactFunctionForFile();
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

describe('limits', () => {
  test('one network is mailed for ten and kept for 200, whatever address it claims', async () => {
    const claiming = (number) => ({
      'x-forwarded-for': `192.0.2.${number}`,
      'cf-connecting-ip': `192.0.2.${number}`,
    });
    const outcomes = [];
    for (let number = 0; number < 11; number++)
      outcomes.push((await send(enquiry(), claiming(number))).outcome);
    expect(outcomes).toEqual([...Array(10).fill('sent'), 'saved']);

    await query(`insert into private.recent_uses (counter) select min(counter)
      from private.recent_uses, generate_series(12, 199) as number
      where counter like 'enquiries from %' group by number`);
    const last = enquiry();
    await send(last);
    expect(await stored(last)).toMatchObject([{ status: 'new', company_mail: 'held' }]);
    expect(await send(enquiry(), claiming(11))).toMatchObject({
      status: 429,
      error: expect.stringContaining('call us on +973 0000 0000'),
    });

    await query(`update private.recent_uses set used_at = now() - interval '61 minutes'`);
    expect((await send(enquiry())).status).toBe(200);
  });

  test('of 100 at once, each is stored once, and 30 are mailed', async () => {
    // Four networks, each using many addresses of its own.
    const bodies = Array.from({ length: 100 }, () => enquiry());
    const replies = await Promise.all(
      bodies.map((body, index) => sendFrom(`2001:db8:0:${index % 4}::${index}`, body)),
    );
    for (const [index, { reference }] of replies.entries()) {
      expect((await stored(bodies[index])).map((row) => row.reference)).toEqual([reference]);
    }
    const totals = Object.entries(Object.groupBy(replies, ({ outcome }) => outcome)).map(
      ([outcome, { length }]) => [outcome, length],
    );
    expect(Object.fromEntries(totals)).toEqual({ sent: 22, received: 8, saved: 70 });
    expect(
      resend.delivered.filter(({ reply_to }) => reply_to !== 'office@joinery.test'),
    ).toHaveLength(30);
    // Confirmations stop at half of the day's allowance.
    expect(resend.delivered).toHaveLength(52);
    expect(
      await query(
        `select distinct counter from private.recent_uses where counter like 'enquiries from %'`,
      ),
    ).toHaveLength(4);
  });
});
