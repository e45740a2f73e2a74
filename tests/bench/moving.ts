// 1,500 old addresses against ten times the usual pages. Photos play no part, so there are none.
import * as admin from '../support/admin-page.ts';
import { add, isPublished, startStack, temporaryFolder } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import { words } from '../support/words.ts';
import * as content from './content.ts';
import { inTurn, many, milliseconds, seconds, spread, timed, until } from './figures.ts';

const slugOf = (title) => title.replace(/[^a-z\d]+/g, '-').replace(/^-/, '');

/** Returns the old addresses: 1,000 posts, 200 products, and 300 that are like nothing here. */
async function fill(stack) {
  const names = many(200, (index) => `${words(2)} n${index}`);
  const titles = many(1000, (index) => `${words(6)} n${index}`);
  await add(
    stack,
    'product_categories',
    names.map((name) => ({ category_name: name, category_slug: slugOf(name) })),
  );
  const posts = content.posts(1000, (at) => ({ title: titles[at], slug: slugOf(titles[at]) }));
  while (posts.length > 0) await add(stack, 'blogs', posts.splice(0, 250));
  return [
    // Every other one has a word more than its post's title, so no look-up finds it.
    ...titles.map((title, at) => `/2021/03/${title}${at % 2 ? ' guide' : ''}`),
    ...names.map((name) => `/product-category/${name}`),
    ...many(300, (index) => `/tag/${words(5)} t${index}`),
  ].map((path) => `https://www.old.example${encodeURI(path.replaceAll(' ', '-'))}/`);
}

/** Runs in the page. The time is from a click until the frame that shows these words. */
function watchFor(text) {
  window.shown = new Promise((resolve) => {
    const onClick = ({ timeStamp }) =>
      requestAnimationFrame(function look() {
        const isShown = document.querySelector('[role=dialog]').textContent.match(text);
        if (isShown) setTimeout(() => resolve(performance.now() - timeStamp));
        else requestAnimationFrame(look);
      });
    addEventListener('click', onClick, { capture: true, once: true });
  });
}

async function timeClick(page, control, text) {
  await page.evaluate(watchFor, text);
  await control.click();
  return page.evaluate(() => window.shown);
}

export async function moving({ report }) {
  const step = (name) => console.error(`Moving: ${name}...`);
  using folder = temporaryFolder();
  await using stack = await startStack(`${folder.path}/data`);
  step('making the content');
  const addresses = await fill(stack);
  await using tablet = await openTablet(`${folder.path}/profile`);
  const { page, context, devtools } = tablet;
  page.setDefaultTimeout(0);
  const press = (name, text) => timeClick(page, admin.button(page, name), text);
  await page.goto(`${stack.siteUrl}/login`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await admin.untilLive(page);
  await tablet.goOffline();

  /** Unlike the time on the clock, this hardly grows when the machine has other work. */
  async function processorTime() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
  }
  await devtools.send('Performance.enable');

  async function check(lines) {
    await page.evaluate(() => {
      for (const key of Object.keys(localStorage))
        if (key.endsWith('-old-addresses')) localStorage.removeItem(key);
    });
    await page.goto(`${stack.siteUrl}/admin/redirects?many`);
    await admin.field(page, 'Old addresses').evaluate((box, text) => {
      // As a paste does. Playwright's `fill` types, which takes minutes for so many lines.
      Reflect.set(HTMLTextAreaElement.prototype, 'value', text, box);
      box.dispatchEvent(new Event('input', { bubbles: true }));
    }, lines.join('\n'));
    const before = await processorTime();
    const matching = await press('Check addresses', /Matched \(/);
    return { matching, work: (await processorTime()) - before };
  }

  const runs = await inTurn(5, async (run) => {
    step(`run ${run + 1} of 5`);
    const times = await check(addresses);
    const matched = await page.getByRole('button', { name: /^Matched/ }).textContent();
    const tick = await timeClick(page, page.getByRole('checkbox').first(), /Tick all/);
    return { ...times, matched, tick };
  });
  const figures = (name) =>
    spread(
      runs.map((run) => run[name]),
      milliseconds,
    );
  report('Matching 1,500 addresses, to the list on screen', figures('matching'));
  report('The page’s processor time for that', figures('work'));
  report('Of the 1,200 that have a page', runs[0].matched);
  report('Unticking one', figures('tick'));

  step('saving 1,500');
  await check(addresses.map((address, at) => (at < 1200 ? address : `${address},/blog`)));
  const saving = timeClick(page, page.getByRole('button', { name: /^Save \d/ }), /were saved/);
  // The products' own addresses count too, and may take the list past the host's limit.
  admin
    .button(page, 'Save anyway')
    .click()
    .catch(() => undefined);
  report('Saving, on the device', seconds(await saving));
  const stored = async () =>
    (await stack.service().from('redirects').select('id', { count: 'exact', head: true })).count;
  const untilAnswered = (status, count) =>
    until(async () => {
      const isSent = count === (await stored()) && (await isPublished(stack));
      return isSent && (await stack.get(new URL(addresses.at(-1)).pathname)).status === status;
    }, 1000);
  const [saved] = /[\d,]+(?= redirects were)/.exec(await page.getByRole('dialog').textContent());
  await context.setOffline(false);
  const sending = await timed(() => untilAnswered(301, Number(saved.replace(',', ''))));
  report(`From reconnecting until all ${saved} are live`, seconds(sending));
  await admin.untilLive(page);
  step('undoing');
  report('Undo, on the device', seconds(await press('Undo', /Save [\d,]+ redirects/)));
  report('From then until none is live', seconds(await timed(() => untilAnswered(404, 0))));
}
