import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { saveWork } from '../../admin-pwa/src/handover/save-work.ts';
import { openStore } from '../../admin-pwa/src/store/database.ts';
import { queueChanges } from '../../admin-pwa/src/store/outbox.ts';
import * as admin from '../support/admin-page.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { add, isPublished, startStack, temporaryFolder } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import { seconds, spread, timed, until } from './figures.ts';

const runs = 3;
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/** As drafts, so that the publisher does not compete for the two cores. */
async function fill(stack) {
  const categories = await add(
    stack,
    'product_categories',
    many(200, (index) => ({ category_name: `Category ${index}`, is_draft: true })),
  );
  const jpeg = await twoTone(400, 300).jpeg().toBuffer();
  const service = stack.service();
  for (const { id } of categories) {
    const urls = await Promise.all(many(25, () => uploadPicture(service, 'product-gallery', jpeg)));
    await add(
      stack,
      'product_gallery',
      urls.map((image_url) => ({ category_id: id, image_url, alt_text: 'Oak' })),
    );
  }
  const body_content =
    '<p>Oak moves across its grain, so the panel floats in its frame.</p>'.repeat(60);
  const posts = await add(
    stack,
    'blogs',
    many(1000, (index) => ({
      title: `Post ${index}`,
      slug: `post-${index}`,
      body_content,
      is_draft: true,
    })),
  );
  await until(() => isPublished(stack));
  return posts;
}

/** One save of each post, as a file of unsent work. */
async function editsOf(posts, run, account) {
  const store = openStore('bench', { indexedDB: new IDBFactory(), IDBKeyRange });
  const changes = posts.map((post) => ({
    title: post.title,
    operations: [
      {
        kind: 'update',
        table: 'blogs',
        id: post.id,
        base: { ...post, author: run === 0 ? null : `Run ${run - 1}` },
        values: { author: `Run ${run}` },
      },
    ],
  }));
  await queueChanges(store, changes);
  return Buffer.from(await (await saveWork(store, account)).arrayBuffer());
}

function countThumbnails(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find((one) => one.name.startsWith('admin-'));
    const database = await result(indexedDB.open(name));
    const count = await result(
      database.transaction('thumbnails').objectStore('thumbnails').count(),
    );
    database.close();
    return count;
  });
}

const untilLive = (page) => page.locator('output [data-tone=live]').waitFor({ timeout: 0 });

async function firstPull(page, stack) {
  await page.goto(`${stack.siteUrl}/login`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const pulling = page.waitForRequest(/sync_pull/);
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await pulling;
  return timed(() => untilLive(page));
}

export async function syncing(report) {
  using folder = temporaryFolder();
  await using stack = await startStack(`${folder.path}/data`);
  const posts = await fill(stack);

  const pulls = [];
  for (let run = 1; run < runs; run++) {
    await using fresh = await openTablet(`${folder.path}/profile ${run}`);
    pulls.push(await firstPull(fresh.page, stack));
  }
  await using tablet = await openTablet(`${folder.path}/profile`);
  const { page, context } = tablet;
  pulls.push(await firstPull(page, stack));
  report('First pull: 200 categories, 5,000 photos, 1,000 posts', spread(pulls, seconds));
  report(
    'Its thumbnails, following',
    seconds(await timed(() => until(async () => (await countThumbnails(page)) === 5000))),
  );

  const requests = [];
  await page.waitForResponse(/sync_pull/);
  page.on('request', (request) => requests.push(request));
  const poll = await page.waitForResponse(/sync_pull/);
  const { length } = await poll.body();
  await page.waitForRequest(/sync_pull/);
  report('An idle poll', `${requests.length - 1} request, a reply of ${length} bytes`);

  const drains = [];
  for (let run = 0; run < runs; run++) {
    await context.setOffline(true);
    await admin.status(page).click();
    await admin.loadWorkFile(page, await editsOf(posts, run, stack.adminEmail));
    await page.getByText(/^Loaded 1,?000 changes/).waitFor();
    await page.keyboard.press('Escape');
    await context.setOffline(false);
    drains.push(await timed(() => untilLive(page)));
  }
  report('1,000 queued edits, from reconnecting to "Live"', spread(drains, seconds));
}
