// The real backend, called in process, with what only a test may do to it: watch every write,
// forge an expired token, and go back to a backup.
import { createHmac } from 'node:crypto';
import { createAccount } from '@joinery/supabase/local/accounts';
import { openEmbeddedBackend } from '@joinery/supabase/local/embedded-backend';
import { siteUrl } from '../support/backend.ts';

export const categories = 'product_categories';
export const gallery = 'product_gallery';
export const tables = [categories, gallery];
export const enquiries = 'contact_form_submissions';
export const quotations = 'quotations';
export const team = 'about_team';
/** Some roles may not read these. The model does not judge writes to them. */
export const guardedTables = [enquiries, quotations, team];
export const deviceNames = ['tablet', 'desktop', 'phone'];

/** Never dialled: requests are handed to the backend as objects. */
export const apiUrl = 'http://127.0.0.1:2';

/** Parents first. */
const restored = [
  `public.${categories}`,
  `public.${gallery}`,
  ...guardedTables.map((table) => `public.${table}`),
  'public.redirects',
  'sync.log',
  'sync.receipts',
];

// Apart from the change log, so that a fault in that cannot hide itself.
const watch = [
  'create schema watch',
  'create table watch.writes (number serial, table_name text, before jsonb, after jsonb, has_file boolean)',
  `create function watch.record() returns trigger language plpgsql security definer as $$ begin
     insert into watch.writes (table_name, before, after, has_file)
     values (tg_table_name, to_jsonb(old), to_jsonb(new), exists (
       select from storage.objects where new.image_url like '%/' || bucket_id || '/' || name));
     return null;
   end $$`,
  ...tables.map(
    (table) => `create trigger watch after insert or update or delete on public.${table}
      for each row execute function watch.record()`,
  ),
];

function signedToken(secret, claims) {
  const parts = [{ alg: 'HS256', typ: 'JWT' }, claims].map((part) =>
    Buffer.from(JSON.stringify(part)).toString('base64url'),
  );
  return [...parts, createHmac('sha256', secret).update(parts.join('.')).digest('base64url')].join(
    '.',
  );
}

export async function openServer(dataDir) {
  const project = await openEmbeddedBackend({ dataDir, apiUrl, siteUrl, sampleContent: false });
  const { query, secrets } = project;
  for (const statement of watch) await query(statement);
  const tokensOf = (sub) => {
    const until = (exp) =>
      signedToken(secrets.jwtSecret, { sub, role: 'authenticated', aud: 'authenticated', exp });
    return { valid: until(2 ** 32), expired: until(1) };
  };
  // This owner has no device, and stays an owner.
  const [{ user_id: owner }] = await query('select user_id from public.admins');
  const accounts = {};
  for (const name of deviceNames) {
    const id = await createAccount(query, { email: `${name}@example.com`, password: owner });
    await query('insert into public.admins (user_id) values ($1)', [id]);
    accounts[name] = { id, tokens: tokensOf(id) };
  }

  async function backUp() {
    const copies = [...restored, 'storage.objects'].map(
      (table) => `(select coalesce(json_agg(t), '[]')::text from ${table} t) as "${table}"`,
    );
    return (await query(`select ${copies.join()}`))[0];
  }

  async function restore(backup, { losesFiles }) {
    await query('set session_replication_role = replica');
    for (const table of restored) {
      await query(`delete from ${table}`);
      await query(
        `insert into ${table} overriding system value
         select * from json_populate_recordset(null::${table}, $1::text::json)`,
        [backup[table]],
      );
    }
    // Version numbers are then drawn again, for other changes.
    await query(
      `select setval(pg_get_serial_sequence('sync.log', 'version'), coalesce(max(version), 1)) from sync.log`,
    );
    if (losesFiles) {
      const kept = JSON.parse(backup['storage.objects']).map(({ name }) => name);
      await query('delete from storage.objects where name <> all($1)', [kept]);
    }
    await query('set session_replication_role = origin');
  }

  const empty = await backUp();
  return {
    ...project,
    tokens: tokensOf(owner),
    accounts,
    backUp,
    restore,
    async clear() {
      await restore(empty, { losesFiles: true });
      await query('truncate watch.writes');
      await query(`update public.admins set role = 'owner' where role <> 'owner'`);
    },
    /** The writes since it was last asked, in order. */
    takeWrites: () =>
      query(
        'with taken as (delete from watch.writes returning *) select * from taken order by number',
      ),
    rows: async (table) =>
      (await query(`select to_jsonb(t) as data from public.${table} t`)).map(({ data }) => data),
  };
}
