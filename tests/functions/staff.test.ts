import {
  acceptedSchema,
  invitedSchema,
  lookedSchema,
  staffListSchema,
} from '@joinery/shared/staff/requests';
import { handlers } from '@joinery/supabase/functions/handlers';
import { contextOf } from '@joinery/supabase/functions/runtime/context';
import { functionSettingsSchema } from '@joinery/supabase/functions/runtime/settings';
import {
  addAdministrator,
  listAdministrators,
  removeAdministrator,
} from '@joinery/supabase/tools/administrators';
import { createClient } from '@supabase/supabase-js';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { backendForFile, siteUrl } from '../support/backend.ts';
import { resendFault, resendForFile } from '../support/resend.ts';

const resend = await resendForFile();
const backend = await backendForFile(resend.settings);
const { admin, apiUrl, publishableKey, query, service, visitor } = backend;
const ownerId = (await admin.auth.getUser()).data.user.id;
const password = 'a long password';
const newEmail = () => `${crypto.randomUUID()}@example.com`;

const schemas = { invite: invitedSchema, look: lookedSchema, accept: acceptedSchema };

/** The answer, checked against its schema, or the refusal with its status. */
async function read(action, response) {
  const answer = await response.json();
  if (!response.ok) return { status: response.status, error: answer.error };
  expect((schemas[action] ?? staffListSchema).parse(answer)).toEqual(answer);
  return answer;
}

async function ask(client, action, body = {}, headers = {}) {
  const token = (await client.auth.getSession()).data.session?.access_token;
  const response = await fetch(`${apiUrl}/functions/v1/staff/${action}`, {
    method: 'POST',
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: JSON.stringify(body),
  });
  return read(action, response);
}

async function invite(email = newEmail(), role = 'photos', inviter = admin) {
  const { link, invitation } = await ask(inviter, 'invite', { email, role });
  return { ...invitation, token: new URL(link).hash.slice(1) };
}

const look = ({ token }) => ask(visitor, 'look', { token });
const accept = ({ token }, values) =>
  ask(visitor, 'accept', { token, name: 'Ali', password, ...values });

/** Accepts, with `interfere` answering the function's request to the path that it names. */
async function acceptWhile(path, interfere, { token }) {
  const context = contextOf(functionSettingsSchema.parse({}), {
    ...backend.project.secrets,
    apiUrl,
    fetch: (url, init) =>
      url.includes(path) ? interfere(() => fetch(url, init)) : fetch(url, init),
  });
  const body = JSON.stringify({ token, name: 'Ali', password });
  const request = new Request(`${apiUrl}/staff/accept`, { method: 'POST', body });
  return read('accept', await handlers.get('staff')(request, context));
}

/** The role that this password gives: null outside the staff, and undefined if it is refused. */
async function roleWith(email, typed = password) {
  const client = createClient(apiUrl, publishableKey, {
    auth: { persistSession: false, autoRefreshToken: false },
  });
  const { error } = await client.auth.signInWithPassword({ email, password: typed });
  return error ? undefined : (await client.rpc('staff_role')).data;
}

beforeEach(async () => {
  resend.delivered.length = 0;
  resend.interfere = undefined;
  await query('delete from public.admins where user_id <> $1', [ownerId]);
  for (const table of ['invitations', 'invitation_claims', 'recent_uses', 'mail_tries'])
    await query(`delete from private.${table}`);
});

