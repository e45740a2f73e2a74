// Every kind of caller against every table, bucket and function that a database has. It needs only
// SQL, so it runs on the embedded backend and on a real PostgreSQL server alike.
import { hasDrafts } from '@joinery/shared/content/content-types';
import { mayRead, mayUpload, mayWrite, mayWriteAll } from '@joinery/shared/content/roles';
import { protocol } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { exampleWith } from '../example-rows.ts';
import { mutation } from '../mutations.ts';
import { attempter, callers as everyCaller, denied, forEachCaller, literal } from './attempts.ts';
import { exposed, neededByPush, rightsToBucket, rightsToTable, staff } from './expected.ts';

const platformSchemas = `'auth', 'storage', 'extensions', 'supabase_migrations', 'information_schema', 'cron', 'net'`;
const ourSchema = `nspname not in (${platformSchemas}) and nspname !~ '^pg_'`;

function listRelations(query) {
  return query(`
    select nspname as schema, relname as name, relrowsecurity as is_secured
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where relkind in ('r', 'p', 'v', 'm', 'f') and ${ourSchema} order by 1, 2`);
}

export async function listTables(query) {
  return (await listRelations(query))
    .filter(({ schema, name }) => schema === 'public' && name !== 'admins')
    .map(({ name }) => name);
}

function listRoutines(query) {
  return query(`
    select nspname as schema, proname as name, proconfig as settings,
      has_function_privilege('anon', pg_proc.oid, 'execute') as anon,
      has_function_privilege('authenticated', pg_proc.oid, 'execute') as authenticated
    from pg_proc join pg_namespace on pg_namespace.oid = pronamespace
    where ${ourSchema} and not exists (select from pg_depend where objid = pg_proc.oid and deptype = 'e')
    order by 1, 2`);
}

const did = (write) => `with written as (${write} returning 1) select count(*) > 0 from written`;
const mentions = (call, id) => `select strpos(${call}::text, '${id}') > 0`;

function inserting(table, row) {
  const columns = Object.keys(row).join(', ');
  return `insert into public.${table} (${columns})
    select ${columns} from jsonb_populate_record(null::public.${table}, ${literal(row)})`;
}

function pushing(operation, rest) {
  const batch = literal({ mutations: [JSON.stringify(mutation([operation], rest))] });
  return `select concat_ws(' ', outcome ->> 'status', outcome ->> 'code')
    from jsonb_array_elements(public.sync_push(${batch}, ${protocol}) -> 'outcomes') as outcome`;
}

/** A row that is as hidden from visitors as its table allows, and the SQL that stores it. */
async function storedExample(table) {
  const setUp = [];
  const add = (to, values) => {
    const row = { ...values, id: newId(), ...(hasDrafts(to) && { is_draft: true }) };
    setUp.push(inserting(to, row));
    return row;
  };
  return { row: add(table, await exampleWith(add, table)), setUp };
}

/** A missing grant and a policy that matches no row both mean no. */
function sameNo(results) {
  return Object.fromEntries(
    Object.entries(results).map(([name, result]) => [name, result === denied ? 'false' : result]),
  );
}

const yesIf = (isAllowed) => String(isAllowed);
const pushedBy = (allowed, caller, status = 'applied') => {
  if (allowed.includes(caller)) return status;
  return staff.includes(caller) ? `refused ${denied}` : 'false';
};

