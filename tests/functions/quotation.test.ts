import { mailedSchema } from '@joinery/shared/sales/quotations/requests';
import { addDays, todayInBahrain } from '@joinery/shared/text/dates';
import { newToken } from '@joinery/shared/text/hexadecimal';
import { runSchedule } from '@joinery/supabase/local/schedule';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { backendForFile, insert, siteUrl } from '../support/backend.ts';
import { sentQuotation } from '../support/sent-quotation.ts';
import { resendFault, resendForFile } from '../support/resend.ts';

const resend = await resendForFile();
const backend = await backendForFile({ ...resend.settings, MAILS_PER_DAY: '20' });
const { admin, apiUrl, project, query, service } = backend;
await insert(service, 'contact_info', { email: 'office@joinery.test', phone: '+973 1700 0000' });

const send = (values) => sentQuotation(service, values);
const change = (table, id, values) =>
  service.from(table).update(values).eq('id', id).throwOnError();
const withdraw = ({ id }) => change('quotations', id, { withdrawn_at: new Date().toISOString() });
const revise = ({ enquiry_id, reference }, values) =>
  send({ enquiry_id, reference, revision: 2, ...values });

async function stored({ id }) {
  const [row] = await query(
    `select answer, answered_by, answer_note, status from quotations
     join contact_form_submissions enquiry on enquiry.id = enquiry_id where quotations.id = $1`,
    [id],
  );
  return row;
}

async function ask(action, body, { peer = '203.0.113.1', headers } = {}) {
  const url = `${apiUrl}/functions/v1/quotation/${action}`;
  const request = new Request(url, { method: 'POST', headers, body: JSON.stringify(body) });
  const response = await project.callFunction(request, peer);
  return { status: response.status, ...(await response.json()) };
}

const look = ({ token }, options) => ask('look', { token }, options);
const accept = ({ token }, name = 'Layla Hasan', options) =>
  ask('accept', { token, name }, options);
const decline = ({ token }, reason) => ask('decline', { token, reason });

async function mail({ id }) {
  const { access_token } = (await admin.auth.getSession()).data.session;
  return ask('mail', { id }, { headers: { authorization: `Bearer ${access_token}` } });
}

const useUpMails = () =>
  query(`insert into private.mail_tries (record_id, mail, counted_at)
         select gen_random_uuid(), 'company_mail', now() from generate_series(1, 20)`);

async function scheduleLater(wait) {
  await query(
    'update private.mail_tries set tried_at = tried_at - $1::interval, counted_at = counted_at - $1::interval',
    [wait],
  );
  await query('update private.untold_acceptances set accepted_at = accepted_at - $1::interval', [
    wait,
  ]);
  await runSchedule(project);
}

beforeEach(async () => {
  resend.delivered.length = 0;
  resend.interfere = undefined;
  for (const table of ['recent_uses', 'mail_tries', 'untold_acceptances'])
    await query(`delete from private.${table}`);
});