describe('an invitation', () => {
  test('is mailed, survives being looked at, and works once', async () => {
    const invitation = await invite();
    const { email, token } = invitation;
    expect(resend.delivered).toMatchObject([
      { to: email, text: expect.stringContaining(`\n${siteUrl}/admin/invitation#${token}\n`) },
    ]);
    expect(JSON.stringify(await query('select * from private.invitations'))).not.toContain(token);
    const [stored] = await query(
      `select round(extract(epoch from expires_at - now()) / 3600)::int as hours from private.invitations`,
    );
    expect(stored.hours).toBe(7 * 24);
    expect((await ask(admin, 'list')).invitations).toMatchObject([
      { email, isMailed: true, isExpired: false },
    ]);

    for (const _ of [1, 2])
      expect(await look(invitation)).toMatchObject({ state: 'open', email, role: 'photos' });
    expect(await accept(invitation, { name: ' علي \n حسن\0' })).toEqual({
      state: 'accepted',
      email,
    });
    expect(await accept(invitation, { password: 'another password' })).toEqual({
      state: 'used',
      email,
    });
    expect(await roleWith(email)).toBe('photos');
    expect(await ask(admin, 'list')).toMatchObject({
      staff: [{ id: ownerId }, { email, name: 'علي حسن', role: 'photos', lastSyncedAt: null }],
      invitations: [],
    });
  });

  test('takes its host from the settings, and its language from the inviter', async () => {
    const forged = { origin: 'https://other.test', 'x-forwarded-host': 'other.test' };
    const { link } = await ask(
      admin,
      'invite',
      { email: newEmail(), role: 'sales', language: 'ar' },
      forged,
    );
    expect(new URL(link).origin).toBe(siteUrl);
    expect(resend.delivered).toMatchObject([
      {
        text: expect.stringContaining(`\n${link}\n`),
        html: expect.stringContaining(`<p dir="ltr"><a href="${link}">`),
      },
    ]);
  });

  test('gives its link when mail fails, or the day’s allowance is used up', async () => {
    resend.interfere = () => resendFault(403, 'validation_error', 'No domain');
    const failed = await ask(admin, 'invite', { email: newEmail(), role: 'sales' });
    expect(failed).toMatchObject({
      invitation: { isMailed: false },
      mailError: expect.stringContaining('No domain'),
    });

    resend.interfere = undefined;
    await query(`insert into private.mail_tries (record_id, mail, counted_at)
      select gen_random_uuid(), 'company_mail', now() from generate_series(1, 88)`);
    expect((await invite()).isMailed).toBe(true);
    const over = await ask(admin, 'invite', { email: newEmail(), role: 'sales' });
    expect(over.mailError).toContain('allowance');
    expect(resend.delivered).toHaveLength(1);
    for (const { link } of [failed, over])
      expect((await look({ token: link.split('#')[1] })).state).toBe('open');
  });

  test('is replaced by inviting again, in any case of letters, and can be withdrawn', async () => {
    const first = await invite('fitter@example.com');
    await query('update private.invitations set expires_at = now()');
    expect(await accept(first)).toEqual({ state: 'expired' });
    expect((await ask(admin, 'list')).invitations).toMatchObject([{ isExpired: true }]);

    const second = await invite(' \u200fFitter@Example.com', 'editor');
    expect(await look(first)).toEqual({ state: 'unknown' });
    expect((await ask(admin, 'list')).invitations).toMatchObject([
      { email: 'fitter@example.com', role: 'editor' },
    ]);
    expect((await ask(admin, 'withdraw', { id: second.id })).invitations).toEqual([]);
    expect(await accept(second)).toEqual({ state: 'unknown' });
  });

  test('is refused for a member of staff, and gives a removed one their account back', async () => {
    const { id, email, client, password: old } = await backend.newAccount({ role: 'editor' });
    expect(await ask(admin, 'invite', { email: email.toUpperCase(), role: 'owner' })).toEqual({
      status: 409,
      error: 'This person is already on the staff.',
    });
    await ask(admin, 'change', { id, name: 'Noor' });
    await ask(admin, 'remove', { id });

    const invitation = await invite(email.toUpperCase(), 'sales');
    expect((await look(invitation)).name).toBe('Noor');
    await accept(invitation, { name: '' });
    expect((await ask(admin, 'list')).staff[1]).toMatchObject({ id, name: 'Noor', role: 'sales' });
    expect([await roleWith(email, old), await roleWith(email)]).toEqual([undefined, 'sales']);
    expect((await client.rpc('staff_role')).status).toBe(401);
    expect((await client.auth.refreshSession()).error).not.toBeNull();
  });

  test('ends for good when its invitee is added another way', async () => {
    const invitation = await invite();
    await addAdministrator(service, invitation.email, 'sales');
    expect(await accept(invitation)).toEqual({ state: 'unknown' });
    await removeAdministrator(service, invitation.email);
    expect(await accept(invitation)).toEqual({ state: 'unknown' });
    expect(await roleWith(invitation.email)).toBeUndefined();
  });

  test('cannot set the password of a member who has since taken its address', async () => {
    const invitation = await invite();
    const member = await backend.newAccount({ role: 'owner' });
    await query('update auth.users set email = $1 where id = $2', [invitation.email, member.id]);
    expect(await accept(invitation)).toEqual({ state: 'unknown' });
    expect(await roleWith(invitation.email, member.password)).toBe('owner');
  });

  test.each([
    ['change', { role: 'editor' }],
    ['remove', {}],
  ])('expires when its inviter stops being an owner: %s', async (action, values) => {
    const { id, email, client } = await backend.newAccount({ role: 'owner' });
    const [theirs, ours] = [await invite(newEmail(), 'owner', client), await invite()];
    await ask(admin, action, { id, ...values });
    await addAdministrator(service, email, 'owner');
    expect(await accept(theirs)).toEqual({ state: 'expired' });
    expect((await look(ours)).state).toBe('open');
  });

  test.each([
    [{ email: 'fitter' }, 'Invalid email format'],
    [{ email: `${'a'.repeat(250)}@example.com` }, '254'],
    [{ role: 'boss' }, 'role'],
  ])('is not made from %j', async (values, words) => {
    expect(await ask(admin, 'invite', { email: newEmail(), role: 'sales', ...values })).toEqual({
      status: 400,
      error: expect.stringContaining(words),
    });
  });
});

