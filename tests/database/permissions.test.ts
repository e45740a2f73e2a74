// Everything here is listed from the database, so a new table, bucket or function is tested too,
// and fails until it has rules.
import { protocol } from '@joinery/shared/sync/protocol';
import { describe, expect, test } from 'vitest';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { exampleRow } from '../support/example-rows.ts';

const backend = await backendForFile();
const { query, visitor, admin, service } = backend;
const member = await backend.newAccount();
const outsiders = [
  ['a visitor', visitor],
  ['a signed-in non-administrator', member.client],
];
const everyone = [...outsiders, ['an administrator', admin]];

const platformSchemas = `'auth', 'storage', 'extensions', 'supabase_migrations', 'information_schema'`;
const ourSchema = `nspname not in (${platformSchemas}) and nspname !~ '^pg_'`;
const relations = await query(`
  select nspname as schema, relname as name, relrowsecurity as is_secured
  from pg_class join pg_namespace on pg_namespace.oid = relnamespace
  where relkind in ('r', 'p', 'v', 'm', 'f') and ${ourSchema} order by 1, 2`);
const routines = await query(`
  select nspname as schema, proname as name, prosecdef as is_definer, proconfig as settings,
    has_function_privilege('anon', pg_proc.oid, 'execute') as anon,
    has_function_privilege('authenticated', pg_proc.oid, 'execute') as authenticated
  from pg_proc join pg_namespace on pg_namespace.oid = pronamespace
  where ${ourSchema} and not exists (select from pg_depend where objid = pg_proc.oid and deptype = 'e')
  order by 1, 2`);
const buckets = await query('select * from storage.buckets order by id');

const contentTables = relations
  .filter(({ schema, name }) => schema === 'public' && name !== 'admins')
  .map(({ name }) => name);
const privateTables = ['contact_form_submissions', 'content_suggestions', 'review_dismissals'];

