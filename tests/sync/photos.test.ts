import { byPosition } from '@joinery/shared/content/order';
import { photoLibrary } from '@joinery/shared/content/photo-library';
import { translationState } from '@joinery/shared/content/translation';
import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { queueBatch, undoBatch } from '../../admin-pwa/src/data/store/batch.ts';
import { saveForm } from '../../admin-pwa/src/data/store/drafts.ts';
import { readContent, readRows } from '../../admin-pwa/src/data/store/rows.ts';
import { draftOf } from '../../admin-pwa/src/editor/description.ts';
import { galleryChanges, photosIn } from '../../admin-pwa/src/editor/gallery/gallery-changes.ts';
import { partsIn, withPresentParts } from '../../admin-pwa/src/editor/parts.ts';
import { placeAddress, placePart } from '../../admin-pwa/src/editor/photos/places.ts';
import { removalOf, replacementOf } from '../../admin-pwa/src/editor/photos/change-photos.ts';
import { forgetUnusedPhotos } from '../../admin-pwa/src/data/store/photos.ts';
import { countWork } from '../../admin-pwa/src/data/store/work-on-device.ts';
import { workThroughCards } from '../../admin-pwa/src/features/uploads/work-through.ts';
import * as descriptions from '../../admin-pwa/src/sections/photos/descriptions.ts';
import { moveToGallery, rowToMove } from '../../admin-pwa/src/sections/photos/move-photos.ts';
import { insert, sharedBackend } from '../support/backend.ts';
import { createDevice } from '../support/device.ts';

const backend = await sharedBackend();
const { admin } = backend;

const newUrl = () => `${backend.apiUrl}/storage/v1/object/public/pages/${newId()}.avif`;
const stored = async (table, { id }) =>
  (await admin.from(table).select().eq('id', id).maybeSingle()).data;

async function photosAt({ store }, ...urls) {
  const library = photoLibrary(await readContent(store));
  return urls.map((url) => library.find(({ path }) => url.endsWith(path)));
}

async function sendAll(device) {
  await device.sync();
  expect(await device.outbox()).toEqual({ flowing: [], parked: [] });
}

/** A category whose gallery has a photo for each letter of `captions`. */
async function galleryOf(family, captions, first = newUrl()) {
  const table = `${family}_gallery`;
  const { id } = await insert(admin, `${family}_categories`, { category_name: newId() });
  const urls = [...captions].map((_caption, index) => (index === 0 ? first : newUrl()));
  for (const [index, image_url] of urls.entries())
    await insert(admin, table, {
      category_id: id,
      image_url,
      caption: captions[index],
      position: index + 1,
    });
  async function shown() {
    const { data } = await admin.from(table).select().eq('category_id', id);
    return data
      .toSorted(byPosition())
      .map((row) => row.caption + row.position)
      .join(' ');
  }
  return { id, name: family, table, urls, shown };
}

/** One picture in a gallery, as its product's own, on a tile, and in a post's text. */
async function usedEverywhere() {
  const url = newUrl();
  const gallery = await galleryOf('product', 'abc', url);
  const values = { category_image_url: `${url}#focus=10,10`, alt_text: 'Oak' };
  await admin.from('product_categories').update(values).eq('id', gallery.id).throwOnError();
  const tile = await insert(admin, 'home_products', { category_id: gallery.id });
  const content = `<p>Hello</p><img src="${url}" alt="In the text">`;
  const post = await insert(admin, 'blogs', { title: 'Post', slug: newId(), content });
  const tablet = createDevice(backend);
  await tablet.sync();
  const rows = async () => ({
    category: await stored('product_categories', gallery),
    tile: await stored('home_products', tile),
    post: await stored('blogs', post),
    gallery: (
      await admin.from('product_gallery').select().eq('category_id', gallery.id).order('id')
    ).data,
  });
  const [photo] = await photosAt(tablet, url);
  return { url, photo, gallery, post, tablet, rows, before: await rows() };
}

test('a replacement waits for its file, keeps descriptions and drops the focal point', async () => {
  const { photo, tablet, rows, before } = await usedEverywhere();
  expect(photo.uses).toHaveLength(4);
  const url = await tablet.addPhoto('product-gallery');
  const changes = replacementOf(photo, url);
  await queueBatch(tablet.store, changes);
  const { flowing } = await tablet.outbox();
  expect(flowing.map(({ photoPaths }) => url.endsWith(photoPaths[0]))).toEqual([true, true, true]);
  await sendAll(tablet);

  expect(await rows()).toMatchObject({
    category: { category_image_url: url, alt_text: 'Oak' },
    tile: { image_url: null, alt_text: null },
    post: { content: `<p>Hello</p><img src="${url}" alt="In the text">` },
    gallery: expect.arrayContaining([expect.objectContaining({ image_url: url, position: 1 })]),
  });
  await undoBatch(tablet.store, changes);
  await sendAll(tablet);
  expect(await rows()).toEqual(before);
});

