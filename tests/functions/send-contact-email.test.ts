// What the function takes, stores and answers.
import { linkTags } from '@joinery/shared/sales/enquiries/origin';
import { cleanContacts } from '@joinery/shared/sync/formats/clean-contacts';
import { addAdministrator } from '@joinery/supabase/tools/administrators';
import { describe, expect, onTestFinished, test } from 'vitest';
import { insert, siteUrl } from '../support/backend.ts';
import { enquiry, formOf, pdf } from '../support/enquiries.ts';
import { contactFunctionForFile } from '../support/contact-function.ts';

const { resend, backend, address, stored, mailAgain, send } = await contactFunctionForFile();
const { admin, visitor, service, query } = backend;

test('the specified body is stored and mailed, and the confirmation has none of its words', async () => {
  const body = enquiry({
    name: 'Buy at spam.example',
    subject: 'Cheap\r\nBcc: a@example.com',
    message: '<script>أبواب',
  });
  const { data } = await visitor.functions.invoke('send-contact-email', { body });
  expect(data).toEqual({
    success: true,
    outcome: 'sent',
    reference: expect.stringMatching(/^Q-\w{8}$/),
  });
  expect(await stored(body)).toMatchObject([
    { reference: data.reference, status: 'new', company_mail: 'sent', visitor_mail: 'sent' },
  ]);

  const [company, confirmation] = ['office@joinery.test', body.email].map((to) =>
    resend.delivered.find((mail) => mail.to === to),
  );
  expect(company).toEqual({
    from: 'site@example.com',
    to: 'office@joinery.test',
    reply_to: body.email,
    subject: `Enquiry ${data.reference}: Cheap Bcc: a@example.com`,
    text: expect.stringContaining(body.message),
  });
  expect(confirmation.text).toContain(data.reference);
  expect(JSON.stringify(confirmation)).not.toMatch(/Buy|Cheap|script|3900/);
});

test('however often it is sent, at once or later, it is one enquiry and two mails', async () => {
  const body = enquiry();
  const replies = [
    ...(await Promise.all([send(body), send(body), send(formOf(body))])),
    await send(body),
  ];
  const rows = await stored(body);
  expect(rows).toHaveLength(1);
  expect(replies.map(({ reference }) => reference)).toEqual(Array(4).fill(rows[0].reference));
  expect(resend.delivered).toHaveLength(2);
});

test('the same words about another product, or from another page, are another enquiry', async () => {
  const body = enquiry();
  const wardrobes = { product: 'Wardrobes', source_page: '/product/wardrobes' };
  const references = [];
  for (const context of [wardrobes, { product: 'Doors' }, { source_page: '/about' }, wardrobes])
    references.push((await send({ ...body, ...context })).reference);
  expect(await stored(body)).toHaveLength(3);
  expect(references[3]).toBe(references[0]);
});

describe('what brought an enquiry', () => {
  const tagged = `${siteUrl}/ar/contact?utm_campaign=Eid+sale&gclid=abc&product=Doors`;
  const quotes = '"'.repeat(200);
  const tags = (value) => Object.fromEntries(linkTags.map((tag) => [tag, value]));

  test.each([
    ['is nothing unless it is told', {}, `${siteUrl}/contact`, null],
    [
      'is read from the form’s address without JavaScript',
      {},
      tagged,
      { landing_page: '/ar/contact', utm_campaign: 'Eid sale', gclid: 'abc' },
    ],
    [
      'keeps no path of the referrer, and no query or anchor of the page',
      { landing_page: '/quotation#secret', referrer_host: 'https://WWW.Example.org/me?q=1' },
      tagged,
      { landing_page: '/quotation', referrer_host: 'example.org' },
    ],
    ['never names our own site', { referrer_host: new URL(siteUrl).host }, '', null],
    [
      'drops bad values',
      {
        landing_page: '//example.org',
        referrer_host: 'a b',
        gclid: {},
        utm_term: 'a\0\r\nb\ud83d',
      },
      '',
      { utm_term: 'a b' },
    ],
    ['cuts long values', tags(quotes.repeat(9)), '', tags(quotes)],
  ])('%s', async (_name, values, referer, origin) => {
    const body = enquiry(values);
    expect((await send(body, { referer })).outcome).toBe('sent');
    expect((await stored(body)).map((row) => row.origin)).toEqual([origin]);
  });

  test('is in the company’s mail alone, and a repeat keeps the first', async () => {
    const body = enquiry({ landing_page: '/about', utm_campaign: 'eid', gclid: 'abc' });
    await send(formOf(body));
    await send({ ...body, utm_campaign: 'other' });
    expect(await stored(body)).toMatchObject([{ origin: { utm_campaign: 'eid' } }]);
    expect(resend.delivered.filter(({ text }) => text.includes('/about'))).toMatchObject([
      {
        to: 'office@joinery.test',
        text: expect.stringContaining('Campaign: eid\nChannel: google / cpc\nLanding page: /about'),
      },
    ]);
  });
});

