import type { Query } from './project.ts';

export interface Account {
  email: string;
  password: string;
}

/** Lite has no admin API, so accounts are written straight to its table. Returns the new id. */
export async function createAccount(query: Query, { email, password }: Account): Promise<string> {
  const id = crypto.randomUUID();
  await query(
    `insert into auth.users
       (id, aud, role, email, encrypted_password, email_confirmed_at, created_at, updated_at)
     values
       ($1, 'authenticated', 'authenticated', lower($2),
        extensions.crypt($3, extensions.gen_salt('bf', 10)), now(), now(), now())`,
    [id, email, password],
  );
  return id;
}

/** Also ends the account's sessions, as hosted Auth does. Undefined if there is no such account. */
export async function replacePassword(
  query: Query,
  id: string,
  password: string,
): Promise<{ id: string; email: string } | undefined> {
  const [user] = await query<{ id: string; email: string }>(
    `with tokens as (delete from auth.refresh_tokens where user_id::text = $1),
       sessions as (delete from auth.sessions where user_id::text = $1)
     update auth.users
     set encrypted_password = extensions.crypt($2, extensions.gen_salt('bf', 10)),
       email_confirmed_at = coalesce(email_confirmed_at, now()), updated_at = now()
     where id::text = $1
     returning id, email`,
    [id, password],
  );
  return user;
}

export async function createAdministrator(query: Query, account: Account): Promise<string> {
  const id = await createAccount(query, account);
  await query('insert into public.admins (user_id) values ($1)', [id]);
  return id;
}
