import { randomBytes } from 'node:crypto';
import { runSchedule } from '@joinery/supabase/local/schedule';
import { sweep } from '@joinery/supabase/tools/sweep';
import { beforeEach, expect, test } from 'vitest';
import { insert } from '../support/backend.ts';
import { enquiries, upkeepForFile } from './upkeep.ts';

const { service, query, project, empty, keys, change, remove, picture, receive } =
  await upkeepForFile();

beforeEach(empty);
const age = () => query(`update storage.objects set created_at = now() - interval '100 days'`);
const dueCalls = () => query('select name from private.due_calls() where name <> $1', ['health']);

test('the sweep removes only what neither content nor 90 days of history names', async () => {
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
  expect([dry.entries, await keys()]).toEqual([1, ['in use', 'just uploaded', 'replaced lately']]);
});

test('the sweep keeps a picture however its address is written', async () => {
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

test('the sweep runs by itself each day, and when an enquiry is erased, with no deploy hook', async () => {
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

test('the sweep is called at the address in an administrator’s token, on a hosted project', async () => {
  await query(`do $$ begin
      perform set_config('request.jwt.claims', '{"iss": "https://oak.example/auth/v1"}', true);
      insert into sync.receipts (mutation_id, digest) values (gen_random_uuid(), '');
      update private.sweeping set due_at = now();
    end $$`);
  expect(
    await query(`select url from private.scheduled_call() where url not like '%/health'`),
  ).toEqual([{ url: 'https://oak.example/functions/v1/sweep' }]);
});

test.each([false, true])(
  'the sweep thins a long run of saves, and the database stops growing (a draft: %s)',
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
    // A vacuum sometimes gives space back, so the last size is compared with the largest before it.
    expect(sizes[2] - Math.max(sizes[0], sizes[1])).toBeLessThan(2_000_000);
  },
);

test('the sweep spares a file that came before its note, and a quotation’s logo', async () => {
  const { id } = await receive('Amal');
  const upload = async (key) => {
    await service.storage.from('enquiries').upload(key, 'A photo', { contentType: 'image/avif' });
    return key;
  };
  const noted = async (name) =>
    insert(service, 'enquiry_notes', { enquiry_id: id, file_key: await upload(`${id}/${name}`) });
  await noted('kept.avif');
  await upload(`${id}/never-noted.avif`);
  const company = { logo_url: await picture('former logo') };
  await remove('quotations', await insert(service, 'quotations', { enquiry_id: id, company }));
  await age();
  await remove('enquiry_notes', await noted('deleted.avif'));
  const early = await upload(`${crypto.randomUUID()}/early.avif`);

  await sweep(service, false);
  expect(new Set(await keys())).toEqual(
    new Set(['former logo', `${id}/0`, `${id}/kept.avif`, early]),
  );
  await upload(`${id}/late.avif`);
  await remove(enquiries, { id });
  expect((await service.rpc('abandoned_attachments')).data).toHaveLength(3);
  await sweep(service, false);
  expect(await keys()).toEqual([early]);
});