describe('accepting', () => {
  const failure = () => Response.json({ msg: 'Down' }, { status: 500 });
  beforeEach(() => void vi.spyOn(console, 'error').mockReturnValue());

  test('spends nothing on a password or a name that is refused', async () => {
    const invitation = await invite();
    for (const values of [
      { password: 'short' },
      { password: `${password}\0` },
      { password: `${password}\ud800` },
      { password: 'ك'.repeat(37) },
      { name: 'n'.repeat(101) },
    ])
      expect((await accept(invitation, values)).status).toBe(400);
    const weak = () =>
      Response.json({ error_code: 'weak_password', msg: 'Known' }, { status: 422 });
    expect(await acceptWhile('/admin/users', weak, invitation)).toEqual({
      status: 400,
      error: expect.stringContaining('too easy'),
    });
    expect((await accept(invitation)).state).toBe('accepted');
  });

  test('twice at once sets one password', async () => {
    const invitation = await invite();
    const passwords = ['the first password', 'the second password'];
    const answers = await Promise.all(
      passwords.map((typed) => accept(invitation, { password: typed })),
    );
    expect(answers.filter(({ state }) => state === 'accepted')).toHaveLength(1);
    for (const [index, { state }] of answers.entries())
      expect(await roleWith(invitation.email, passwords[index])).toBe(
        state === 'accepted' ? 'photos' : undefined,
      );
  });

  test.each([
    ['Auth is down', '/admin/users', failure],
    ['Auth’s answer is lost', '/admin/users', (send) => send().then(failure)],
    ['the database is down', 'spend_invitation', failure],
  ])('can be tried again if %s', async (_what, path, interfere) => {
    const invitation = await invite();
    expect((await acceptWhile(path, interfere, invitation)).status).toBe(503);
    expect((await accept(invitation, { password: 'another password' })).state).toBe('accepted');
    expect(await roleWith(invitation.email, 'another password')).toBe('photos');
  });

  test('lets the person in although its last answer is lost', async () => {
    const invitation = await invite();
    await acceptWhile('spend_invitation', (send) => send().then(failure), invitation);
    expect(await accept(invitation)).toEqual({ state: 'used', email: invitation.email });
    expect(await roleWith(invitation.email)).toBe('photos');
  });

  test('can be tried again a minute after the function has died', async () => {
    const invitation = await invite();
    await acceptWhile('claim_invitation', (send) => send().then(failure), invitation);
    expect((await accept(invitation)).status).toBe(409);
    await query(`update private.invitation_claims set lapses_at = lapses_at - interval '1 minute'`);
    expect((await accept(invitation)).state).toBe('accepted');
  });

  test('keeps the account off the staff while its password is being set', async () => {
    const { email } = await backend.newAccount();
    let added;
    const addFirst = async (send) => {
      added = await addAdministrator(service, email, 'owner').catch(({ message }) => message);
      return send();
    };
    await acceptWhile('/admin/users', addFirst, await invite(email));
    expect(added).toContain('is being accepted just now');
    expect(await roleWith(email)).toBe('photos');
  });

  test('leaves no known password behind if the invitation is withdrawn half way', async () => {
    const invitation = await invite();
    const withdrawFirst = (send) => ask(admin, 'withdraw', { id: invitation.id }).then(send);
    expect(await acceptWhile('spend_invitation', withdrawFirst, invitation)).toEqual({
      state: 'unknown',
    });
    expect(await roleWith(invitation.email)).toBeUndefined();
  });

  test('is limited for a network that tries wrong tokens, and for no other', async () => {
    const { token } = await invite();
    const from = async (peer, action, values) => {
      const body = JSON.stringify({ name: '', password, ...values });
      const request = new Request(`${apiUrl}/functions/v1/staff/${action}`, {
        method: 'POST',
        body,
      });
      return read(action, await backend.project.callFunction(request, peer));
    };
    for (let tries = 0; tries < 30; tries++)
      expect(await from('192.0.2.1', tries % 2 ? 'look' : 'accept', { token: `${tries}` })).toEqual(
        { state: 'unknown' },
      );
    expect((await from('192.0.2.1', 'accept', { token })).status).toBe(429);
    expect((await from('192.0.2.2', 'accept', { token })).state).toBe('accepted');
  });
});

