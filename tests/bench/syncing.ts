import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { saveWork } from '../../admin-pwa/src/features/handover/save-work.ts';
import { openStore } from '../../admin-pwa/src/data/store/database.ts';
import { queueChanges } from '../../admin-pwa/src/data/store/outbox.ts';
import * as admin from '../support/admin-page.ts';
import { add, startStack, temporaryFolder } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import * as content from './content.ts';
import { seconds, spread, timed } from './figures.ts';

const runs = 3;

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

export async function syncing({ report }) {
  using folder = temporaryFolder();
  await using stack = await startStack(`${folder.path}/data`);
  // Drafts, so that the publisher does not compete for the cores.
  const [drafts, posts] = [content.posts(1000, () => ({ is_draft: true, author: null })), []];
  while (drafts.length > 0) posts.push(...(await add(stack, 'blogs', drafts.splice(0, 250))));
  await using tablet = await openTablet(`${folder.path}/profile`);
  const { page, context } = tablet;
  await admin.signIn(page, stack);
  await page.waitForLoadState('networkidle');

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
    await page.getByText(/^Loaded: 1,?000 changes/).waitFor();
    await page.keyboard.press('Escape');
    await context.setOffline(false);
    drains.push(await timed(() => admin.untilLive(page)));
  }
  report('1,000 queued edits, from reconnecting to "Live"', spread(drains, seconds));
}