test.each(relations)('$schema.$name has row security', ({ is_secured }) => {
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

describe.each(contentTables)('the table %s', (table) => {
  const later = {
    [table === 'contact_form_submissions' ? 'submitted_at' : 'created_at']:
      '2030-01-01T00:00:00+00:00',
  };

  test.each(outsiders)(
    '%s cannot write it, and reads it only if it is public',
    async (_who, client) => {
      const values = await exampleRow(service, table);
      expect((await client.from(table).insert(values)).error?.code).toBe('42501');

      const row = await insert(service, table, values);
      await client.from(table).update(later).eq('id', row.id);
      await client.from(table).delete().eq('id', row.id);
      expect(await readRow(service, table, row.id)).toEqual(row);

      const { data } = await client.from(table).select().eq('id', row.id);
      expect(data ?? []).toEqual(privateTables.includes(table) ? [] : [row]);
      await service.from(table).delete().eq('id', row.id).throwOnError();
    },
  );

  test('an administrator adds, reads, changes and deletes', async () => {
    const row = await insert(admin, table, await exampleRow(service, table));
    await admin.from(table).update(later).eq('id', row.id).throwOnError();
    expect(await readRow(admin, table, row.id)).toEqual({ ...row, ...later });
    await admin.from(table).delete().eq('id', row.id).throwOnError();
    expect(await readRow(service, table, row.id)).toBeNull();
  });
});

test.each(everyone)('%s can neither read nor add to the administrators', async (_who, client) => {
  expect((await client.from('admins').select()).error?.code).toBe('42501');
  expect((await client.from('admins').insert({ user_id: member.id })).error?.code).toBe('42501');
});

test('nobody can sign up', async () => {
  const { error } = await visitor.auth.signUp({
    email: 'new@example.com',
    password: 'long-enough-1',
  });
  expect(error?.code).toBe('signup_disabled');
});

test.each(outsiders)(
  '%s reads no draft, nor anything that belongs to one',
  async (_who, client) => {
    const draft = { is_draft: true };
    const product = await insert(service, 'product_categories', {
      category_name: 'Soon',
      ...draft,
    });
    const repair = await insert(service, 'maintenance_categories', {
      category_name: 'Soon',
      ...draft,
    });
    const post = await insert(service, 'blogs', { title: 'Soon', slug: product.id, ...draft });
    const job = await insert(service, 'projects', { title: 'Soon', slug: repair.id, ...draft });
    const hidden = {
      product_categories: product,
      maintenance_categories: repair,
      blogs: post,
      projects: job,
    };
    for (const [table, values] of Object.entries({
      project_gallery: { project_id: job.id, image_url: 'a.jpg' },
      project_subjects: { project_id: job.id, trade: 'interior-fitouts-bahrain' },
      product_category_details: { category_id: product.id },
      product_gallery: { category_id: product.id, image_url: 'a.jpg' },
      home_products: { category_id: product.id, category_name: 'Soon' },
      maintenance_category_details: { category_id: repair.id },
      maintenance_gallery: { category_id: repair.id, image_url: 'a.jpg' },
      home_blog_cards: { blog_id: post.id },
    })) {
      hidden[table] = await insert(service, table, values);
    }

    const snapshot = JSON.stringify((await visitor.rpc('site_snapshot').throwOnError()).data);
    for (const [table, { id }] of Object.entries(hidden)) {
      expect(await readRow(client, table, id)).toBeNull();
      expect(await readRow(admin, table, id)).not.toBeNull();
      expect(snapshot).not.toContain(id);
    }
  },
);

test.each(outsiders)(
  '%s reads a project’s link to a product once that is published',
  async (_who, client) => {
    const product = await insert(service, 'product_categories', {
      category_name: 'Soon',
      is_draft: true,
    });
    const job = await insert(service, 'projects', { title: 'Done', slug: product.id });
    const link = await insert(service, 'project_subjects', {
      project_id: job.id,
      product_id: product.id,
    });
    expect(await readRow(client, 'project_subjects', link.id)).toBeNull();
    await service.from('product_categories').update({ is_draft: false }).eq('id', product.id);
    expect(await readRow(client, 'project_subjects', link.id)).toEqual(link);
  },
);

describe.each(buckets)('the bucket $id', ({ id, file_size_limit: limit }) => {
  const isPrivate = id === 'enquiries';
  const picture = Buffer.from('picture');
  const type = id === 'downloads' ? 'application/pdf' : 'image/webp';
  const upload = (client, key, bytes = picture, contentType = type) =>
    client.storage.from(id).upload(key, bytes, { contentType });
  const publicBytes = async (key) =>
    (await fetch(visitor.storage.from(id).getPublicUrl(key).data.publicUrl)).text();

  test.each(outsiders)(
    '%s can at most fetch a public picture by its address',
    async (who, client) => {
      const key = `${who.length}.webp`;
      expect((await upload(client, key)).error?.statusCode).toBe('403');
      expect((await upload(admin, key)).error).toBeNull();

      const files = client.storage.from(id);
      await files.update(key, Buffer.from('other'), { contentType: type });
      await files.remove([key]);
      expect(await (await admin.storage.from(id).download(key)).data.text()).toBe('picture');
      expect((await publicBytes(key)) === 'picture').toBe(!isPrivate);
      if (isPrivate) {
        expect((await files.download(key)).data).toBeNull();
        expect((await files.createSignedUrl(key, 60)).data).toBeNull();
        expect((await client.rpc('abandoned_attachments')).data ?? []).toEqual([]);
      }
      expect((await files.list()).data ?? []).toEqual([]);
    },
  );

  test('an administrator uploads, lists and removes, within the limits', async () => {
    const files = admin.storage.from(id);
    expect((await upload(admin, 'a.webp')).error).toBeNull();
    expect((await files.list()).data.map(({ name }) => name)).toContain('a.webp');
    expect((await files.remove(['a.webp'])).data).toHaveLength(1);

    expect((await upload(admin, 'a.svg', picture, 'image/svg+xml')).error?.statusCode).toBe('415');
    expect(Number(limit)).toBeGreaterThan(0);
    expect((await upload(admin, 'b.webp', Buffer.alloc(Number(limit) + 1))).error?.statusCode).toBe(
      '413',
    );
  });
});

const exposed = {
  abandoned_attachments: { callers: ['member', 'admin'] },
  claim_build: { callers: [], parameters: { request: {} } },
  claim_mails: { callers: [], parameters: { request: {} } },
  company_contacts: { callers: [] },
  confirm_attachments: { callers: [], parameters: { request: {} } },
  export_content: { callers: [] },
  cancel_restore: { callers: [], parameters: { request: {} } },
  delete_for_good: { callers: ['admin'], parameters: { protocol, request: {} } },
  file_uses: { callers: [] },
  finish_restore: { callers: [], parameters: { request: {} } },
  finish_sweep: { callers: [], parameters: { request: {} } },
  stage_restore: { callers: [], parameters: { request: {} } },
  is_admin: { callers: ['member', 'admin'] },
  is_path: { callers: ['member', 'admin'], parameters: { candidate: '/oak' } },
  is_schedule: { callers: [], parameters: { request: {} } },
  is_slug: { callers: ['member', 'admin'], parameters: { candidate: 'oak' } },
  is_trade: { callers: ['member', 'admin'], parameters: { candidate: 'oak' } },
  list_trash: { callers: ['admin'], parameters: { protocol } },
  mails_to_retry: { callers: [] },
  project_health: { callers: [] },
  replace_row: { callers: [], parameters: { request: {} } },
  deleted_rows: { callers: [] },
  prune_history: { callers: [], parameters: { request: {} } },
  receive_enquiry: { callers: [], parameters: { request: {} } },
  record_build_refusal: { callers: [], parameters: { request: {} } },
  record_history: { callers: ['admin'], parameters: { protocol, request: { rows: [] } } },
  site_change_dates: { callers: ['visitor'] },
  record_deleted: { callers: [], parameters: { request: {} } },
  row_versions: { callers: [], parameters: { request: {} } },
  site_snapshot: { callers: ['visitor'] },
  site_version: { callers: ['visitor', 'member', 'admin'] },
  staff_role: { callers: ['member', 'admin'] },
  stored_files: { callers: [] },
  sync_pull: { callers: ['admin'], parameters: { protocol } },
  sync_push: { callers: ['admin'], parameters: { protocol, batch: { mutations: [] } } },
  use_suggestion_allowance: { callers: [], parameters: { request: {} } },
};
const neededByPush = [
  'append_row',
  'apply_mutation',
  'apply_operation',
  'apply_to_absent_row',
  'as_row',
  'bring_back_with',
  'buckets_to',
  'column_list',
  'count_unseen_children',
  'day_in_bahrain',
  'deleted_page',
  'is_present',
  'last_data',
  'links',
  'list_with',
  'make_room',
  'may_change',
  'may_read',
  'may_write',
  'meet_schedule',
  'missing_parents',
  'rehearse_deletions',
  'require_admin',
  'require_protocol',
  'require_right',
  'settle_positions',
  'take_turn',
  'taken_by',
  'was_erased',
  'workshop_tables',
];

test.each(routines.filter(({ schema }) => schema === 'public'))(
  'the function $name answers only those it is meant for',
  async ({ name }) => {
    expect(Object.keys(exposed)).toContain(name);
    const { callers, parameters } = exposed[name];
    for (const [who, client] of Object.entries({ visitor, member: member.client, admin })) {
      const { error } = await client.rpc(name, parameters);
      expect([who, error?.code]).toEqual([who, callers.includes(who) ? undefined : '42501']);
    }
  },
);

test.each(routines.filter(({ schema }) => schema !== 'public'))(
  'the function $schema.$name is out of reach of the API',
  async ({ schema, name, anon, authenticated }) => {
    expect({ anon, authenticated }).toEqual({
      anon: name === 'withheld_addresses',
      authenticated: neededByPush.includes(name),
    });
    expect((await admin.schema(schema).rpc(name)).error?.code).toBe('PGRST106');
  },
);

test.each(routines)('$schema.$name fixes its search path', ({ settings }) => {
  expect(settings).toContain('search_path=""');
});
