// The real backend, called in process, with what only a test may do to it: watch every write,
// forge an expired token, and go back to a backup.
import { createHmac } from 'node:crypto';
import { tableNames } from '@joinery/shared/content/content-types';
import { createAccount } from '@joinery/supabase/local/accounts';
import { openEmbeddedBackend } from '@joinery/supabase/local/embedded-backend';
import { siteUrl } from '../support/backend.ts';

export const deviceNames = ['tablet', 'desktop', 'phone'];

/** Never dialled: requests are handed to the backend as objects. */
export const apiUrl = 'http://127.0.0.1:2';

const restored = [...tableNames.map((table) => `public.${table}`), 'sync.log', 'sync.receipts'];

/** A statement whose one row has each of these tables' rows as a column. */
const everyRow = (tables) =>
  `select ${tables.map((table) => `(select coalesce(jsonb_agg(t), '[]') from ${table} t) as "${table}"`).join()}`;

// Apart from the change log, so that a fault in that cannot hide itself.
const watch = [
  'create schema watch',
  'create table watch.writes (number serial, table_name text, before jsonb, after jsonb, files text[])',
  `create function watch.record() returns trigger language plpgsql security definer as $$ begin
     insert into watch.writes (table_name, before, after, files)
     values (tg_table_name, to_jsonb(old), to_jsonb(new), array(
       select bucket_id || '/' || name from storage.objects));
     return null;
   end $$`,
  ...tableNames.map(
    (table) => `create trigger watch after insert or update or delete on public.${table}
      for each row execute function watch.record()`,
  ),
  // These are functions so that PostgreSQL plans their statements once, and not for every seed.
  `create function watch.copy() returns jsonb language plpgsql as $$ begin
     return (select to_jsonb(copy) from (${everyRow([...restored, 'storage.objects'])}) copy);
   end $$`,
  `create function watch.rows() returns jsonb language plpgsql as $$ begin
     return (select to_jsonb(copy) from (${everyRow(tableNames)}) copy);
   end $$`,
  `create function watch.restore(copy jsonb, loses_files boolean) returns void language plpgsql as $$ begin
     ${restored
       .map(
         (table) => `delete from ${table};
           if copy -> '${table}' <> '[]' then
             insert into ${table} overriding system value
             select * from jsonb_populate_recordset(null::${table}, copy -> '${table}');
           end if;`,
       )
       .join('')}
     -- Version numbers are then drawn again, for other changes.
     perform setval(pg_get_serial_sequence('sync.log', 'version'), coalesce(max(version), 1)) from sync.log;
     delete from storage.objects where loses_files
       and name not in (select jsonb_array_elements(copy -> 'storage.objects') ->> 'name');
   end $$`,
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

  const backUp = async () => (await query('select watch.copy()::text'))[0].copy;

  async function restore(backup, { losesFiles }) {
    await query('set session_replication_role = replica');
    await query('select watch.restore($1::text::jsonb, $2)', [backup, losesFiles]);
    await query('set session_replication_role = origin');
  }

  const empty = await backUp();
  let cleared = 0;
  return {
    ...project,
    tokens: tokensOf(owner),
    accounts,
    backUp,
    restore,
    async clear() {
      await restore(empty, { losesFiles: true });
      await query('delete from watch.writes');
      await query(`update public.admins set role = 'owner' where role <> 'owner'`);
      // PGlite has no autovacuum, so each seed would read through the dead rows of all before it.
      if (++cleared % 20 === 0) await query('vacuum');
    },
    /** The writes since it was last asked, in order. */
    takeWrites: () =>
      query(
        'with taken as (delete from watch.writes returning *) select * from taken order by number',
      ),
    /** Every table's rows, by its name. */
    allRows: async () => (await query('select watch.rows()'))[0].rows,
    rows: async (table) =>
      (await query(`select to_jsonb(t) as data from public.${table} t`)).map(({ data }) => data),
  };
}
