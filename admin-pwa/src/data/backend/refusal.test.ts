import { arabic, arabicMessages } from '@joinery/shared/i18n/arabic';
import { i18n, locales } from '@joinery/shared/i18n/i18n';
import { afterEach, expect, test } from 'vitest';
import { readRefusal } from './refusal.ts';

afterEach(() => i18n.activate('en'));

const reasonIn = async (body) => (await readRefusal(Response.json(body, { status: 400 }))).message;

test.each([
  [
    { code: 400, error_code: 'invalid_credentials', msg: 'No' },
    'The email or the password is wrong.',
  ],
  [{ code: '23502', message: 'No' }, 'A required field is empty.'],
  [{ statusCode: '415', message: 'No' }, 'The server does not accept this kind of file.'],
  [{ code: 'XX000', message: 'No' }, 'The server refused, and gave this reason: {said}'],
])('%o is in the server’s words in English, and by its code in Arabic', async (body, id) => {
  expect(await reasonIn(body)).toBe('No');
  i18n.loadAndActivate({ locale: locales.ar, messages: arabicMessages });
  expect(await reasonIn(body)).toBe(arabic.t(id, { said: 'No' }));
});

test('a function’s reason, which is in Arabic already, is left alone', async () => {
  i18n.loadAndActivate({ locale: locales.ar, messages: arabicMessages });
  expect(await reasonIn({ error: 'تعذّر الإرسال' })).toBe('تعذّر الإرسال');
});
