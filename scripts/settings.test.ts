import { expect, test } from 'vitest';
import { parseSettings, parseSettingsFile } from './settings.ts';

test('blank settings take their defaults', () => {
  expect(parseSettings({ PORT: '', SITE_URL: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    apiPort: 54321,
    sampleContent: true,
    siteUrl: undefined,
    project: undefined,
  });
});

test('an address loses its closing slash', () => {
  expect(parseSettings({ SITE_URL: 'https://Example.com/' }).siteUrl).toBe('https://example.com');
});

const legacySecret = `a.${Buffer.from('{"role":"service_role"}').toString('base64url')}.c`;

test.each([
  [{ PORT: 'http' }, 'PORT must be a port number'],
  [{ API_PORT: '70000' }, 'API_PORT must be a port number'],
  [{ SAMPLE_CONTENT: 'maybe' }, 'SAMPLE_CONTENT must be true or false'],
  [{ SITE_URL: 'example.com' }, 'SITE_URL must be an address'],
  [{ SITE_URL: 'https://example.com/shop' }, 'with no path'],
  [{ SUPABASE_URL: 'https://example.com' }, 'together, or neither'],
  [{ SUPABASE_PUBLISHABLE_KEY: 'sb_secret_1' }, 'is a secret key'],
  [{ SUPABASE_PUBLISHABLE_KEY: legacySecret }, 'is a secret key'],
])('%j is refused with its cause', (environment, cause) => {
  expect(() => parseSettings(environment)).toThrow(cause);
});

test.each(['utf8', 'utf16le'])(
  'a settings file saved on Windows as %s is read whole',
  (encoding) => {
    const file = Buffer.from('\uFEFFPORT=4000\r\nHOST=0.0.0.0\r\n', encoding);
    expect(parseSettingsFile(file)).toEqual({ PORT: '4000', HOST: '0.0.0.0' });
  },
);
