// Which pictures a publish waits for, and which a static host's build fetches.
import { existsSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { servedPath } from '@joinery/shared/site/pages/site';
import sharp from 'sharp';
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { recordFacts } from '../../admin-pwa/src/data/store/facts.ts';
import { readRowStates } from '../../admin-pwa/src/data/store/row-state.ts';
import { listen } from '../../scripts/listen.ts';
import { buildSite } from '../../site/publish/build-site.ts';
import { contentSource } from '../../site/publish/content-source.ts';
import { listFiles, pageFile } from '../../site/publish/files.ts';
import { keepPublished } from '../../site/publish/keep-published.ts';
import { livePdfs } from '../../site/publish/live-pdfs.ts';
import { livePictures } from '../../site/publish/live-pictures.ts';
import { pdfCache } from '../../site/publish/pdf-cache.ts';
import { pictureCache } from '../../site/publish/picture-cache.ts';
import { publish } from '../../site/publish/publish.ts';
import { createSiteServer } from '../../site/serve/site-server.ts';
import { insert, sharedBackend } from '../support/backend.ts';
import { emptyProject } from '../support/backups.ts';
import { createDevice } from '../support/device.ts';
import { uploadPdf } from '../support/pdfs.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { temporaryFolder } from '../support/stack.ts';

const backend = await sharedBackend();
const { apiUrl, publishableKey, service, query } = backend;
const data = temporaryFolder();
afterAll(data.remove);

const newFolder = () => join(data.path, crypto.randomUUID());
const read = (folder, file) => readFileSync(join(folder, file), 'utf8');
const contentsOf = (folder) =>
  Object.fromEntries(
    listFiles(folder).map((file) => [file, readFileSync(join(folder, file), 'latin1')]),
  );

let width = 20;
const photo = async (key) =>
  uploadPicture(service, 'blogs', await twoTone(width++, 16).jpeg().toBuffer(), key);
const post = (slug, featured_image_url) => ({ title: slug, slug, featured_image_url });
const edit = (slug, values) => service.from('blogs').update(values).eq('slug', slug).throwOnError();

/** Storage gives a file whose name starts with "slow" only once `gate` is resolved. */
let gate;
let gateReached;
let downloads;
beforeEach(() => {
  [gate, gateReached, downloads] = [Promise.withResolvers(), Promise.withResolvers(), []];
  return emptyProject(query);
});
const backendSource = contentSource({ apiUrl, publishableKey });
const source = {
  ...backendSource,
  async download(path) {
    if (path.includes('/slow')) {
      gateReached.resolve();
      await gate.promise;
    }
    const bytes = await backendSource.download(path);
    if (bytes) downloads.push(path);
    return bytes;
  },
};

/** Each page is its model as JSON. */
function publisherIn(folder, { siteUrl = 'https://example.com', pictures, pdfs } = {}) {
  return {
    apiUrl,
    siteUrl,
    source,
    cache: pictureCache(join(folder, 'pictures'), source, pictures),
    pdfCache: pdfCache(join(folder, 'pdfs'), source, pdfs),
    pageFiles: (models) =>
      new Map(models.map((model) => [pageFile(servedPath(model)), JSON.stringify(model)])),
  };
}

/** Keeps each release's posts and version, and each picture that a page named and it lacked. */
async function startPublishing(folder = newFolder(), publisher = publisherIn(folder)) {
  // The publisher's clock stands still, so that a busy machine cannot use up its patience.
  vi.useFakeTimers({ toFake: ['performance'] });
  const [releases, broken] = [[], []];
  let released = Promise.withResolvers();
  function serve(served) {
    if (!existsSync(join(served, 'version.json'))) return;
    const pages = listFiles(served).filter((file) => file.endsWith('.html'));
    const texts = Object.fromEntries(pages.map((file) => [file, read(served, file)]));
    const named = Object.values(texts).flatMap((text) => text.match(/\/pictures\/[\w.-]+/g) ?? []);
    broken.push(...named.filter((file) => !existsSync(join(served, file))));
    const pageOf = (slug) =>
      JSON.stringify(JSON.parse(texts[`/blog/${slug}.html`] ?? '{}').page) ?? '';
    releases.push({ folder: served, pageOf, version: JSON.parse(read(served, 'version.json')) });
    released.resolve();
    released = Promise.withResolvers();
  }
  const options = { root: join(folder, 'published'), pollMs: 20, serve, log: () => {} };
  const publishing = await keepPublished(publisher, options);
  onTestFinished(async () => {
    gate.resolve();
    await publishing[Symbol.asyncDispose]();
    vi.useRealTimers();
    expect(broken).toEqual([]);
  });
  /** The release with the latest words, or with their pictures too. */
  async function latest(part = 'whole') {
    const { version } = await source.version();
    const isIt = ({ version: served }) =>
      ((part === 'words' && served.ahead) || served).version === version;
    // Vitest's own polling would move the publisher's clock on.
    while (!isIt(releases.at(-1))) await released.promise;
    return releases.at(-1);
  }
  return { folder, releases, latest, publishing };
}

async function addSlowPosts(count) {
  const rows = [];
  for (let index = 0; index < count; index++)
    rows.push(post(`slow-${index}`, await photo(`slow-${crypto.randomUUID()}.jpg`)));
  return (await service.from('blogs').insert(rows).select().throwOnError()).data;
}

test('words go out before their pictures, and the site ends as a full publish would make it', async () => {
  const oak = await insert(service, 'blogs', post('oak', await photo()));
  const { folder, releases, latest, publishing } = await startPublishing();
  const before = releases[0].version;
  const slow = await addSlowPosts(8);
  const file_url = await uploadPdf(service, 'Catalogue.pdf');
  await edit('oak', { title: 'Seasoned oak' });

  const { pageOf, version, folder: served } = await latest('words');
  expect(pageOf('oak')).toMatch(/Seasoned oak/);
  expect(pageOf('oak')).toMatch(/-card-/);
  expect(pageOf('slow-0')).toContain('slow-0');
  expect(version).toMatchObject(before);
  expect(version.ahead.waitingRows.toSorted()).toEqual(slow.map(({ id }) => id).toSorted());
  expect(read(served, 'pictures.json')).toBe('[]');
  expect(await publishing.state(false)).toEqual({ state: 'publishing' });

  const device = createDevice(backend);
  await device.sync();
  await recordFacts(device.store, { servedVersion: version });
  const records = [oak, slow[0]].map(({ id }) => ({ own: [{ table: 'blogs', id }] }));
  expect(await readRowStates(device.store, records)).toEqual(['live', 'synced']);

  await insert(service, 'downloads', {
    title: 'Sheet',
    file_url,
    trade: 'fire-rated-doors-bahrain',
  });
  gate.resolve();
  const whole = await latest();
  expect(whole.pageOf('slow-7')).toMatch(/-card-/);
  const full = newFolder();
  await publish(publisherIn(folder), full);
  expect(contentsOf(whole.folder)).toEqual(contentsOf(full));
});

test('one new or replaced photo goes out with its words, ahead of the others', async () => {
  const { releases, latest } = await startPublishing();
  await addSlowPosts(8);
  await latest('words');
  await insert(service, 'blogs', post('ash', await photo()));
  await latest('words');
  await edit('ash', { featured_image_url: await photo() });
  await latest('words');

  const cards = releases
    .filter(({ pageOf }) => pageOf('ash'))
    .map(({ pageOf }) => /\w+-card-/.exec(pageOf('ash'))?.[0]);
  expect(cards).toEqual([expect.any(String), expect.any(String)]);
  expect(cards[0]).not.toBe(cards[1]);
});

test('a later edit ends the wait for one slow photo', async () => {
  await insert(service, 'blogs', post('oak'));
  const { latest } = await startPublishing();
  await addSlowPosts(1);
  await gateReached.promise;
  await edit('oak', { title: 'Seasoned oak' });
  expect((await latest('words')).pageOf('oak')).toContain('Seasoned oak');
});

test('words that were saved with a slow photo go out without it after a moment', async () => {
  const { latest } = await startPublishing();
  await addSlowPosts(1);
  await gateReached.promise;
  vi.advanceTimersByTime(500);
  expect((await latest('words')).pageOf('slow-0')).toContain('slow-0');
});

test('a card whose picture left the cache meanwhile is made with no further edit', async () => {
  gate.resolve();
  const url = await photo();
  await addSlowPosts(6);
  await service.from('blogs').update({ featured_image_url: url }).neq('slug', '').throwOnError();
  const folder = newFolder();
  const publisher = publisherIn(folder);
  const { latest, publishing } = await startPublishing(folder, publisher);
  // A publish waits for four cards, and the fifth is made in the background.
  const { ensureDerived } = publisher.cache;
  const others = Promise.withResolvers();
  let count = 0;
  publisher.cache.ensureDerived = async (card) => {
    if (++count === 5) {
      await others.promise;
      rmSync(join(folder, 'pictures'), { recursive: true });
    }
    return ensureDerived(card);
  };
  await query(
    `update blogs set featured_image_url = featured_image_url || '#focus=1,' || right(slug, 1)
     where slug <> 'slow-5'`,
  );
  await latest('words');
  others.resolve();
  expect((await latest()).pageOf('slow-4')).toContain('-card-1-4');
  await expect.poll(() => publishing.state(false), { timeout: 60_000 }).toEqual({ state: 'live' });
});

test('a lost cache takes no picture off the site', async () => {
  gate.resolve();
  await addSlowPosts(6);
  const { folder, releases, latest } = await startPublishing();
  rmSync(join(folder, 'pictures'), { recursive: true });
  await edit('slow-0', { title: 'Seasoned oak' });
  await latest();
  expect(downloads).toHaveLength(12);
  expect(releases.map(({ version }) => version.ahead)).toEqual([undefined, undefined]);
});

test('the embedded backend’s short cut gives no file that a visitor is refused', async () => {
  const bytes = await twoTone(8, 8).jpeg().toBuffer();
  const paths = ['blogs/oak.jpg', 'enquiries/plan.jpg', 'blogs/gone.jpg'];
  for (const [bucket, key] of paths.map((path) => path.split('/')))
    await uploadPicture(service, bucket, bytes, key);
  await query(`delete from storage.objects where name = 'gone.jpg'`);
  const given = await Promise.all(paths.map(backend.project.readPublic));
  expect(given).toEqual([bytes, undefined, undefined]);
});

test('a picture that only Arabic text has is not shipped while the Arabic website is off', async () => {
  await insert(service, 'site_settings', { is_arabic_published: false });
  const body_content_ar = `<p><img src="${await photo()}" alt="باب"></p>`;
  await insert(service, 'blogs', { ...post('oak', await photo()), body_content_ar });
  const { latest } = await startPublishing();
  const shipped = async () =>
    listFiles((await latest()).folder).filter((file) => file.endsWith('.webp'));
  expect(await shipped()).toHaveLength(1);
  await query('update site_settings set is_arabic_published = true');
  expect(await shipped()).toHaveLength(2);
});

test('pictures that a power cut left empty in the cache are made again', async () => {
  await insert(service, 'blogs', post('oak', await photo()));
  const [folder, first, second] = [newFolder(), newFolder(), newFolder()];
  await publish(publisherIn(folder), first);
  const whole = contentsOf(first);
  for (const file of listFiles(join(folder, 'pictures')))
    if (!file.endsWith('.json')) truncateSync(join(folder, 'pictures', file));
  await publish(publisherIn(folder), second);
  expect(contentsOf(second)).toEqual(whole);
});

test('a download that is taken off its page leaves the site', async () => {
  const file_url = await uploadPdf(service, 'Expired.pdf');
  const trade = 'fire-rated-doors-bahrain';
  const { id } = await insert(service, 'downloads', { title: 'Certificate', file_url, trade });
  const { latest } = await startPublishing();
  const pdfs = async () =>
    listFiles((await latest()).folder).filter((file) => file.endsWith('.pdf'));
  expect(await pdfs()).toHaveLength(1);
  await service.from('downloads').update({ trade: null }).eq('id', id).throwOnError();
  expect(await pdfs()).toEqual([]);
});

test('a static host’s build of new words encodes no picture, and downloads no stored file', async () => {
  await using host = await listen('127.0.0.1', 0, 'PORT');
  const server = createSiteServer(console.error);
  host.answerWith(server.listener);
  /** Like the host's, each build starts with nothing. */
  async function deploy() {
    const [folder, siteUrl] = [newFolder(), host.url];
    const live = { siteUrl, pictures: await livePictures(siteUrl), pdfs: await livePdfs(siteUrl) };
    await buildSite(publisherIn(newFolder(), live), folder);
    server.serve(folder);
    return listFiles(folder).filter((file) => /^\/pictures\/|\.pdf$/.test(file));
  }

  await insert(service, 'site_settings', { icon_url: await photo() });
  await insert(service, 'blogs', post('oak', `${await photo()}#focus=20,30`));
  await insert(service, 'blogs', { ...post('unshown'), content: `<!-- ${await photo()} -->` });
  await insert(service, 'blogs', post('damaged', await uploadPicture(service, 'blogs', 'oak')));
  const trade = 'fire-rated-doors-bahrain';
  for (const download of [
    { trade, file_url: await uploadPdf(service, 'Catalogue.pdf') },
    { trade, file_url: await uploadPdf(service, 'False.pdf', Buffer.from('oak')) },
    { file_url: await uploadPdf(service, 'Unlisted.pdf') },
  ])
    await insert(service, 'downloads', { title: 'Sheet', ...download });
  const encoded = vi.spyOn(sharp.prototype, 'toBuffer');
  onTestFinished(() => encoded.mockRestore());

  const first = await deploy();
  expect(downloads).toHaveLength(6);
  expect(encoded).toHaveBeenCalled();
  for (const kind of ['-card-20-30', '-tab', '-touch', 'Catalogue'])
    expect(first).toContainEqual(expect.stringContaining(kind));

  downloads = [];
  encoded.mockClear();
  await edit('oak', { title: 'Seasoned oak' });
  expect(await deploy()).toEqual(first);
  expect(downloads).toEqual([]);
  expect(encoded).not.toHaveBeenCalled();
});
