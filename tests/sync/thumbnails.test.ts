import { randomBytes } from 'node:crypto';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { sweep } from '@joinery/supabase/tools/sweep';
import { makeThumbnails, thumbnailOf } from '@joinery/supabase/tools/thumbnails';
import sharp from 'sharp';
import { v7 as newId } from 'uuid';
import { beforeEach, expect, test, vi } from 'vitest';
import { insert } from '../support/backend.ts';
import { createDevice } from '../support/device.ts';
import { cornerColours, twoTone, uploadPicture } from '../support/photos.ts';
import { upkeepForFile } from '../tools/upkeep.ts';

const backend = await upkeepForFile();
const { service, query, apiUrl } = backend;
const jpeg = await twoTone(80, 60).jpeg().toBuffer();
const now = Date.now();
const day = 24 * 60 * 60 * 1000;

beforeEach(backend.empty);

async function pictured(key = `${newId()}.jpg`, bytes = jpeg) {
  const image_url = await uploadPicture(service, 'blogs', bytes, key);
  const row = await insert(service, 'blogs', {
    title: key,
    slug: newId(),
    image_url,
    is_draft: true,
  });
  return { ...row, path: storagePathOf(image_url) };
}

async function catchUp(device, time = now) {
  await device.sync();
  await device.thumbnails.refresh(time);
}

const downloads = ({ network }) =>
  network.requests.flatMap((address) => address.split('/object/public/').slice(1));
const held = ({ store }) => store.thumbnails.filter(({ bytes }) => Boolean(bytes)).primaryKeys();
const stored = async () =>
  (await query(`select name from storage.objects where bucket_id = 'thumbnails' order by 1`)).map(
    ({ name }) => name,
  );
const refusal = (statusCode) => Response.json({ statusCode }, { status: 400 });
/** A hosted project does not make a thumbnail when it is asked for one. */
const asIfMissing = (address) => address.includes('/public/thumbnails/') && refusal('404');

test.each([3, 4])('noise in %i channels fits in 14 kB', async (channels) => {
  const raw = { width: 400, height: 400, channels };
  const noise = await sharp(randomBytes(400 * 400 * channels), { raw })
    .png()
    .toBuffer();
  expect((await thumbnailOf(noise)).byteLength).toBeLessThanOrEqual(14_000);
});

test('a thumbnail is upright, and a grey picture has one too', async () => {
  const turned = await twoTone(80, 60).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  expect(await cornerColours(await thumbnailOf(turned))).toEqual(['red', 'red', 'blue', 'blue']);
  const grey = await twoTone(80, 60).toColourspace('b-w').png().toBuffer();
  expect(await sharp(await thumbnailOf(grey)).metadata()).toMatchObject({ width: 80, height: 60 });
});

test('a new device downloads only the thumbnail of a draft’s picture, which visitors cannot list', async () => {
  const { path } = await pictured('oak door.jpg');
  const device = createDevice(backend);
  await catchUp(device);
  expect(downloads(device)).toEqual([`thumbnails/${path}`]);
  expect(await held(device)).toEqual([path]);
  expect(await stored()).toEqual(['blogs/oak door.jpg']);
  expect((await backend.visitor.storage.from('thumbnails').list('blogs')).data ?? []).toEqual([]);
});

test('no thumbnail is made of a private file, of another thumbnail, or of what is no picture', async () => {
  await uploadPicture(service, 'enquiries', jpeg, 'plan.jpg');
  await uploadPicture(service, 'blogs', Buffer.from('words'), 'words.jpg');
  await uploadPicture(service, 'blogs', jpeg, 'oak.jpg');
  const isGiven = async (path) =>
    (await fetch(`${apiUrl}/storage/v1/object/public/thumbnails/${path}`)).ok;
  expect(await isGiven('blogs/oak.jpg')).toBe(true);
  for (const path of ['enquiries/plan.jpg', 'blogs/words.jpg', 'thumbnails/blogs/oak.jpg'])
    expect(await isGiven(path), path).toBe(false);
  expect(await stored()).toEqual(['blogs/oak.jpg']);
});

test('a damaged picture is decoded once, until it is replaced', async () => {
  await uploadPicture(service, 'blogs', jpeg.subarray(0, 300), 'cut.jpg');
  const ask = () => fetch(`${apiUrl}/storage/v1/object/public/thumbnails/blogs/cut.jpg`);
  using decoded = vi.spyOn(sharp.prototype, 'toBuffer');
  expect([(await ask()).ok, (await ask()).ok]).toEqual([false, false]);
  expect(decoded).toHaveBeenCalledOnce();

  await service.storage.from('blogs').update('cut.jpg', jpeg, { contentType: 'image/jpeg' });
  expect((await ask()).ok).toBe(true);
});