describe('the staff', () => {
  test('are managed by owners alone', async () => {
    const { id, client } = await backend.newAccount({ role: 'editor' });
    for (const action of ['list', 'invite', 'withdraw', 'change', 'remove'])
      for (const caller of [client, visitor])
        expect(
          (await ask(caller, action, { id, email: newEmail(), role: 'owner' })).status,
        ).toBeOneOf([401, 403]);
  });

  test('have a role and a name, each changed without the other', async () => {
    const { id } = await backend.newAccount({ role: 'editor' });
    const change = async (values) => (await ask(admin, 'change', { id, ...values })).staff[1];
    expect(await change({ name: ' Noor ' })).toMatchObject({ name: 'Noor', role: 'editor' });
    expect(await change({ role: 'sales' })).toMatchObject({ name: 'Noor', role: 'sales' });
    expect(await change({ name: ' ' })).toMatchObject({ name: null, role: 'sales' });
    for (const _ of [1, 2]) expect((await ask(admin, 'remove', { id })).staff).toHaveLength(1);
    expect((await ask(admin, 'change', { id, role: 'owner' })).status).toBe(404);
  });

  test('keep their last owner, by every route', async () => {
    await backend.newAccount({ role: 'editor' });
    const refused = { status: 409, error: expect.stringContaining('The last owner') };
    expect(await ask(admin, 'remove', { id: ownerId })).toEqual(refused);
    expect(await ask(admin, 'change', { id: ownerId, role: 'sales' })).toEqual(refused);
    const { adminEmail } = backend.project.secrets;
    for (const attempt of [
      () => removeAdministrator(service, adminEmail),
      () => addAdministrator(service, adminEmail, 'photos'),
      async () =>
        service.from('admins').update({ role: 'sales' }).eq('role', 'owner').throwOnError(),
      () => query('delete from auth.users where id = $1', [ownerId]),
      () => query('truncate public.admins'),
    ])
      await expect(attempt()).rejects.toThrow('The last owner');
  });

  test('keep their role when the command adds them again without one', async () => {
    const email = newEmail();
    const added = await addAdministrator(service, email, 'Photos');
    await addAdministrator(service, email);
    expect(await roleWith(email, added.split(' ').at(-1))).toBe('photos');
    expect(await listAdministrators(service)).toContain(`${email}  photos`);
    await expect(addAdministrator(service, email, 'boss')).rejects.toThrow('is not a role');
  });
});