function testTables(attempt, tables) {
  test.each(tables)('each role reads and changes a row of %s only as it may', async (table) => {
    const { reads, writes, isPrivate } = rightsToTable(table);
    const { row, setUp } = await storedExample(table);
    const { id } = row;
    const results = sameNo(
      await attempt(setUp, {
        selects: `select count(*) > 0 from public.${table} where id = '${id}'`,
        updates: did(`update public.${table} set id = id where id = '${id}'`),
        deletes: did(`delete from public.${table} where id = '${id}'`),
        pulls: mentions(`public.sync_pull(protocol => ${protocol})`, id),
        'reads History': mentions(
          `public.record_history(${literal({ rows: [{ table, id }] })}, ${protocol})`,
          id,
        ),
        'reads the log': `select sync.last_data('${table}', '${id}') is not null`,
        'pushes no change': pushing({ kind: 'update', table, id, base: row, values: {} }),
        'pushes a delete': pushing({ kind: 'delete', table, id, base: {} }),
      }),
    );
    const isPublished = !isPrivate && !setUp.join().includes('is_draft');
    expect(results).toEqual(
      forEachCaller((caller) => ({
        selects: yesIf(isPublished || reads.includes(caller)),
        updates: yesIf(writes.includes(caller)),
        deletes: yesIf(writes.includes(caller)),
        pulls: yesIf(reads.includes(caller)),
        'reads History': yesIf(reads.includes(caller)),
        'reads the log': yesIf(reads.includes(caller)),
        'pushes no change': pushedBy(writes, caller),
        'pushes a delete': pushedBy(writes, caller),
      })),
    );
  });

  test.each(tables)('each role adds to %s, and uses its Trash, only as it may', async (table) => {
    const { writes, adds, isErased } = rightsToTable(table);
    const { row, setUp } = await storedExample(table);
    const { id } = row;
    const fresh = { ...row, id: newId() };
    const create = { kind: 'create', table, id: fresh.id, values: fresh };
    const results = await attempt(
      [
        ...setUp,
        `delete from public.${table} where id = '${id}'`,
        `select set_config('test.version', max(version)::text, true) from sync.log where row_id = '${id}'`,
      ],
      {
        inserts: did(inserting(table, fresh)),
        'pushes a create': pushing(create),
        'pushes before its file': pushing(create, { files: ['pages/absent.webp'] }),
        'pushes a second delete': pushing({ kind: 'delete', table, id, base: {} }),
        'pushes a restore': pushing({ kind: 'restore', table, id, base: row }),
        'sees it in Trash': mentions(`public.list_trash('{}', ${protocol})`, id),
        'deletes it for good': `select true from public.delete_for_good(jsonb_build_object(
          'table', '${table}', 'id', '${id}', 'version', current_setting('test.version')), ${protocol})`,
      },
    );
    const reachesTrash = !isErased && table !== 'redirects';
    // The role `photos` may have rows of its own here, and that is checked after the files.
    const waitsForFiles = [...writes, ...(table === 'project_subjects' ? ['photos'] : adds)];
    expect(sameNo(results)).toEqual(
      forEachCaller((caller) => ({
        inserts: yesIf([...writes, ...adds].includes(caller)),
        'pushes a create': pushedBy([...writes, ...adds], caller),
        'pushes before its file': pushedBy(waitsForFiles, caller, 'blocked'),
        'pushes a second delete': pushedBy(writes, caller),
        'pushes a restore': pushedBy(writes, caller),
        'sees it in Trash': yesIf(reachesTrash && writes.includes(caller)),
        'deletes it for good': yesIf(writes.includes(caller)),
      })),
    );
  });

  test.each(tables)('the app knows who reads and writes %s', (table) => {
    const { reads, writes, adds } = rightsToTable(table);
    const who = (may) => staff.filter((role) => may(role, table));
    expect([who(mayRead), who(mayWriteAll), who(mayWrite)]).toEqual([
      reads,
      writes,
      [...writes, ...(table === 'project_subjects' ? ['photos'] : adds)],
    ]);
  });
}

