import { expect, test } from 'vitest';
import { forms } from '../content/forms.ts';

const google = 'rXOxyZounnZasA8Z7oaD3c14JdjS9aKSWvsR1EbUS-Q';
const bing = '0123456789ABCDEF0123456789ABCDEF';
const googleTag = `<meta name="google-site-verification" content="${google}" />`;
const bingTag = `<meta name="msvalidate.01" content="${bing}" />`;
const read = (engine, typed) =>
  forms.site_settings.shape[`${engine}_verification`].safeParse(typed);

test.each([
  ['google', ` ${google}\u200e\n`, google],
  ['google', `“${google}”`, google],
  ['google', googleTag, google],
  ['google', `<META content='${google}'\n name='google-site-verification'>`, google],
  ['google', `<meta name=“google-site-verification” content=“${google}”/>`, google],
  ['google', `<meta name=google-site-verification content=${google}/>`, google],
  ['google', `"google-site-verification=${google}"`, google],
  ['google', `${bingTag}\n${googleTag}`, google],
  ['bing', bing, bing],
  ['bing', `${googleTag}${bingTag}`, bing],
  ['bing', `<?xml version="1.0"?>\n<users>\n\t<user>${bing}</user>\n</users>`, bing],
  ['bing', ' ', null],
])('%s: %j is stored as its code', (engine, typed, code) => {
  expect(read(engine, typed).data).toBe(code);
});

test.each([
  ['google', bingTag, 'This is Bing’s code'],
  ['google', bing, 'This is Bing’s code'],
  ['bing', googleTag, 'This is Google’s code'],
  ['bing', google, 'This is Google’s code'],
  ['bing', `google-site-verification=${google}`, 'This is Google’s code'],
  ['google', 'google1a2b3c4d5e6f7a8b.html', 'names a file'],
  ['google', 'google-site-verification: google1a2b3c4d5e6f7a8b.html', 'names a file'],
  ['google', '<meta content="" name="google-site-verification">', 'No verification code'],
  ['google', '<meta name="description" content="Joinery">', 'No verification code'],
  ['google', '"><script>alert(1)</script>', 'No verification code'],
  ['google', 'a'.repeat(501), 'at most 500'],
])('%s: %j is refused, with the cause', (engine, typed, cause) => {
  expect(read(engine, typed).error.issues[0].message).toContain(cause);
});