test('hidden characters leave the email and the phone, and stay in the words', async () => {
  const body = enquiry({
    name: 'می\u200cخواهم',
    email: '\u200fsam@example.com',
    phone: '\u202a3912\u00a0\u200e3456\u202c',
  });
  await send(body);
  expect(await stored(body)).toMatchObject([
    { name: body.name, email: 'sam@example.com', phone: '3912 3456' },
  ]);
});

test('the migration and the upgrade step clean stored contacts alike', async () => {
  const points = Array.from({ length: 0xe1100 }, (_, point) => point + 1);
  const characters = points
    .map((point) => String.fromCodePoint(point))
    .filter(
      (one, index) => one.isWellFormed() && (index < 0x3200 || /[\p{DI}\p{Cf}\p{So}]/u.test(one)),
    );
  const row = {
    email: `\u2028 \v${characters.join('')}\u00a0\n`,
    phone: '\u200e',
    whatsapp_phone: '3912\u200e 3456',
    secondary_phone: null,
    name: '\u200fSam',
  };
  const [{ cleaned }] = await query('select private.clean_contacts($1::text::jsonb) as cleaned', [
    JSON.stringify(row),
  ]);
  expect(cleaned).toEqual(cleanContacts(row));
  expect(cleaned).toEqual({
    ...row,
    email: expect.not.stringContaining('\u200f'),
    whatsapp_phone: '3912 3456',
  });
});

test('a placeholder address gets no mail and no replies, and a real administrator stands in', async () => {
  const setEmail = (email) => query('update contact_info set email = $1 where true', [email]);
  await setEmail('workshop@example.com');
  onTestFinished(() => setEmail('office@joinery.test'));
  const body = enquiry({ email: 'sam@customer.test' });
  expect((await send(body)).outcome).toBe('saved');
  const [row] = await stored(body);
  expect(row).toMatchObject({
    company_mail: 'failed',
    mail_error: expect.stringContaining('Contact Info'),
  });

  await addAdministrator(service, 'noor@joinery.test');
  await mailAgain(admin, row);
  expect(resend.delivered.map(({ to, reply_to }) => [to, reply_to])).toEqual([
    ['sam@customer.test', undefined],
    ['noor@joinery.test', 'sam@customer.test'],
  ]);
});

test.each(['3900 0000', '+973-3900-0000', '00966 50 000 0000', '٣٩٠٠٠٠٠٠', 39_000_000])(
  'the phone number %s is accepted',
  async (phone) => {
    expect((await send(enquiry({ phone }))).outcome).toBe('sent');
  },
);

test.each([
  [{ name: ' ' }, 'Name is required'],
  [{ name: { first: 'Sam' } }, 'Name must be text'],
  [{ email: 'sam@example' }, 'whole address'],
  [{ email: 'a@example.com,b@example.com' }, 'whole address'],
  [{ phone: 'none' }, 'at least 6 digits'],
  [{ subject: undefined }, 'Subject is required'],
  [{ message: 'a'.repeat(10_001) }, 'at most 10,000 characters'],
  [{ size: 'a'.repeat(201) }, 'Size can be at most 200'],
])('bad input %# is refused with its cause', async (values, cause) => {
  const body = enquiry(values);
  expect(await send(body)).toMatchObject({
    status: 400,
    field: Object.keys(values)[0],
    error: expect.stringContaining(cause),
  });
  expect(resend.delivered).toEqual([]);
});

test('a body that is not an enquiry, or is far too long, is refused', async () => {
  const replies = await Promise.all(['{oak', '[]', 'a'.repeat(300_000)].map((body) => send(body)));
  expect(replies.map(({ status }) => status)).toEqual([400, 400, 413]);
});

test('a filled honeypot is stored as spam, and nothing is mailed', async () => {
  const body = enquiry({ website: 'example.com' });
  expect((await send(body)).success).toBe(true);
  expect(await stored(body)).toMatchObject([{ status: 'spam', company_mail: 'held' }]);
  expect(resend.delivered).toEqual([]);
});

test('a browser’s own post is led to a page, and its context is read from the page it was on', async () => {
  const post = async (values) => {
    const headers = { referer: `${siteUrl}/contact?product=Doors&from=%2Fproduct%2Fdoors` };
    const body = formOf({ ...values, product: '' });
    return (
      await fetch(address, { method: 'POST', headers, body, redirect: 'manual' })
    ).headers.get('location');
  };
  const body = enquiry();
  const location = await post(body);
  const [row] = await stored(body);
  expect(location).toBe(`${siteUrl}/contact/sent?reference=${row.reference}#outcome`);
  expect(row).toMatchObject({ product: 'Doors', source_page: '/product/doors' });
  expect(await post(enquiry({ phone: '1' }))).toBe(`${siteUrl}/contact/check-details#outcome`);
});

