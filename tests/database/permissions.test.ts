// Everything here is listed from the database, so a new table, bucket or function is tested too,
// and fails until it has rules. The matrix tries every caller on each in SQL. A request costs far
// more, so the API, which runs the same policies, has its refusals tried once for each set of rights.
import { handlers } from '@joinery/supabase/functions/handlers';
import { describe, expect, test } from 'vitest';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { exampleRow } from '../support/example-rows.ts';
import { rightsToBucket, rightsToTable, staff } from '../support/permissions/expected.ts';
import { listTables, testPermissions } from '../support/permissions/matrix.ts';

const backend = await backendForFile();
const { query, visitor, admin, service } = backend;
const member = await backend.newAccount();
const outsiders = [
  ['a visitor', visitor],
  ['a signed-in non-administrator', member.client],
];
const everyRole = [];
for (const role of staff) everyRole.push([role, (await backend.newAccount({ role })).client]);
const everyone = [...outsiders, ...everyRole];

const buckets = await query('select * from storage.buckets order by id');

const contentTables = await listTables(query);

await testPermissions(query);

const oneOfEach = (all, rightsTo) =>
  [...Map.groupBy(all, rightsTo).values()].map(([first]) => first);

const later = (table) => ({
  [table === 'contact_form_submissions' ? 'submitted_at' : 'created_at']:
    '2030-01-01T00:00:00+00:00',
});

test.each(contentTables)(
  'an owner writes %s, and outsiders read it only if it is public',
  async (table) => {
    const row = await insert(admin, table, await exampleRow(service, table));
    for (const [, client] of outsiders) {
      const { data } = await client.from(table).select().eq('id', row.id);
      expect(data ?? []).toEqual(rightsToTable(table).isPrivate ? [] : [row]);
    }
    const changed = [{ ...row, ...later(table) }];
    const rows = () => admin.from(table);
    expect((await rows().update(later(table)).eq('id', row.id).select()).data).toEqual(changed);
    expect((await rows().delete().eq('id', row.id).select()).data).toEqual(changed);
  },
);

test.each(oneOfEach(contentTables, rightsToTable))('no outsider writes %s', async (table) => {
  const values = await exampleRow(service, table);
  const row = await insert(service, table, values);
  for (const [, client] of outsiders) {
    expect((await client.from(table).insert(values)).error?.code).toBe('42501');
    await client.from(table).update(later(table)).eq('id', row.id);
    await client.from(table).delete().eq('id', row.id);
  }
  expect(await readRow(service, table, row.id)).toEqual(row);
  await service.from(table).delete().eq('id', row.id).throwOnError();
});

test.each(everyone)('%s can neither read nor change the administrators', async (_who, client) => {
  expect((await client.from('admins').select()).error?.code).toBe('42501');
  expect((await client.from('admins').insert({ user_id: member.id })).error?.code).toBe('42501');
  const promotion = await client.from('admins').update({ role: 'owner' }).neq('role', 'owner');
  expect(promotion.error?.code).toBe('42501');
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

const picture = Buffer.from('picture');
const typeIn = (bucket) => (bucket === 'downloads' ? 'application/pdf' : 'image/webp');
const uploaderTo =
  (bucket) =>
  (client, key, bytes = picture, contentType = typeIn(bucket)) =>
    client.storage.from(bucket).upload(key, bytes, { contentType });

test.each(buckets)(
  'the bucket $id has its limits, and is public unless it holds enquiries',
  async ({ id, file_size_limit: limit }) => {
    const [upload, files] = [uploaderTo(id), admin.storage.from(id)];
    expect((await upload(admin, 'a.webp')).error).toBeNull();
    const fetched = await fetch(files.getPublicUrl('a.webp').data.publicUrl);
    expect((await fetched.text()) === 'picture').toBe(id !== 'enquiries');
    expect((await files.remove(['a.webp'])).data).toHaveLength(1);

    expect((await upload(admin, 'a.svg', picture, 'image/svg+xml')).error?.statusCode).toBe('415');
    expect(Number(limit)).toBeGreaterThan(0);
    expect((await upload(admin, 'b.webp', Buffer.alloc(Number(limit) + 1))).error?.statusCode).toBe(
      '413',
    );
  },
);

describe.each(oneOfEach(buckets, ({ id }) => rightsToBucket(id)))('the bucket $id', ({ id }) => {
  const isPrivate = id === 'enquiries';
  const [type, upload] = [typeIn(id), uploaderTo(id)];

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
      if (isPrivate) {
        expect((await files.download(key)).data).toBeNull();
        expect((await files.createSignedUrl(key, 60)).data).toBeNull();
        expect((await client.rpc('abandoned_attachments')).data ?? []).toEqual([]);
      }
      expect((await files.list()).data ?? []).toEqual([]);
      expect((await admin.storage.from(id).list()).data.map(({ name }) => name)).toContain(key);
    },
  );

  test.each(everyRole)('%s uploads and replaces only as its role allows', async (role, client) => {
    const { writes, adds } = rightsToBucket(id);
    const { error } = await upload(client, `${role}.webp`);
    expect(error?.statusCode).toBe([...writes, ...adds].includes(role) ? undefined : '403');

    const key = `before-${role}.webp`;
    await upload(service, key);
    await client.storage
      .from(id)
      .upload(key, Buffer.from('other'), { contentType: type, upsert: true });
    const { data } = await service.storage.from(id).download(key);
    expect(await data.text()).toBe(writes.includes(role) ? 'other' : 'picture');
  });
});

test.each(['sync', 'private'])('the schema %s is out of reach of the API', async (schema) => {
  expect((await admin.schema(schema).rpc('may_read')).error?.code).toBe('PGRST106');
});

const anyone = everyone.map(([who]) => who);
const edgeFunctions = {
  health: ['owner'],
  'health/faults': staff,
  'publish-site': staff,
  'quotation/accept': anyone,
  'quotation/decline': anyone,
  'quotation/look': anyone,
  'quotation/mail': ['owner', 'sales'],
  'quotation/retry': ['owner'],
  'send-contact-email/again': ['owner', 'sales'],
  'send-contact-email/retry': ['owner'],
  'staff/accept': anyone,
  'staff/change': ['owner'],
  'staff/invite': ['owner'],
  'staff/list': ['owner'],
  'staff/look': anyone,
  'staff/remove': ['owner'],
  'staff/withdraw': ['owner'],
  'suggest-content': ['owner', 'editor'],
  sweep: ['owner', 'editor'],
};

test.each([...handlers.keys()])('the edge function %s answers only its roles', async (name) => {
  const routes = Object.entries(edgeFunctions).filter(([route]) => route.split('/')[0] === name);
  expect(routes).not.toEqual([]);
  for (const [route, allowed] of routes) {
    const answered = [];
    for (const [who, client] of everyone) {
      // The caller is checked before the body, which no function accepts, so none does any work.
      const { response } = await client.functions.invoke(route, { body: [] });
      if (![401, 403].includes(response.status)) answered.push([who, response.status]);
    }
    expect([route, answered]).toEqual([route, allowed.map((who) => [who, 400])]);
  }
});