test('requests that come together make a thumbnail once', async () => {
  const { path } = await pictured();
  const ask = () => fetch(`${apiUrl}/storage/v1/object/public/thumbnails/${path}`);
  const answers = await Promise.all(Array.from({ length: 5 }, ask));
  // Only a stored file has an ETag.
  expect(answers.filter(({ headers }) => !headers.has('etag'))).toHaveLength(1);
});

test('a Wi-Fi portal’s page is not kept as a thumbnail', async () => {
  const { path } = await pictured();
  const device = createDevice(backend);
  device.network.fault = (address) =>
    address.includes('/public/thumbnails/') &&
    new Response('Log in', { headers: { 'content-type': 'text/html' } });
  await catchUp(device);
  expect(await device.store.thumbnails.get(path)).toMatchObject({ type: 'image/jpeg' });
});

test('a photo goes before its thumbnail, which is sent once the signal allows', async () => {
  const device = createDevice(backend);
  const image_url = await device.addPhoto('home-services', 'image/webp');
  const id = await device.save('home_services', newId(), { image_url });
  device.network.fault = (address) => address.includes('/thumbnails/') && 'lose request';
  await expect(catchUp(device)).rejects.toThrow('offline');
  expect(await query('select id from home_services')).toEqual([{ id }]);

  device.network.fault = () => undefined;
  await catchUp(device);
  expect(await stored()).toEqual([storagePathOf(image_url)]);
  expect(downloads(device)).toEqual([]);
});

test.each([
  ['editor', true],
  ['sales', false],
])('when Storage has none, a device of %s makes it; shared: %s', async (role, isShared) => {
  const bytes = await twoTone(80, 60).webp().toBuffer();
  const image_url = await uploadPicture(service, 'pages', bytes, 'old.webp', 'image/webp');
  await insert(service, 'home_services', { image_url });
  const device = createDevice(backend, (await backend.newAccount({ role })).client);
  device.network.fault = asIfMissing;
  await catchUp(device);
  expect(await held(device)).toEqual(['pages/old.webp']);
  expect(await stored()).toEqual(isShared ? ['pages/old.webp'] : []);
});

test('a picture on screen overtakes the queue, and one that has left the screen is not fetched', async () => {
  const paths = [];
  for (let index = 0; index < 12; index++) paths.push((await pictured()).path);
  const device = createDevice(backend);
  await device.sync();
  const [left, shown] = paths.slice(-2);
  await expect(device.thumbnails.show(left, AbortSignal.abort())).rejects.toThrow('abort');

  const showing = [];
  device.network.fault = () => {
    if (showing.length === 0)
      showing.push(device.thumbnails.show(shown, new AbortController().signal));
  };
  await device.thumbnails.refresh(now);
  expect(await Promise.all(showing)).toMatchObject([{ type: 'image/webp' }]);
  expect(downloads(device).slice(0, 5)).toContain(`thumbnails/${shown}`);
  expect(downloads(device)).toHaveLength(12);
});

test('a thumbnail that Storage fails on holds up no other', async () => {
  const device = createDevice(backend);
  const earlier = await pictured();
  await device.sync();
  const [failing, beside] = [await pictured(), await pictured()];
  device.network.fault = (address) => address.endsWith(failing.path) && refusal('500');
  for (let round = 0; round < 2; round++) await expect(catchUp(device)).rejects.toThrow('500');
  expect(await held(device)).toEqual([earlier.path, beside.path]);

  device.network.fault = () => undefined;
  await catchUp(device);
  expect(await held(device)).toHaveLength(3);
});

test('a change reads no rows, and unused thumbnails leave the device within a day', async () => {
  const [kept, removed] = [await pictured(), await pictured()];
  const device = createDevice(backend);
  await catchUp(device);
  await backend.remove('blogs', removed);
  const added = await pictured();
  await device.sync();

  const read = vi.fn((row) => row);
  device.store.rows.hook('reading', read);
  await device.thumbnails.refresh(now);
  expect(read).not.toHaveBeenCalled();
  expect(await held(device)).toHaveLength(3);
  await device.thumbnails.refresh(now + 2 * day);
  expect(await held(device)).toEqual([kept.path, added.path]);
});

test('the command makes what is missing, and the sweep takes a thumbnail with its picture', async () => {
  await pictured('used.jpg');
  await uploadPicture(service, 'blogs', jpeg, 'unused.jpg');
  await backend.picture('no picture');
  const make = () => makeThumbnails(service, () => {});
  expect([await make(), await make()]).toEqual([2, 0]);

  await query(`update storage.objects set created_at = now() - interval '100 days'`);
  await sweep(service, false);
  expect(await stored()).toEqual(['blogs/used.jpg']);
  expect(await backend.keys()).toEqual(['used.jpg']);
});
