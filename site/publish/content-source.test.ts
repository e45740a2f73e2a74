import { expect, test } from 'vitest';
import { contentSource } from './content-source.ts';

const settings = { apiUrl: 'http://127.0.0.1:1', publishableKey: 'key' };
const download = (response) => contentSource(settings, async () => response).download('blogs/a');
const refusal = (statusCode, error) => Response.json({ statusCode, error }, { status: 400 });

test.each([
  ['404', 'not_found'],
  ['404', 'Bucket not found'],
  ['400', 'InvalidKey'],
])('Storage’s %s %s means that there is no such file', async (code, error) => {
  expect(await download(refusal(code, error))).toBeUndefined();
});

test.each([
  ['423', refusal('423', 'ResourceLocked')],
  ['503', refusal('503', 'SlowDown')],
  ['544', refusal('544', 'DatabaseTimeout')],
  ['400', refusal('400', 'TenantNotFound')],
  ['400', new Response('A gateway’s page', { status: 400 })],
  ['502', new Response(null, { status: 502 })],
])('an outage (%s) throws, which fails the publish', async (code, response) => {
  await expect(download(response)).rejects.toThrow(`Storage answered ${code}`);
});