describe('an enquiry in Arabic', () => {
  const arabicOnly = /^[^a-z]*\p{Script=Arabic}[^a-z]*$/u;
  const mailTo = (reader) => resend.delivered.find(({ to }) => to === reader);

  test('is confirmed in Arabic, also when mailed again, and the company is told so', async () => {
    await insert(service, 'site_settings', { company_name: 'Oak', company_name_ar: 'البلوط <' });
    onTestFinished(() => query('delete from public.site_settings'));
    resend.interfere = () => undefined;
    const body = enquiry({ language: 'ar' });
    const { reference } = await send(body);
    const [row] = await stored(body);
    expect(row).toMatchObject({ language: 'ar', visitor_mail: 'failed' });

    const again = { body: { id: row.id }, headers: { 'x-language': 'ar' } };
    const { response } = await admin.functions.invoke('send-contact-email/again', again);
    expect((await response.json()).error).toMatch(arabicOnly);

    resend.interfere = undefined;
    await mailAgain(admin, row);
    const { subject, text, html } = mailTo(body.email);
    for (const words of [subject, text]) expect(words).toMatch(arabicOnly);
    for (const figure of [reference, '+973 0000 0000']) {
      expect(text).toContain(`\u2066${figure}\u2069`);
      expect(html).toContain(`<span dir="ltr">${figure}</span>`);
    }
    expect(html).toMatch(/^<div lang="ar" dir="rtl".*البلوط &lt;/);
    expect(mailTo('office@joinery.test').text).toContain('Language: Arabic');
  });

  test('keeps an English company name in order', async () => {
    await insert(service, 'site_settings', { company_name: '3 Oaks W.L.L.' });
    onTestFinished(() => query('delete from public.site_settings'));
    const body = enquiry({ language: 'ar' });
    await send(body);
    expect(mailTo(body.email).html).toContain('<span dir="ltr">3 Oaks W.L.L.</span>');
  });

  test.each([
    [undefined, 'en'],
    ['AR-bh', 'ar'],
    ['fr', 'en'],
    [7, 'en'],
  ])('the language %s is stored as %s', async (language, expected) => {
    const body = enquiry({ language });
    await send(body);
    expect(await stored(body)).toMatchObject([{ language: expected }]);
  });

  test('is refused in Arabic, and ends on an Arabic page without JavaScript', async () => {
    expect(await send(enquiry({ language: 'ar', phone: '1' }))).toMatchObject({
      field: 'phone',
      error: expect.stringMatching(arabicOnly),
    });
    const post = async (to, body) =>
      (await fetch(to, { method: 'POST', body, redirect: 'manual' })).headers.get('location');
    expect(await post(address, formOf(enquiry({ language: 'ar' })))).toContain(
      `${siteUrl}/ar/contact/sent?reference=Q-`,
    );
    const tooLarge = formOf(enquiry(), ['plan.pdf', pdf(11 * 2 ** 20)]);
    expect(await post(`${address}?language=ar`, tooLarge)).toBe(
      `${siteUrl}/ar/contact/check-files#outcome`,
    );
  });

  test('an administrator is refused in the language that the app names', async () => {
    const refusal = async (headers) => {
      const options = { body: { id: crypto.randomUUID() }, headers };
      const { response } = await admin.functions.invoke('send-contact-email/again', options);
      return (await response.json()).error;
    };
    expect(await refusal({ 'x-language': 'ar' })).toMatch(arabicOnly);
    expect(await refusal({ 'accept-language': 'ar' })).toBe('This enquiry has been deleted');
  });
});

test('a project that was asked about is stored, and mailed with its link', async () => {
  const about = `Majlis <b>\n${'ب'.repeat(300)}`;
  const link = new URLSearchParams({ from: '/projects/majlis', about });
  const headers = { referer: `${siteUrl}/contact?${link}` };
  const body = enquiry();
  const form = formOf({ ...body, about: '', space: 'Shop' });
  await fetch(address, { method: 'POST', headers, body: form, redirect: 'manual' });
  const kept = about.replace('\n', ' ').slice(0, 200);
  expect(await stored(body)).toMatchObject([{ details: { about: kept, space: 'Shop' } }]);
  expect(resend.delivered.map(({ text }) => text).join()).toContain(
    `Sent from: ${siteUrl}/projects/majlis\nAsked about: ${kept}\nKind of space: Shop`,
  );
});
