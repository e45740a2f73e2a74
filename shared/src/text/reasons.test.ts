import { expect, test } from 'vitest';
import { pdfSizeFault } from '../photos/pdf-check.ts';
import { arabic } from '../i18n/arabic.ts';
import { english } from '../i18n/i18n.ts';
import { readableReason, reasonFor } from './reasons.ts';

test.each([
  [reasonFor('mailsUsedUp'), ''],
  [reasonFor('mailRefused', { status: 403, said: 'No {such}\ndomain.' }), '403 No such domain'],
  [reasonFor('mailRefused', { status: 500, said: '' }), '500'],
  [reasonFor('hookRefused', { status: 404 }), '404'],
  [
    reasonFor('contentUnread', { address: 'http://api:1', said: 'it failed: x' }),
    'http api 1 it failed x',
  ],
  [reasonFor('pictureUnread', { said: reasonFor('pictureIsSvg') }), 'SVG'],
  [reasonFor('pictureUnread', { said: 'bad (seek)' }), 'bad seek'],
  [pdfSizeFault(99.5 * 2 ** 20), expect.stringMatching(/^99 5 \d+$/)],
  [pdfSizeFault(0), ''],
])('“%s” is read in Arabic, apart from its values', (reason, values) => {
  const read = readableReason(reason, arabic);
  expect(read).toMatch(/^\p{Script=Arabic}/u);
  expect(read.match(/\w+/g)?.join(' ') ?? '').toEqual(values);
  expect(readableReason(reason, english)).toBe(reason);
});

test.each(['', 'ENOSPC: no space left on {device}', 'constructor'])('“%s” is quoted', (reason) => {
  expect(readableReason(reason, arabic)).toBe(reason);
});