describe('a link', () => {
  test('gives the document, and nothing that is not on it', async () => {
    const quotation = await send();
    await change('contact_form_submissions', quotation.enquiry_id, { notes: 'Pays late' });
    const reply = await look(quotation);
    expect(reply).toEqual({
      status: 200,
      state: 'sent',
      language: 'en',
      notice: null,
      paper: expect.any(Object),
    });
    const text = JSON.stringify(reply);
    expect(text).toContain('685.821');
    for (const secret of [quotation.id, quotation.enquiry_id, quotation.token, 'Pays late'])
      expect(text).not.toContain(secret);
  });

  test('is in its quotation’s language', async () => {
    const quotation = await send({ language: 'ar' });
    expect(await look(quotation)).toMatchObject({ language: 'ar', state: 'sent' });
  });

  test('tells a draft, an erased quotation and a wrong token apart in no way', async () => {
    const [draft, erased] = [await send({ sent_at: null }), await send()];
    await service.from('contact_form_submissions').delete().eq('id', erased.enquiry_id);
    for (const one of [draft, erased, { token: newToken() }, { token: '' }, { token: "'\0%" }]) {
      for (const reply of [await look(one), await accept(one, ''), await decline(one)])
        expect(reply).toEqual({ status: 200, state: 'unknown' });
    }
    expect((await stored(draft)).answer).toBeNull();
  });

  test('still opens from a network whose wrong links are refused', async () => {
    const quotation = await send();
    for (let miss = 0; miss < 30; miss++)
      expect((await look({ token: newToken() })).status).toBe(200);
    expect((await look({ token: newToken() })).status).toBe(429);
    expect((await look({ token: newToken() }, { peer: '203.0.113.2' })).status).toBe(200);
    expect((await accept(quotation)).state).toBe('accepted');
  });

  test('cannot be found by trying endings, even with the right one', async () => {
    const quotation = await send();
    for (let miss = 0; miss < 30; miss++)
      await look({ token: quotation.token.slice(0, 8) + newToken().slice(8) });
    expect((await look(quotation)).status).toBe(429);
    expect((await accept(quotation)).status).toBe(429);
    expect((await look(quotation, { peer: '203.0.113.2' })).state).toBe('sent');
    await query("update private.recent_uses set used_at = now() - interval '61 minutes'");
    expect((await look(quotation)).state).toBe('sent');
  });
});

describe('an answer', () => {
  test('is recorded once, wins the enquiry, and tells the company and the assignee', async () => {
    const email = 'sales@joinery.test';
    const { user } = (await service.auth.admin.createUser({ email, password: newToken() })).data;
    await service.from('admins').insert({ user_id: user.id, role: 'sales' }).throwOnError();
    const quotation = await send();
    await change('contact_form_submissions', quotation.enquiry_id, { assignee_id: user.id });

    const replies = await Promise.all([accept(quotation, 'Layla'), accept(quotation, 'Omar')]);
    const row = await stored(quotation);
    expect(row).toMatchObject({ answer: 'accepted', status: 'won' });
    for (const reply of [...replies, await accept(quotation, 'Zaid'), await decline(quotation)]) {
      expect(reply.state).toBe('accepted');
      expect(reply.notice.text).toContain(row.answered_by);
    }
    expect(await stored(quotation)).toEqual(row);

    await scheduleLater('1 hour');
    expect(resend.delivered).toMatchObject([
      {
        to: 'office@joinery.test',
        cc: email,
        subject: expect.stringMatching(/was accepted: BHD\s685\.821$/),
        text: expect.stringContaining(`${siteUrl}/admin/quotations?edit=${quotation.id}`),
      },
    ]);
    expect(resend.delivered[0].text).not.toContain(quotation.token);
  });

  test('may decline, with a reason or none, and is then final', async () => {
    const [one, other] = [await send(), await send()];
    expect((await decline(one, ' Too dear\0 ')).state).toBe('declined');
    expect((await decline(other)).state).toBe('declined');
    expect((await accept(one)).state).toBe('declined');
    expect(await stored(one)).toMatchObject({ answer_note: 'Too dear', status: 'quoted' });
    expect((await stored(other)).answer_note).toBeNull();
    expect(resend.delivered).toEqual([]);
  });

  test('says what is wrong with a name or a reason, and stores nothing', async () => {
    const quotation = await send();
    for (const name of ['', ' \u200f ', '...'])
      expect(await accept(quotation, name)).toMatchObject({ error: 'Please type your name.' });
    expect((await accept(quotation, 'x'.repeat(201))).error).toContain('at most 200');
    expect((await decline(quotation, 'س'.repeat(2001))).error).toContain('at most 2,000');
    expect((await stored(quotation)).answer).toBeNull();
    await accept(quotation, ' ليلى\r\nحسن ');
    expect((await stored(quotation)).answered_by).toBe('ليلى حسن');
  });

  test('is refused for an expired, a withdrawn and a replaced revision', async () => {
    const expired = await send({ valid_until: addDays(todayInBahrain(), -1) });
    const [withdrawn, replaced] = [await send(), await send()];
    await withdraw(withdrawn);
    await revise(replaced);
    for (const [state, quotation] of Object.entries({ expired, withdrawn, replaced })) {
      for (const reply of [await accept(quotation), await decline(quotation)])
        expect(reply).toMatchObject({ state, notice: { title: expect.stringContaining(state) } });
      expect(await stored(quotation)).toMatchObject({ answer: null, status: 'quoted' });
      expect((await mail(quotation)).status).toBe(409);
    }
    expect(resend.delivered).toEqual([]);
  });

  test('is refused if the revision was closed after the function read it', async () => {
    for (const close of [withdraw, revise]) {
      const { token, ...quotation } = await send();
      await close(quotation);
      const request = { token, answer: 'accepted', name: 'Layla' };
      expect((await service.rpc('answer_quotation', { request })).data.isRecorded).toBe(false);
      expect((await stored(quotation)).answer).toBeNull();
    }
  });

  test('is taken while the next revision is only a draft', async () => {
    const quotation = await send();
    await revise(quotation, { sent_at: null });
    expect((await accept(quotation)).state).toBe('accepted');
  });

  test('is taken until midnight in Bahrain', async () => {
    const valid_until = addDays(todayInBahrain(), 1);
    const [one, other] = [await send({ valid_until }), await send({ valid_until })];
    const answerAt = async (time, { token }) => {
      // The embedded database reads this process's clock.
      vi.setSystemTime(time);
      const request = { token, answer: 'accepted', name: 'Layla' };
      const [{ reply }] = await query('select answer_quotation($1) as reply', [request]);
      return reply.state;
    };
    onTestFinished(() => vi.useRealTimers());
    expect(await answerAt(`${valid_until}T23:30+03:00`, one)).toBe('accepted');
    expect(await answerAt(`${addDays(valid_until, 1)}T00:01+03:00`, other)).toBe('expired');
  });

  test.each([
    ['fails', () => (resend.interfere = () => resendFault(500, 'internal_server_error', 'Down'))],
    ['is over the day’s allowance', useUpMails],
  ])('stands if its mail %s, and the schedule sends that later', async (_what, obstruct) => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const quotation = await send();
    await obstruct();
    expect(await accept(quotation)).toMatchObject({ status: 200, state: 'accepted' });
    expect(logged).toHaveBeenCalledOnce();
    resend.interfere = undefined;
    await scheduleLater('1 minute');
    expect(resend.delivered).toEqual([]);
    await scheduleLater('25 hours');
    expect(resend.delivered).toMatchObject([{ to: 'office@joinery.test' }]);
    expect(await query('select from private.untold_acceptances')).toEqual([]);
  });
});

