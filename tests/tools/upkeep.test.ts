import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { storedFormat } from '@joinery/shared/sync/formats/upgrade';
import { protocol } from '@joinery/shared/sync/protocol';
import { runSchedule } from '@joinery/supabase/local/schedule';
import { formatAt } from '@joinery/supabase/tools/backup/archive';
import { writeBackup } from '@joinery/supabase/tools/backup/write-backup';
import { examine } from '@joinery/supabase/tools/doctor/examine';
import { latestMigration, listFiles, readTables } from '@joinery/supabase/tools/stored';
import { sweep } from '@joinery/supabase/tools/sweep';
import { toolTarget } from '@joinery/supabase/tools/target';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { backendForFile, insert, readRow } from '../support/backend.ts';
import { backUp, emptyProject, everythingIn, restore } from '../support/backups.ts';
import { createDevice } from '../support/device.ts';
import { enquiry, formOf, pdf, storedEnquiries } from '../support/enquiries.ts';
import { exampleRow } from '../support/example-rows.ts';
import { uploadPicture } from '../support/photos.ts';
import { temporaryFolder } from '../support/stack.ts';

const backend = await backendForFile();
const { service, admin, visitor, query, target, project } = backend;
const folder = temporaryFolder();
afterAll(folder.remove);

const enquiries = 'contact_form_submissions';
const empty = () => emptyProject(query);
const keys = async () => (await listFiles(service)).map(({ key }) => key);
const change = (table, { id }, values) =>
  service.from(table).update(values).eq('id', id).throwOnError();
const remove = (table, { id }) => service.from(table).delete().eq('id', id).throwOnError();
const picture = (name) => uploadPicture(service, 'blogs', Buffer.from(name), name);
const clientThrough = (fetch) => toolTarget({ ...target, fetch }).service;

async function receive(name) {
  const body = enquiry({ name });
  await visitor.functions.invoke('send-contact-email', { body: formOf(body, ['plan.pdf', pdf()]) });
  return (await storedEnquiries(service, body))[0];
}

async function newBackup() {
  const file = join(folder.path, `${crypto.randomUUID()}.tar.gz`);
  await backUp(service, file);
  return file;
}