test('a replacement that the app’s closing interrupted is unsent work, and resumes', async () => {
  const { photo, tablet, rows } = await usedEverywhere();
  const { store } = tablet;
  const card = { fileName: 'new.jpg', bytesBefore: 1, altText: '', caption: '' };
  const urls = [await tablet.addPhoto('product-gallery'), await tablet.addPhoto('product-gallery')];
  // The second card finds its photo already replaced by the first.
  for (const url of urls) {
    const compressed = { url, bytes: 1 };
    await store.uploadCards.add({ ...card, id: newId(), replaces: photo.path, compressed });
  }
  await forgetUnusedPhotos(store, Date.now() + 7 * 24 * 60 * 60 * 1000);
  expect([(await countWork(store)).photos, await store.photos.count()]).toEqual([2, 2]);

  await workThroughCards(store);
  await sendAll(tablet);
  expect((await rows()).category.category_image_url).toBe(urls[0]);
  const left = await store.uploadCards.toArray();
  expect(left.map(({ compressed, replaces }) => [compressed.url, replaces])).toEqual([
    [urls[1], undefined],
  ]);
});

test.each(['before', 'after'])('Undo of a deletion, %s it is sent, restores all', async (when) => {
  const { url, gallery, tablet, rows, before } = await usedEverywhere();
  const changes = removalOf(await photosAt(tablet, url, gallery.urls[1]));
  await queueBatch(tablet.store, changes);
  expect(await photosAt(tablet, url)).toEqual([undefined]);
  if (when === 'after') {
    await sendAll(tablet);
    expect(await rows()).toMatchObject({
      category: { category_image_url: null, alt_text: null },
      post: { content: '<p>Hello</p>' },
      gallery: [{ caption: 'c' }],
    });
  }
  await undoBatch(tablet.store, changes);
  await sendAll(tablet);
  expect(await rows()).toEqual(before);
});

test('a half-written form of the same row keeps its typing, and saves with no conflict', async () => {
  const { photo, post, tablet, before } = await usedEverywhere();
  const { store } = tablet;
  const key = { table: 'blogs', id: post.id };
  await store.drafts.put({ ...key, isNew: false, base: before.post, values: { title: 'Typed' } });
  const typed = new Map([[photo.path, { alt: 'Teak' }]]);
  await descriptions.keepTyped(store, [photo], typed);
  await descriptions.saveDescriptions(store, [photo], typed);

  const [draft, ...others] = await store.drafts.toArray();
  expect([draft.values, others]).toEqual([{ title: 'Typed' }, []]);
  const content = `${draft.base.content}<p>More</p>`;
  await saveForm(store, draft, { title: 'Post', values: { ...draft.values, content } });
  await sendAll(tablet);
  expect(await stored('blogs', post)).toMatchObject({
    title: 'Typed',
    content: expect.stringContaining('alt="Teak"><p>More</p>'),
  });
});

test('a description reaches every use, but not over one written elsewhere meanwhile', async () => {
  const { url, photo, gallery, tablet, rows } = await usedEverywhere();
  await descriptions.keepTyped(
    tablet.store,
    [photo],
    new Map([[photo.path, { alt: 'Teak\u200b' }]]),
  );
  await admin.from('product_categories').update({ alt_text: 'Theirs' }).eq('id', gallery.id);
  await tablet.sync();
  const typed = await descriptions.readTyped(tablet.store);
  await descriptions.saveDescriptions(tablet.store, await photosAt(tablet, url), typed);
  await tablet.sync();

  expect(await rows()).toMatchObject({
    category: { alt_text: 'Theirs' },
    tile: { alt_text: null },
    post: { content: expect.stringContaining('alt="Teak"') },
    gallery: expect.arrayContaining([expect.objectContaining({ alt_text: 'Teak' })]),
  });
  expect((await tablet.outbox()).parked).toMatchObject([
    { entry: { problem: { conflicts: [{ field: 'alt_text', theirs: 'Theirs' }] } } },
  ]);
});

test('an Arabic description reaches every use, and a text that was out of date stays so', async () => {
  const { url, gallery, post, tablet, rows, before } = await usedEverywhere();
  for (const values of [
    { content_ar: `<img src="${url}">` },
    { content: `${post.content}<p>New</p>` },
  ])
    await admin.from('blogs').update(values).eq('id', post.id).throwOnError();
  await tablet.sync();
  const photos = await photosAt(tablet, url);
  const typed = new Map([[photos[0].path, { arabicAlt: ' بلوط ' }]]);
  await descriptions.saveDescriptions(tablet.store, photos, typed);
  await admin.from('product_categories').update({ alt_text: 'Theirs' }).eq('id', gallery.id);
  await sendAll(tablet);

  const after = await rows();
  expect(after).toMatchObject({
    category: { alt_text: 'Theirs', alt_text_ar: 'بلوط' },
    tile: before.tile,
    post: { content_ar: `<img src="${url}" alt="بلوط">` },
    gallery: expect.arrayContaining([expect.objectContaining({ alt_text_ar: 'بلوط' })]),
  });
  expect(translationState('blogs', after.post, 'content')).toBe('out-of-date');
  expect(translationState('product_categories', after.category, 'alt_text')).toBe('out-of-date');
});

