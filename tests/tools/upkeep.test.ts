import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { writeBackup } from '@joinery/supabase/tools/backup/write-backup';
import { examine } from '@joinery/supabase/tools/doctor/examine';
import { call, listFiles, readTables } from '@joinery/supabase/tools/stored';
import { sweep } from '@joinery/supabase/tools/sweep';
import { toolTarget } from '@joinery/supabase/tools/target';
import { afterAll, describe, expect, test } from 'vitest';
import { backendForFile, insert } from '../support/backend.ts';
import { everythingIn, restore } from '../support/backups.ts';
import { createDevice } from '../support/device.ts';
import { enquiry, formOf, pdf } from '../support/enquiries.ts';
import { exampleRow } from '../support/example-rows.ts';
import { uploadPicture } from '../support/photos.ts';
import { temporaryFolder } from '../support/stack.ts';

const backend = await backendForFile();
const { service, visitor, query, target } = backend;
const folder = temporaryFolder();
afterAll(folder.remove);
const quiet = () => {};

async function empty() {
  await call(service, 'replace_content', {});
  await query('delete from storage.objects');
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
  await writeBackup(service, file, quiet);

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
    const client = toolTarget({ ...target, fetch: unsteady }).service;
    const { files, missing } = await writeBackup(client, `${file}.unsteady`, quiet);
    expect([files, missing.length]).toEqual([1, 1]);
  });

  const swapping = (from, to) => (bytes) =>
    gzipSync(Buffer.from(gunzipSync(bytes).toString('latin1').replace(from, to), 'latin1'));
  test.each([
    ['is damaged', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['is damaged', () => 'Not an archive'],
    ['tables.json has changed', swapping('Oak?', 'Ash?')],
    ['has changed', swapping('A picture', 'A pasture')],
    ['a newer version', swapping('"format":1', '"format":2')],
    ['needs migration 3', swapping('"migration":"2', '"migration":"3')],
  ])('is refused before anything changes: %s', async (cause, damage) => {
    await empty();
    writeFileSync(`${file}.bad`, damage(readFileSync(file)));
    await expect(restore(service, `${file}.bad`)).rejects.toThrow(cause);
    expect([(await readTables(service)).blogs, await listFiles(service)]).toEqual([[], []]);
  });
});

test('a sweep removes only what neither content nor 90 days of history names', async () => {
  await empty();
  const urls = {};
  for (const name of ['replaced long ago', 'replaced lately', 'in use', 'never used']) {
    urls[name] = await uploadPicture(service, 'blogs', Buffer.from(name), name);
  }
  const { id } = await insert(service, 'home_services', { image_url: urls['replaced long ago'] });
  const change = (name) =>
    service.from('home_services').update({ image_url: urls[name] }).eq('id', id);
  await change('replaced lately');
  await query(
    `update sync.log set changed_at = changed_at - interval '100 days' where row_id = $1`,
    [id],
  );
  await query(`update storage.objects set created_at = now() - interval '100 days'`);
  await change('in use');
  await uploadPicture(service, 'blogs', Buffer.from('new'), 'just uploaded');
  const keys = async () => (await listFiles(service)).map(({ key }) => key);

  const dry = await sweep(service, true);
  expect(await keys()).toHaveLength(5);
  expect(await sweep(service, false)).toEqual(dry);
  expect([dry.entries, await keys()]).toEqual([1, ['in use', 'just uploaded', 'replaced lately']]);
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
      'No domain',
      'Sample content',
      'not serving',
    ].map((words) => expect.stringContaining(words)),
  );
  expect(await readTables(service)).toEqual(before);
});
