import { protocol } from '@joinery/shared/sync/protocol';
import { runSchedule } from '@joinery/supabase/local/schedule';
import { beforeEach, expect, test } from 'vitest';
import { insert } from '../support/backend.ts';
import { createDevice } from '../support/device.ts';
import { upkeepForFile } from './upkeep.ts';

const backend = await upkeepForFile();
const { service, admin, visitor, query, project, empty, keys, change, remove, picture } = backend;

beforeEach(empty);
const trash = async () => (await admin.rpc('list_trash', { protocol }).throwOnError()).data.entries;
const deleteForGood = ({ table, id, version }) =>
  admin.rpc('delete_for_good', { request: { table, id, version }, protocol });

test('deleting for good takes the history, what went with the row, and the files that nothing else names', async () => {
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

test('deleting for good is refused for a row that has come back since the trash was read', async () => {
  const member = await insert(service, 'about_team', { name: 'Sam' });
  await remove('about_team', member);
  const [entry] = await trash();
  await insert(service, 'about_team', member);
  expect((await deleteForGood(entry)).error.message).toContain('restored meanwhile');
  expect(await query('select from sync.log')).toHaveLength(3);
});