test.each(['product', 'maintenance'])(
  'photos move in order to the end of a %s gallery, and back',
  async (family) => {
    const [from, to] = [await galleryOf('product', 'abcd'), await galleryOf(family, 'xy')];
    const tablet = createDevice(backend);
    await tablet.sync();
    const photos = await photosAt(tablet, from.urls[3], from.urls[0], from.urls[2]);
    const rows = photos.map((photo) => rowToMove(photo, { to, unfinished: [] }));
    const changes = await moveToGallery(tablet.store, rows, to);
    await sendAll(tablet);
    expect([await from.shown(), await to.shown()]).toEqual(['b2', 'x1 y2 a3 c4 d5']);

    await undoBatch(tablet.store, changes);
    await sendAll(tablet);
    expect([await from.shown(), await to.shown()]).toEqual(['a1 b2 c3 d4', 'x1 y2']);
  },
);

test('a photo that cannot move says why', async () => {
  const url = newUrl();
  const [one, two] = [await galleryOf('product', 'a', url), await galleryOf('product', 'b', url)];
  const to = await galleryOf('maintenance', '');
  const member = await insert(admin, 'about_team', { name: 'Sara', image_url: newUrl() });
  const tablet = createDevice(backend);
  await tablet.sync();
  const [photo, portrait] = await photosAt(tablet, url, member.image_url);
  const options = { to, unfinished: [] };

  expect(rowToMove(portrait, options)).toBe('no-gallery');
  expect(rowToMove(photo, options)).toBe('several-galleries');
  expect(rowToMove(photo, { ...options, to: two })).toBe('already-there');
  const { id, row } = rowToMove(photo, { ...options, from: one.id });
  expect(row.caption).toBe('a');
  expect(rowToMove(photo, { to, from: one.id, unfinished: [id] })).toBe('half-written');
});

test('a half-written product shows what Photos did, and its save takes none of it back', async () => {
  const gallery = await galleryOf('product', 'abc');
  const tablet = createDevice(backend);
  await tablet.sync();
  async function listed() {
    const all = await readRows(tablet.store, 'product_gallery');
    const rows = all.filter((row) => row.category_id === gallery.id).toSorted(byPosition());
    return { id: gallery.id, photos: photosIn(rows), parts: { product_gallery: rows } };
  }
  const draft = draftOf('product_categories', await listed());
  const [first, second] = await photosAt(tablet, ...gallery.urls);
  const url = await tablet.addPhoto('product-gallery');
  await queueBatch(tablet.store, [...replacementOf(first, url), ...removalOf([second])]);

  const named = { ...draft, values: { category_name: 'Typed' } };
  const { preset } = withPresentParts('product_gallery', 'photos', named, await listed());
  expect(preset.photos.map(({ image_url }) => image_url)).toEqual([url, gallery.urls[2]]);
  expect(partsIn(preset, 'product_gallery')).toHaveLength(2);

  const photos = draft.preset.photos.with(0, { ...draft.preset.photos[0], caption: 'z' });
  const captioned = { ...draft, values: { photos } };
  expect(withPresentParts('product_gallery', 'photos', captioned, await listed())).toEqual(
    captioned,
  );
  const seen = partsIn(draft.preset, 'product_gallery');
  await queueBatch(
    tablet.store,
    galleryChanges('product_gallery', { id: gallery.id, name: '', seen, photos }),
  );
  await sendAll(tablet);
  expect(await gallery.shown()).toBe('z1 c3');
  expect((await stored('product_gallery', photos[0])).image_url).toBe(url);
});

test('one description for many is kept on the device until it is emptied', async () => {
  const { urls } = await galleryOf('product', 'ab');
  const tablet = createDevice(backend);
  await tablet.sync();
  const photos = await photosAt(tablet, ...urls);
  const typed = new Map(photos.map(({ path }) => [path, { alt: 'Teak', arabicAlt: 'ساج' }]));
  await descriptions.keepTyped(tablet.store, photos, typed);
  expect(await descriptions.readTyped(tablet.store)).toEqual(typed);
  await descriptions.keepTyped(tablet.store, photos, new Map());
  expect(await tablet.store.drafts.count()).toBe(0);
});

test('a use says what it is, and leads to the owner’s screen', async () => {
  const [icon, main] = [newUrl(), newUrl()];
  const [bare, pictured] = [await galleryOf('product', 'ab'), await galleryOf('product', 'c')];
  const tablet = createDevice(backend);
  await tablet.sync();
  await tablet.save('product_categories', pictured.id, { category_image_url: main });
  await tablet.save('site_settings', newId(), { icon_url: icon });
  const photos = await photosAt(tablet, icon, main, ...bare.urls, ...pictured.urls);
  const [onTab, onProduct, ...inGalleries] = photos.map(({ uses }) => uses[0]);

  expect(placeAddress(onTab)).toMatch(/^\/admin\/business\?.*field=icon_url$/);
  expect(placeAddress(onProduct)).toBe(
    `/admin/products?edit=${pictured.id}&field=category_image_url`,
  );
  expect(inGalleries.map(placePart)).toEqual([
    'Gallery, and its main picture',
    'Gallery',
    'Gallery',
  ]);
});