describe('mailing a link', () => {
  test('reaches the customer once, however often it is asked for', async () => {
    const quotation = await send();
    for (const reply of await Promise.all([mail(quotation), mail(quotation)]))
      expect(mailedSchema.parse(reply).to).toBe('layla@customer.test');
    expect(resend.delivered).toMatchObject([
      {
        to: 'layla@customer.test',
        reply_to: 'office@joinery.test',
        text: expect.stringContaining(`\n${siteUrl}/quotation#${quotation.token}\n`),
      },
    ]);
  });

  test('runs from right to left for an Arabic quotation', async () => {
    const quotation = await send({ language: 'ar', company: { name: '<b>Oak</b>' } });
    await mail(quotation);
    const [{ html }] = resend.delivered;
    expect(html).toContain('dir="rtl"');
    expect(html).toContain(`href="${siteUrl}/quotation#${quotation.token}"`);
    expect(html).not.toContain('<b>');
  });

  test('says why it sent nothing', async () => {
    expect((await mail({ id: crypto.randomUUID() })).error).toContain('not synced');
    expect((await mail(await send({ sent_at: null }))).error).toContain('not synced');
    expect((await mail(await send({ customer: { name: 'Omar' } }))).error).toContain('no valid');
    await useUpMails();
    expect((await mail(await send())).error).toContain('allowance');
    expect(resend.delivered).toEqual([]);
  });
});