function testBuckets(attempt, buckets) {
  test.each(buckets)('each role uses the bucket %s only as it may', async (bucket) => {
    const { reads, writes, adds } = rightsToBucket(bucket);
    const name = newId();
    const adding = (key) =>
      `insert into storage.objects (bucket_id, name, created_at)
        values ('${bucket}', '${key}', now() - interval '100 days')`;
    const results = await attempt([adding(name)], {
      lists: `select count(*) > 0 from storage.objects where name = '${name}'`,
      adds: did(adding(newId())),
      replaces: did(`update storage.objects set metadata = '{}' where name = '${name}'`),
      removes: did(`delete from storage.objects where name = '${name}'`),
      'finds it abandoned': mentions('public.abandoned_attachments()', name),
    });
    expect(sameNo(results)).toEqual(
      forEachCaller((caller) => ({
        lists: yesIf(reads.includes(caller)),
        adds: yesIf([...writes, ...adds].includes(caller)),
        replaces: yesIf(writes.includes(caller)),
        removes: yesIf(writes.includes(caller)),
        'finds it abandoned': yesIf(bucket === 'enquiries' && writes.includes(caller)),
      })),
    );
    expect(staff.filter((role) => mayUpload(role, bucket))).toEqual([...writes, ...adds]);
  });
}

function testRoutines(attempt, routines) {
  test.each(routines.filter(({ schema }) => schema === 'public'))(
    'the function $name answers only those it is meant for',
    async ({ name }) => {
      expect(Object.keys(exposed)).toContain(name);
      const { callers, parameters = {} } = exposed[name];
      const given = Object.entries(parameters).map(([key, value]) => `${key} => ${literal(value)}`);
      const results = await attempt([], { calls: `select public.${name}(${given.join()})::text` });
      // A function that finds fault with an empty request has let its caller in.
      const admitted = everyCaller.filter((caller) => results[`${caller} calls`] !== denied);
      expect(admitted).toEqual(callers);
    },
  );

  test.each(routines.filter(({ schema }) => schema !== 'public'))(
    'the function $name in $schema is granted only if a push or a policy needs it',
    ({ name, anon, authenticated }) => {
      expect({ anon, authenticated }).toEqual({
        anon: ['public_date', 'where_to_look', 'withheld_addresses'].includes(name),
        authenticated: neededByPush.includes(name),
      });
    },
  );

  test.each(routines)('$name in $schema fixes its search path', ({ settings }) => {
    expect(settings).toContain('search_path=""');
  });
}

export async function testPermissions(query) {
  const attempt = await attempter(query);

  test.each(await listRelations(query))('$name in $schema has row security', ({ is_secured }) => {
    expect(is_secured).toBe(true);
  });

  test('no API role can truncate a table, nor touch the log or the lock', async () => {
    const grants = await query(`
      select table_schema || '.' || table_name || ' ' || privilege_type || ' ' || grantee as grant
      from information_schema.role_table_grants
      where grantee in ('anon', 'authenticated', 'PUBLIC') and table_schema in ('public', 'sync', 'private')
        and (table_schema <> 'public' or privilege_type not in ('SELECT', 'INSERT', 'UPDATE', 'DELETE'))`);
    expect(grants.map(({ grant }) => grant).toSorted()).toEqual([
      'sync.receipts INSERT authenticated',
      'sync.receipts SELECT authenticated',
    ]);
  });

  test.each([
    [`audience => 'visitors'`, ['owner', 'editor']],
    [`audience => 'admins'`, ['owner']],
    [`audience => 'admins', area => 'customers'`, ['owner', 'sales']],
  ])('a new table registered with %s is written by %j', async (options, writers) => {
    const setUp = [
      'create table public.added (id uuid primary key default gen_random_uuid())',
      `call private.register_content('added', ${options})`,
    ];
    expect(
      await attempt(setUp, { inserts: did('insert into public.added default values') }),
    ).toEqual(forEachCaller((caller) => ({ inserts: writers.includes(caller) ? 'true' : denied })));
  });

  testTables(attempt, await listTables(query));
  testBuckets(
    attempt,
    (await query('select id from storage.buckets order by id')).map(({ id }) => id),
  );
  testRoutines(attempt, await listRoutines(query));
}
