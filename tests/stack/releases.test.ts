// Switching releases, with pages that a test can make fail.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../scripts/listen.ts';
import { contentSource } from '../../site/publish/content-source.ts';
import { listFiles, pdfsPath, writeInto } from '../../site/publish/files.ts';
import { pdfCache } from '../../site/publish/pdf-cache.ts';
import { pictureCache } from '../../site/publish/picture-cache.ts';
import { latestRelease, openReleases } from '../../site/publish/releases.ts';
import { createSiteServer } from '../../site/serve/site-server.ts';
import { sharedBackend } from '../support/backend.ts';
import { temporaryFolder } from '../support/stack.ts';

const { apiUrl, publishableKey } = await sharedBackend();
const page = (html) => ({ render: async () => html });
const failing = { render: () => Promise.reject(new Error('ENOSPC')) };

async function startSite() {
  const data = temporaryFolder();
  const host = await listen('127.0.0.1', 0, 'PORT');
  onTestFinished(() => host[Symbol.asyncDispose]().then(data.remove));
  const root = join(data.path, 'published');
  const files = new Map([
    ['/oak.html', page('Oak')],
    ['/blog/ash.html', page('Ash')],
  ]);

  /** It remembers nothing, like a new process. */
  function restart(pageFiles = (models) => (models.length > 0 ? new Map(files) : new Map())) {
    const server = createSiteServer(console.error);
    host.answerWith(server.listener);
    const source = contentSource({ apiUrl, publishableKey });
    const publisher = {
      apiUrl,
      siteUrl: host.url,
      source,
      cache: pictureCache(join(data.path, 'pictures'), source),
      pdfCache: pdfCache(join(data.path, 'pdfs'), source),
      pageFiles,
    };
    return openReleases(publisher, root, server.serve);
  }

  const get = (path) => fetch(host.url + path, { redirect: 'manual' });
  const read = (...paths) =>
    Promise.all(paths.map((path) => get(path).then((reply) => (reply.ok ? reply.text() : 'gone'))));
  const releases = restart();
  await releases.publish();
  return { data, root, files, releases, restart, get, read };
}

test('a publish renders only what changed, and what it removes is nowhere on the disk', async () => {
  const { root, files, releases, read } = await startSite();
  expect(await read('/oak', '/blog/ash', '/ELM')).toEqual(['Oak', 'Ash', 'gone']);
  files.get('/oak.html').render = failing.render;
  files.set('/elm.html', page('Elm')).delete('/blog/ash.html');
  await releases.publish();
  files.set('/elm.html', page('Wych elm'));
  const { folder } = await releases.publish();

  expect(await read('/oak', '/blog/ash', '/elm')).toEqual(['Oak', 'gone', 'Wych elm']);
  expect(listFiles(root).filter((file) => file.includes('ash'))).toEqual([]);
  expect(readdirSync(root)).toHaveLength(2);
  expect(listFiles(join(root, 'unfinished'))).toEqual(listFiles(folder));
});

test('a publish that stops half way leaves the last site, before and after a restart', async () => {
  const { files, releases, restart, read } = await startSite();
  files.set('/oak.html', page('New oak')).set('/elm.html', failing).delete('/blog/ash.html');
  await expect(releases.publish()).rejects.toThrow('ENOSPC');
  expect(await read('/oak', '/blog/ash')).toEqual(['Oak', 'Ash']);

  files.set('/blog/ash.html', page('Ash')).set('/elm.html', page('Elm'));
  await releases.publish();
  expect(await read('/oak', '/blog/ash', '/elm')).toEqual(['New oak', 'Ash', 'Elm']);

  files.set('/oak.html', page('Newer oak')).set('/elm.html', failing);
  await expect(releases.publish()).rejects.toThrow('ENOSPC');
  await restart().admin();
  expect(await read('/oak', '/elm')).toEqual(['New oak', 'Elm']);
  // The disk is still full, so not even the admin can be written.
  await restart(() => new Map([['/admin.html', failing]])).admin();
  expect(await read('/oak', '/elm')).toEqual(['New oak', 'Elm']);
});

test('the server starts and publishes after a power cut has emptied every file', async () => {
  const { root, restart, read } = await startSite();
  for (const file of listFiles(root)) writeInto(root, file, '');
  const releases = restart();
  await releases.admin();
  await releases.publish();
  expect(await read('/oak', '/blog/ash')).toEqual(['Oak', 'Ash']);
});

test('a page keeps its picture, even when only the picture changes', async () => {
  const { files, releases, read } = await startSite();
  files.set('/oak.html', page('<source srcset="/pictures/a.avif 400w, /pictures/b.avif 800w">'));
  files.set('/pictures/a.avif', 'a');
  await expect(releases.publish()).rejects.toThrow('/oak.html needs /pictures/b.avif');
  files.set('/pictures/b.avif', 'b');
  await releases.publish();
  files.delete('/pictures/a.avif');
  await expect(releases.publish()).rejects.toThrow('/oak.html needs /pictures/a.avif');
  expect(await read('/pictures/a.avif')).toEqual(['a']);
});

test.each(['', 'unfinished', 'unfinished/blog/ash.html', '1', '1/blog', '1/oak.html'])(
  'publishing heals when "published/%s" is deleted',
  async (deleted) => {
    const { root, files, releases, read } = await startSite();
    rmSync(join(root, deleted), { recursive: true });
    for (const name of ['Elm', 'Wych elm', 'Field elm']) {
      files.set('/elm.html', page(name));
      await releases.publish();
      expect(await read('/oak', '/blog/ash', '/elm')).toEqual(['Oak', 'Ash', name]);
    }
  },
);

test('a folder that is deleted while it is written is not served', async () => {
  const { root, files, releases, read } = await startSite();
  const render = async () => rmSync(join(root, 'unfinished'), { recursive: true }) ?? 'Elm';
  files.set('/elm.html', { render });
  await expect(releases.publish()).rejects.toThrow('changed while it was written');
  expect(await read('/oak', '/blog/ash')).toEqual(['Oak', 'Ash']);
});

test('a download finishes after its file has left the site', async () => {
  const { data, files, releases, get } = await startSite();
  const [original, bytes] = [join(data.path, 'large'), Buffer.alloc(20 * 2 ** 20, 'pdf')];
  writeFileSync(original, bytes);
  files.set(`${pdfsPath}1/a.pdf`, { original });
  await releases.publish();
  const response = await get(`${pdfsPath}1/a.pdf`);
  files.delete(`${pdfsPath}1/a.pdf`);
  rmSync(original);
  const { folder } = await releases.publish();

  expect(existsSync(join(folder, pdfsPath))).toBe(false);
  expect((await get(`${pdfsPath}1/a.pdf`)).ok).toBe(false);
  expect(bytes.equals(await response.bytes())).toBe(true);
});

test('the latest of the folders that version 1 left is served, and the rest are removed', async () => {
  const { root, restart, read } = await startSite();
  for (const name of ['9', '10', 'unfinished']) writeInto(join(root, name), '/teak.html', name);
  const releases = restart();
  await releases.admin();
  expect(await read('/teak')).toEqual(['10']);
  await releases.publish();
  expect(readdirSync(root).toSorted()).toEqual(['12', 'unfinished']);
  expect(readFileSync(join(await latestRelease(root), 'oak.html'), 'utf8')).toBe('Oak');
});
