// The actions of `npm run admin`. Each takes a client with the secret key, and returns the message
// to print.
import { roles, type Role } from '@joinery/shared/content/roles';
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

const adminsSchema = z.array(z.object({ user_id: z.string(), role: z.enum(roles) }));

async function rolesById(client: SupabaseClient): Promise<Map<string, Role>> {
  const { data } = await client.from('admins').select('user_id, role').throwOnError();
  return new Map(adminsSchema.parse(data).map(({ user_id, role }) => [user_id, role]));
}

async function accountOf(client: SupabaseClient, email: string): Promise<User | undefined> {
  return (await allAccounts(client)).find((account) => account.email?.toLowerCase() === email);
}

function parseEmail(typed: string): string {
  const email = z.email().max(254).safeParse(withoutHidden(typed).toLowerCase());
  if (!email.success) throw new Error(`"${typed}" is not an email address.`);
  return email.data;
}

function parseRole(typed: string): Role {
  const role = roles.find((known) => known === typed.trim().toLowerCase());
  if (!role) throw new Error(`"${typed}" is not a role. The roles are ${roles.join(', ')}.`);
  return role;
}

export async function listAdministrators(client: SupabaseClient): Promise<string> {
  const held = await rolesById(client);
  const staff = (await allAccounts(client)).filter(({ id }) => held.has(id));
  const width = Math.max(...staff.map(({ id, email }) => (email ?? id).length));
  const lines = staff.map(({ id, email }) => `${(email ?? id).padEnd(width)}  ${held.get(id)}`);
  return lines.toSorted().join('\n') || 'There is no administrator.';
}

/** With no role given, a newcomer is an owner, and a member of staff keeps the role they have. */
export async function addAdministrator(
  client: SupabaseClient,
  typed: string,
  typedRole?: string,
): Promise<string> {
  const email = parseEmail(typed);
  const wanted = typedRole === undefined ? undefined : parseRole(typedRole);

  async function grant(user_id: string): Promise<string> {
    const held = (await rolesById(client)).get(user_id);
    const role = wanted ?? held ?? 'owner';
    const admins = client.from('admins');
    if (!held) await admins.insert({ user_id, role }).throwOnError();
    else if (role !== held) await admins.update({ role }).eq('user_id', user_id).throwOnError();
    return `${email} is an administrator, with the role ${role}.`;
  }

  const existing = await accountOf(client, email);
  if (existing) return `${await grant(existing.id)} Its password is unchanged.`;
  const password = newPassword();
  const { data, error } = await client.auth.admin.createUser({
    email,
    password,
    email_confirm: true,
  });
  if (error) throw error;
  return `${await grant(data.user.id)} Password: ${password}`;
}

/**
 * Keeps the account itself, so that its devices can send their unsent work if it is added back. The
 * database refuses to remove the last owner.
 */
export async function removeAdministrator(client: SupabaseClient, typed: string): Promise<string> {
  const email = parseEmail(typed);
  const account = await accountOf(client, email);
  const held = await rolesById(client);
  if (!account || !held.has(account.id)) throw new Error(`${email} is not an administrator.`);
  if (held.size === 1) throw new Error(`${email} is the only administrator. Add another first.`);
  await client.from('admins').delete().eq('user_id', account.id).throwOnError();
  return `${email} is no longer an administrator.`;
}