describe('a backup', async () => {
  const file = join(folder.path, 'backup.tar.gz');
  for (const table of Object.keys(await readTables(service)))
    await insert(service, table, await exampleRow(service, table));
  const image_url = await uploadPicture(service, 'blogs', Buffer.from('A picture'), 'a b/oak.jpg');
  const post = await insert(service, 'blogs', {
    title: 'أبواب',
    slug: 'doors',
    image_url,
    is_draft: true,
  });
  await insert(service, 'home_blog_cards', { blog_id: post.id });
  await insert(service, 'pages', {
    page_name: 'home',
    hero: '{not json',
    faq: [{ question: 'Oak?' }],
  });
  await visitor.functions.invoke('send-contact-email', {
    body: formOf(enquiry(), ['plan.pdf', pdf()]),
  });
  const saved = await everythingIn(service);
  await backUp(service, file);

  test('restored into an empty project is equal to the original', async () => {
    await empty();
    await restore(service, file);
    expect([saved.files.length, await everythingIn(service)]).toEqual([2, saved]);
  });

  test('restored over later work undoes it, and a device follows with its unsent work', async () => {
    await service.from('blogs').update({ title: 'Later', slug: 'later' }).eq('id', post.id);
    await insert(service, 'blogs', { title: 'Takes the slug', slug: 'doors' });
    const device = createDevice(backend);
    await device.sync();
    await device.save('blogs', post.id, { author: 'Unsent' });
    await restore(service, file);
    expect(await everythingIn(service)).toEqual(saved);
    await device.sync();
    expect(await device.row('blogs', post.id)).toMatchObject({ title: 'أبواب', author: 'Unsent' });
  });

  test('is written though Storage fails once, and names a file that it lists but lacks', async () => {
    const statuses = [{ statusCode: '503' }, { statusCode: '404' }];
    const unsteady = (url, init) =>
      String(url).includes('/storage/') && statuses.length > 0
        ? Response.json(statuses.shift(), { status: 400 })
        : fetch(url, init);
    const { files, missing } = await backUp(clientThrough(unsteady), `${file}.unsteady`);
    expect([files, missing.length]).toEqual([1, 1]);
  });

  test('is written without a file that Storage keeps failing on', async () => {
    const broken = (url, init) =>
      String(url).endsWith('oak.jpg')
        ? Response.json({ statusCode: '500' }, { status: 500 })
        : fetch(url, init);
    const { files, missing } = await backUp(clientThrough(broken), `${file}.broken`);
    expect([files, missing]).toEqual([1, ['blogs/a b/oak.jpg']]);
  });

  test('names the format of the database that it was taken from', async () => {
    expect([formatAt('20261225001900'), formatAt(await latestMigration(service))]).toEqual([
      1,
      storedFormat,
    ]);
  });

  test.each([
    ['backups/monday.tar.gz', ''],
    ['docs/the [old] site*.bak ', ''],
    ['site/copy', 'site'],
  ])('named "%s" cannot be committed, whole or partial', async (name, startedIn) => {
    using checkout = temporaryFolder();
    const git = (...words) => execFileSync('git', words, { cwd: checkout.path, encoding: 'utf8' });
    git('init', '-q');
    mkdirSync(join(checkout.path, startedIn), { recursive: true });
    writeFileSync(join(checkout.path, startedIn, 'notes.txt'), '');
    const untracked = () => git('ls-files', '--others', '--exclude-standard').trim();

    const seen = new Set();
    await using owner = new AsyncDisposableStack();
    await writeBackup(service, join(checkout.path, name), owner, () => seen.add(untracked()));
    expect([...seen.add(untracked())]).toEqual([join(startedIn, 'notes.txt')]);
  });

  test('that is interrupted leaves no file behind', async () => {
    using destination = temporaryFolder();
    const owner = new AsyncDisposableStack();
    const stop = () => void owner.disposeAsync();
    await expect(writeBackup(service, join(destination.path, 'late'), owner, stop)).rejects.toThrow(
      /ENOENT/,
    );
    expect(readdirSync(destination.path)).toEqual([]);
  });

  const swapping = (from, to) => (bytes) =>
    gzipSync(Buffer.from(gunzipSync(bytes).toString('latin1').replace(from, to), 'latin1'));
  test.each([
    ['is damaged', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['is damaged', () => 'Not an archive'],
    ['tables.json has changed', swapping('Oak?', 'Ash?')],
    ['has changed', swapping('A picture', 'A pasture')],
    ['a newer version', swapping(`"format":${storedFormat}`, '"format":9')],
    ['needs migration 3', swapping('"migration":"2', '"migration":"3')],
  ])('is refused before anything changes: %s', async (cause, damage) => {
    await empty();
    writeFileSync(`${file}.bad`, damage(readFileSync(file)));
    await expect(restore(service, `${file}.bad`)).rejects.toThrow(cause);
    expect([(await readTables(service)).blogs, await listFiles(service)]).toEqual([[], []]);
  });
});

describe('a restore', () => {
  beforeEach(empty);
  const inbox = async () =>
    (await query(`select name, status, notes from public.${enquiries} order by name`)).map((row) =>
      Object.values(row),
    );

  test('keeps newer enquiries, notes and statuses, even from a machine whose clock was ahead', async () => {
    const first = await receive('Amal');
    const file = await newBackup();
    await change(enquiries, first, { notes: 'Rang back', status: 'quoted' });
    await receive('Badr');
    await restore(service, file, { alter: ({ manifest }) => (manifest.createdAt = '2999-01-01') });
    await sweep(service, false);
    expect(await inbox()).toEqual([
      ['Amal', 'quoted', 'Rang back'],
      ['Badr', 'new', null],
    ]);
    expect(await keys()).toHaveLength(2);
  });

  test('of several backups leaves the notes of the latest, in whatever order', async () => {
    const row = await receive('Amal');
    const files = [];
    for (const notes of ['Monday', 'Tuesday', 'Wednesday']) {
      await change(enquiries, row, { notes });
      files.push(await newBackup());
    }
    await empty();
    for (const day of [0, 2, 1]) await restore(service, files[day]);
    expect(await inbox()).toEqual([['Amal', 'new', 'Wednesday']]);
  });

  test('leaves an enquiry erased, after a sweep and after a move, unless it is asked for', async () => {
    const row = await receive('Amal');
    const file = await newBackup();
    await remove(enquiries, row);
    const later = await newBackup();
    await query(`update sync.log set changed_at = changed_at - interval '1 year'`);
    await sweep(service, false);
    await restore(service, file);
    expect([await inbox(), await keys()]).toEqual([[], []]);

    await empty();
    for (const one of [later, file]) await restore(service, one);
    expect([await inbox(), await keys()]).toEqual([[], []]);
    await restore(service, file, { withErased: true });
    expect([await inbox(), await keys()]).toEqual([[['Amal', 'new', null]], [`${row.id}/0`]]);
  });

  test('keeps the rows of a table that the backup lacks, while their parents are there', async () => {
    const photoOf = async (category) =>
      insert(service, 'product_gallery', { category_id: category.id, image_url: 'a.jpg' });
    const doors = await insert(service, 'product_categories', { category_name: 'Doors' });
    const file = await newBackup();
    await change('product_categories', doors, { category_name: 'Gates' });
    const photo = await photoOf(doors);
    await photoOf(await insert(service, 'product_categories', { category_name: 'Later' }));
    await restore(service, file, { alter: ({ tables }) => delete tables.product_gallery });
    expect(await readTables(service)).toMatchObject({
      product_categories: [doors],
      product_gallery: [photo],
    });
  });

  test('sends its rows in small requests, and applies all of them or none', async () => {
    await query(
      `insert into public.blogs (title, slug, content)
       select 'Oak', 'oak-' || number, repeat('x', 100000) from generate_series(1, 30) number`,
    );
    const file = await newBackup();
    await empty();
    const kept = await insert(service, 'about_team', { name: 'Kept' });
    const stages = [];
    const onStage = (stage) => stages.push(stage);
    const state = async () => [
      await readTables(service),
      await query('select from private.staged_rows'),
    ];
    const before = await state();

    const alter = ({ tables }) => (tables.blogs.at(-1).slug = 'Not a slug');
    await expect(restore(service, file, { alter, onStage })).rejects.toThrow('slug');
    expect([await state(), stages.at(-1)]).toEqual([before, 'Nothing was restored.']);

    const losing = (url, init) =>
      init.body?.includes('"oak-1"') ? new Response(null, { status: 204 }) : fetch(url, init);
    await expect(restore(clientThrough(losing), file)).rejects.toThrow('did not arrive');
    expect(await state()).toEqual(before);

    const narrow = (url, init) =>
      init.body?.length > 2_000_000 ? new Response(null, { status: 413 }) : fetch(url, init);
    await restore(clientThrough(narrow), file);
    expect((await readTables(service)).blogs).toHaveLength(30);
    expect(await readRow(service, 'about_team', kept.id)).toBeNull();
  });
});

describe('the sweep', () => {
  beforeEach(empty);
  const age = () => query(`update storage.objects set created_at = now() - interval '100 days'`);
  const dueCalls = () => query('select name from private.due_calls()');

  test('removes only what neither content nor 90 days of history names', async () => {
    const row = await insert(service, 'home_services', {
      image_url: await picture('replaced long ago'),
    });
    await change('home_services', row, { image_url: await picture('replaced lately') });
    await query(`update sync.log set changed_at = changed_at - interval '100 days'`);
    await change('home_services', row, { image_url: await picture('in use') });
    await picture('never used');
    await age();
    await picture('just uploaded');

    const dry = await sweep(service, true);
    expect(await keys()).toHaveLength(5);
    expect(await sweep(service, false)).toEqual(dry);
    expect([dry.entries, await keys()]).toEqual([
      1,
      ['in use', 'just uploaded', 'replaced lately'],
    ]);
  });

  test('keeps a picture however its address is written', async () => {
    const names = ['a b.jpg', 'c.jpg', 'd.jpg', 'e.jpg'];
    for (const name of names) await picture(name);
    await age();
    const storage = 'https://old.example/storage/v1';
    await insert(service, 'blogs', {
      title: 'Oak',
      slug: 'oak',
      content: `<img src="${storage}/object/public/blogs/a b.jpg" srcset="${storage}/render/image/public/blogs/c.jpg?width=9 1x, ${storage}/object/sign/blogs/d.jpg 2x"> See ${storage}/object/public/blogs/e.jpg.`,
    });
    await sweep(service, false);
    expect(await keys()).toEqual(names);
  });

  test('runs by itself each day, and when an enquiry is erased, with no deploy hook', async () => {
    const row = await receive('Amal');
    await picture('never used');
    await age();
    await query(`update private.sweeping set due_at = now()`);
    await runSchedule(project);
    expect([await keys(), await dueCalls()]).toEqual([[`${row.id}/0`], []]);
    await remove(enquiries, row);
    await runSchedule(project);
    expect([await keys(), await dueCalls()]).toEqual([[], []]);
  });

  test('is called at the address in an administrator’s token, on a hosted project', async () => {
    await query(`do $$ begin
      perform set_config('request.jwt.claims', '{"iss": "https://oak.example/auth/v1"}', true);
      insert into sync.receipts (mutation_id, digest) values (gen_random_uuid(), '');
      update private.sweeping set due_at = now();
    end $$`);
    expect(await query('select url from private.scheduled_call()')).toEqual([
      { url: 'https://oak.example/functions/v1/sweep' },
    ]);
  });

  test.each([false, true])(
    'thins a long run of saves, and the database stops growing (a draft: %s)',
    async (is_draft) => {
      await runSchedule(project);
      const post = await insert(service, 'blogs', { title: 'First', slug: 'oak', is_draft });
      const small = await insert(service, 'about_team', { name: 'Sam' });
      const content = randomBytes(75_000).toString('base64');
      const sizes = [];
      for (let round = 0; round < 3; round++) {
        for (let save = 0; save < 60; save++) {
          await query('update public.blogs set title = $1, content = $2', [
            `${round}.${save}`,
            content,
          ]);
          await query('update public.about_team set position = $1', [save + 1]);
        }
        await runSchedule(project);
        sizes.push(
          (
            await query(`select pg_table_size('sync.log') + pg_table_size('public.blogs') as bytes`)
          )[0].bytes,
        );
      }
      const titles = async ({ id }) =>
        (
          await query(
            `select data ->> 'title' as title from sync.log where row_id = $1 order by version`,
            [id],
          )
        ).map(({ title }) => title);

      const kept = await titles(post);
      expect(kept.length).toBeLessThan(55);
      expect([kept[0], ...kept.slice(-45)]).toEqual([
        'First',
        ...Array.from({ length: 45 }, (_, index) => `2.${index + 15}`),
      ]);
      expect(await titles(small)).toHaveLength(181);
      expect(sizes[2] - sizes[1]).toBeLessThan(2_000_000);
    },
  );
});

describe('deleting for good', () => {
  beforeEach(empty);
  const trash = async () =>
    (await admin.rpc('list_trash', { protocol }).throwOnError()).data.entries;
  const deleteForGood = ({ table, id, version }) =>
    admin.rpc('delete_for_good', { request: { table, id, version }, protocol });

  test('takes the history, what went with the row, and the files that nothing else names', async () => {
    const category = await insert(service, 'product_categories', {
      category_name: 'Secret',
      image_url: await picture('earlier'),
    });
    await change('product_categories', category, {
      image_url: `${await picture('later')}#focus=1,2`,
    });
    const photos = [];
    for (const name of ['deleted first', 'went with it', 'shared']) {
      const values = {
        category_id: category.id,
        image_url: await picture(name),
        caption: 'Secret',
      };
      photos.push(await insert(service, 'product_gallery', values));
    }
    await insert(service, 'home_services', { image_url: photos[2].image_url });
    await remove(
      'about_team',
      await insert(service, 'about_team', { name: 'Other', image_url: await picture('other') }),
    );
    const device = createDevice(backend);
    await device.sync();
    await remove('product_gallery', photos[0]);
    await remove('product_categories', category);
    const version = (await visitor.rpc('site_version')).data;

    expect((await deleteForGood((await trash())[0])).error).toBeNull();
    // The schedule finishes it if the admin is closed just then.
    await runSchedule(project);
    expect(await keys()).toEqual(['other', 'shared']);
    expect(await query(`select from sync.log where data::text like '%Secret%'`)).toEqual([]);
    expect(await trash()).toMatchObject([{ data: { name: 'Other' } }]);
    expect((await visitor.rpc('site_version')).data).toEqual(version);
    await device.sync();
    expect(await device.row('product_categories', category.id)).toBeUndefined();
  });

  test('is refused for a row that has come back since the trash was read', async () => {
    const member = await insert(service, 'about_team', { name: 'Sam' });
    await remove('about_team', member);
    const [entry] = await trash();
    await insert(service, 'about_team', member);
    expect((await deleteForGood(entry)).error.message).toContain('restored meanwhile');
    expect(await query('select from sync.log')).toHaveLength(3);
  });
});

test('the doctor names each fault, with its fix, and changes nothing', async () => {
  const problems = async () =>
    [...(await examine(target)).values()].flat().map(({ problem }) => problem);
  await empty();
  await insert(service, 'contact_info', {
    phone: '3900 1234',
    email: 'office@joinery.test',
    address: 'Road 12',
  });
  await insert(service, 'site_settings', { company_name: 'Oak and Ash' });
  expect(await problems()).toEqual([expect.stringContaining('is not serving this site')]);

  for (const damage of [
    `delete from supabase_migrations.schema_migrations where name = 'blog'`,
    'grant insert on public.blogs to anon',
    'create policy "Open" on public.blogs for insert to anon with check (true)',
    'grant select on public.contact_form_submissions to anon',
    'create policy "Anyone" on storage.objects using (true)',
    `update storage.buckets set public = true where id = 'enquiries'`,
    `delete from storage.buckets where id = 'logos'`,
    'delete from public.admins',
    `update private.sweeping set due_at = now() - interval '2 days'`,
    `update public.site_settings set company_name = 'Example Joinery'`,
  ]) {
    await query(damage);
  }
  await insert(
    service,
    'contact_form_submissions',
    enquiry({ company_mail: 'failed', mail_error: 'No domain' }),
  );
  const before = await readTables(service);
  expect(await problems()).toEqual(
    [
      '_blog.sql',
      'write to blogs',
      'read enquiries',
      '“Anyone”',
      'logos is missing',
      'enquiries is not private',
      'no administrator',
      'sweep has been due',
      'No domain',
      'Sample content',
      'not serving',
    ].map((words) => expect.stringContaining(words)),
  );
  expect(await readTables(service)).toEqual(before);
});
