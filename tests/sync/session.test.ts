// The admin's own calls to Auth, against the real one, on a network that can fail.
import { Window } from 'happy-dom';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { sharedBackend } from '../support/backend.ts';

const backend = await sharedBackend();
const { apiUrl, publishableKey } = backend;
const { document, localStorage } = new Window();
const content = JSON.stringify({ apiUrl, publishableKey, siteUrl: '', publisher: 'server' });
document.head.innerHTML = `<meta name="backend-settings" content='${content}'>`;
vi.stubGlobal('document', document).stubGlobal('localStorage', localStorage);
afterAll(() => vi.unstubAllGlobals());
const { accessTokens } = await import('../../admin-pwa/src/data/backend/access-token.ts');

let account;
const stored = () => localStorage.getItem('admin-session');
const tokenBy = (request) => accessTokens(account.id, request).accessToken();

// Each test starts with an expired session as supabase-js stored it, which the first release used.
beforeEach(async () => {
  account = await backend.newAccount();
  const { session } = (await account.client.auth.getSession()).data;
  localStorage.setItem('admin-session', JSON.stringify({ ...session, expires_at: 1 }));
});

test('only Auth’s own refusal ends a session', async () => {
  const before = stored();
  for (const reply of [
    new Response('Sign in to the Wi-Fi'),
    Response.json({ portal: true }),
    new Response('Blocked', { status: 403 }),
    Response.json({ code: 'NOT_FOUND', message: 'No route' }, { status: 404 }),
    Response.json({ message: 'Invalid API key' }, { status: 401 }),
    Response.json({ code: 409, error_code: 'conflict', msg: 'Busy' }, { status: 409 }),
    Response.json({ code: 429, error_code: 'over_request_rate_limit' }, { status: 429 }),
    Response.json({ code: 500, error_code: 'unexpected_failure' }, { status: 500 }),
  ]) {
    await expect(tokenBy(async () => reply)).rejects.not.toMatchObject({ state: 'signed-out' });
    expect(stored(), String(reply.status)).toBe(before);
  }

  await account.client.auth.signOut();
  await expect(tokenBy(fetch)).rejects.toMatchObject({ state: 'signed-out' });
  expect(stored()).toBeNull();
});

test('a session outlives a lost reply, and two tabs that refresh at once', async () => {
  const losingReply = (...sent) => fetch(...sent).then(() => Promise.reject(new TypeError('Lost')));
  await expect(tokenBy(losingReply)).rejects.toMatchObject({ state: 'offline' });
  const [first, second] = await Promise.all([tokenBy(fetch), tokenBy(fetch)]);
  expect(second).toBe(first);

  const { refresh_token } = JSON.parse(stored());
  accessTokens(account.id, fetch).onTokenRefused(first);
  const { data } = await backend.visitor.auth.getUser(await tokenBy(fetch));
  expect(data.user.id).toBe(account.id);
  expect(JSON.parse(stored()).refresh_token).not.toBe(refresh_token);
});

test('a late refusal of the old token costs no second refresh', async () => {
  await tokenBy(fetch);
  const refreshed = stored();
  accessTokens(account.id, fetch).onTokenRefused('the token before');
  await tokenBy(fetch);
  expect(stored()).toBe(refreshed);
});

test('a refresh that is answered after a logout does not bring the session back', async () => {
  const refreshing = tokenBy(fetch);
  localStorage.clear();
  await expect(refreshing).rejects.toMatchObject({ state: 'signed-out' });
  expect(stored()).toBeNull();
});
