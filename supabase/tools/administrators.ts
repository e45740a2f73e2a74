// The actions of `npm run admin`. Each takes a client with the secret key, and returns the message
// to print.
import { withoutHidden } from '@joinery/shared/text/typed-text';
import type { SupabaseClient, User } from '@supabase/supabase-js';
import { z } from 'zod';
import { newPassword } from '../local/secrets.ts';

async function allAccounts(client: SupabaseClient): Promise<User[]> {
  const accounts: User[] = [];
  for (let page = 1; ; page++) {
    const { data, error } = await client.auth.admin.listUsers({ page, perPage: 200 });
    if (error) throw error;
    if (data.users.length === 0) return accounts;
    accounts.push(...data.users);
  }
}

async function administrators(client: SupabaseClient): Promise<User[]> {
  const { data } = await client.from('admins').select('user_id').throwOnError();
  const ids = new Set(data.map((row): unknown => row.user_id));
  return (await allAccounts(client)).filter(({ id }) => ids.has(id));
}

function parseEmail(typed: string): string {
  const email = z.email().max(254).safeParse(withoutHidden(typed).toLowerCase());
  if (!email.success) throw new Error(`"${typed}" is not an email address.`);
  return email.data;
}

export async function listAdministrators(client: SupabaseClient): Promise<string> {
  const emails = (await administrators(client)).map(({ id, email }) => email ?? id);
  return emails.toSorted().join('\n') || 'There is no administrator.';
}

export async function addAdministrator(client: SupabaseClient, typed: string): Promise<string> {
  const email = parseEmail(typed);
  const grant = (id: string): PromiseLike<unknown> =>
    client.from('admins').upsert({ user_id: id }, { ignoreDuplicates: true }).throwOnError();

  const existing = (await allAccounts(client)).find((account) => account.email === email);
  if (existing) {
    await grant(existing.id);
    return `${email} is an administrator. Its password is unchanged.`;
  }
  const password = newPassword();
  const { data, error } = await client.auth.admin.createUser({
    email,
    password,
    email_confirm: true,
  });
  if (error) throw error;
  await grant(data.user.id);
  return `${email} is an administrator. Password: ${password}`;
}

/** Keeps the account itself, so that its devices can send their unsent work if it is added back. */
export async function removeAdministrator(client: SupabaseClient, typed: string): Promise<string> {
  const email = parseEmail(typed);
  const current = await administrators(client);
  const account = current.find((candidate) => candidate.email === email);
  if (!account) throw new Error(`${email} is not an administrator.`);
  if (current.length === 1)
    throw new Error(`${email} is the only administrator. Add another first.`);
  await client.from('admins').delete().eq('user_id', account.id).throwOnError();
  return `${email} is no longer an administrator.`;
}
