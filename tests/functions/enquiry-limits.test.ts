// How much the enquiry form takes: how many enquiries, and which files.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { insert } from '../support/backend.ts';
import { contactFunctionForFile } from '../support/contact-function.ts';
import { enquiry, formOf, pdf } from '../support/enquiries.ts';
import { twoTone } from '../support/photos.ts';

const { resend, backend, stored, send, sendFrom } = await contactFunctionForFile();
const { admin, service, query } = backend;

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

describe('files', () => {
  test('are stored under the type of their content', async () => {
    const [body, png] = [enquiry(), await twoTone(8, 8).png().toBuffer()];
    await send(formOf(body, ['باب.jpg', png], ['plan.html', pdf()]));
    const [{ id, attachments }] = await stored(body);
    expect(attachments).toEqual([
      { name: 'باب.png', type: 'image/png', bytes: png.length, digest: expect.any(String) },
      { name: 'plan.pdf', type: 'application/pdf', bytes: 20, digest: expect.any(String) },
    ]);
    const { data } = await admin.storage.from('enquiries').download(`${id}/0`);
    expect(Buffer.from(await data.arrayBuffer())).toEqual(png);
  });

  const half = ['half.pdf', pdf(5 * 2 ** 20)];
  test.each([
    ['“a.jpg” is not a photo or a PDF', [['a.jpg', '<svg xmlns="http://www.w3.org/2000/svg"/>']]],
    ['“a.jpg” is empty', [['a.jpg', '']]],
    ['at most 3 files', Array.from({ length: 4 }, () => ['a.pdf', pdf()])],
    ['more than 10 MB', [half, half, ['a.pdf', pdf()]]],
  ])('are refused: %s', async (cause, files) => {
    const body = enquiry();
    expect(await send(formOf(body, ...files))).toMatchObject({
      outcome: 'check-files',
      error: expect.stringContaining(cause),
    });
    expect(await stored(body)).toEqual([]);
  });

  test('left off a repeat stay, and added to one join the first enquiry, with no more mail', async () => {
    const [body, first, second] = [enquiry(), ['a.pdf', pdf()], ['a.pdf', pdf(30)]];
    for (const files of [[], [first], [], [second, first]]) {
      const product = files.length > 0 ? '' : 'Wardrobes';
      await query('update contact_form_submissions set is_read = true where true');
      expect((await send(formOf({ ...body, product }, ...files))).outcome).toBe('sent');
    }
    const rows = await stored(body);
    expect(rows).toMatchObject([{ is_read: false, attachments: [{ bytes: 20 }, { bytes: 30 }] }]);
    expect((await admin.storage.from('enquiries').download(`${rows[0].id}/1`)).data.size).toBe(30);
    expect(resend.delivered).toHaveLength(2);
  });

  test('past the twelve that one enquiry holds start another', async () => {
    const body = enquiry();
    for (const size of [20, 30, 40, 50, 60])
      await send(formOf(body, ...[0, 1, 2].map((more) => ['a.pdf', pdf(size + more)])));
    const counts = (await stored(body)).map(({ attachments }) => attachments.length);
    expect(new Set(counts)).toEqual(new Set([12, 3]));
  });

  test('that an earlier enquiry lists and Storage lacks are marked by the migration', async () => {
    const [body, file] = [enquiry(), { name: 'a.pdf', type: 'application/pdf', bytes: 20 }];
    const { id } = await insert(service, 'contact_form_submissions', {
      ...body,
      attachments: [file, file],
    });
    await service.storage.from('enquiries').upload(`${id}/1`, pdf(), { contentType: file.type });
    const migration = readFileSync(
      'supabase/migrations/20261229000410_receive_enquiry.sql',
      'utf8',
    );
    await query(migration.slice(migration.indexOf('call sync.rewrite_rows')));
    expect((await stored(body))[0].attachments).toEqual([{ ...file, isMissing: true }, file]);
  });

  test('of exactly 10 MB are taken', async () => {
    expect((await send(formOf(enquiry(), half, half))).outcome).toBe('sent');
  });

  test('that Storage will not take are called missing to both sides, until they are sent again', async () => {
    const allow = (type) =>
      query(`update storage.buckets set allowed_mime_types = array[$1] where id = 'enquiries'`, [
        type,
      ]);
    const body = enquiry();
    await allow('image/png');
    expect((await send(formOf(body, ['a.pdf', pdf()]))).outcome).toBe('files-not-saved');
    await allow('application/pdf');
    expect(await send(formOf(body))).toMatchObject({
      outcome: 'files-not-saved',
      error: expect.stringContaining('“a.pdf” is missing'),
    });
    expect(await stored(body)).toMatchObject([{ attachments: [{ isMissing: true }] }]);
    expect(JSON.stringify(resend.delivered)).toContain('a.pdf (missing');
    expect((await send(formOf(body, ['a.pdf', pdf()]))).outcome).toBe('sent');
    expect([(await stored(body)).length, resend.delivered.length]).toEqual([1, 2]);
  });
});
