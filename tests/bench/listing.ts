// Every section of the admin, and each list that is a step further in, from the tap to its first rows.
import * as admin from '../support/admin-page.ts';
import { openTablet } from '../support/tablet.ts';
import { milliseconds } from './figures.ts';

/** How long a person looks at the opening screen before the first tap. */
const glance = 1000;

/** The quick form opens only these. */
const longest = ['enquiries', 'quotations', 'report', 'photos', 'products', 'redirects', 'search'];

/** The aim is for lists, searches and reports. Forms are timed in the same way, and reported apart. */
const formName =
  /^(a form of |(business|contact-info|maintainer|quotation-defaults|site-settings)$)/;

const link = (path) => `nav[aria-label=Sections] a[href="/admin/${path}"]`;
const dialog = '[role=dialog]';

/**
 * Runs in the page. It taps, and notes what each frame shows until nothing has changed for a while.
 * The first rows have arrived with the first frame that shows those that are there at the end.
 */
function timeTap({ tap, words, within, rows, isRepeat }) {
  const target = [...document.querySelectorAll(tap)].find(
    (one) => !words || one.textContent.startsWith(words),
  );
  const read = () => {
    const area = [...document.querySelectorAll(within)].at(-1);
    const first = [...(area?.querySelectorAll(rows) ?? [])].slice(0, 3);
    // A section's heading is there at once, and does not count.
    const all = area?.matches('main:not(:has(> :nth-child(2)))') ? '' : (area?.textContent ?? '');
    const named = first.map((row) => row.ariaLabel ?? row.textContent.slice(0, 40)).join();
    return { all, first: named || all };
  };
  const [before, frames] = [read().all, []];
  const started = performance.now();
  target.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
  target.click();
  return new Promise((resolve) => {
    requestAnimationFrame(function look() {
      const shown = read();
      // The timer runs once this frame has been drawn.
      setTimeout(() => {
        const time = performance.now() - started;
        if (shown.all !== frames.at(-1)?.all) frames.push({ ...shown, time });
        const isWaiting =
          !shown.all ||
          document.querySelector('main [data-loading]') ||
          (!isRepeat && shown.all === before) ||
          /(Loading|Checking)[\w ]*(\.\.\.|…)/.test(shown.all);
        if (time < 30_000 && (isWaiting || time - frames.at(-1).time < 400))
          requestAnimationFrame(look);
        else
          resolve({
            first: frames.find(({ first }) => first === shown.first).time,
            whole: frames.at(-1).time,
          });
      });
    });
  });
}

/** Runs in the page. */
function watchFrames() {
  let last = performance.now();
  window.longestFrame = 0;
  requestAnimationFrame(function look() {
    window.longestFrame = Math.max(window.longestFrame, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(look);
  });
}

async function longestWhileTyping(page, within) {
  const box = page.locator(within).last().locator('[type=search], [role=combobox]').first();
  if (!(await box.isVisible())) return undefined;
  await box.focus();
  await page.evaluate(watchFrames);
  await page.keyboard.type('the oak', { delay: 60 });
  await page.waitForTimeout(300);
  return page.evaluate(() => window.longestFrame);
}

/** Each has the address at which the app starts, and what is tapped there. */
async function listsIn(page) {
  const paths = await admin
    .navigation(page)
    .getByRole('link')
    .evaluateAll((links) => links.map(({ pathname }) => pathname.split('/').at(-1)));
  await page.locator(link('product-gallery')).click();
  const category = await page.locator('main optgroup option').first().getAttribute('value');
  const [button, rows] = ['button', 'tbody tr, li'];
  return [
    ...paths.map((path) => ({
      name: path,
      from: path === 'today' ? 'about-team' : 'today',
      tap: link(path),
      // Trash is read from the server.
      isOnline: path === 'trash',
    })),
    {
      name: 'a gallery',
      from: `product-gallery?category=${category}`,
      tap: '[role=tab]',
      words: 'Manage',
    },
    { name: 'the sitemap’s addresses', from: 'sitemap', tap: button, words: 'Generate' },
    { name: 'search', from: 'today', tap: 'header [aria-keyshortcuts]', within: dialog },
    {
      name: 'the photo picker',
      from: 'about-team',
      first: 'Add',
      tap: `${dialog} button`,
      words: 'Choose an existing',
      within: dialog,
      rows: 'button:has([data-shape])',
    },
    ...['home-blog-cards', 'blogs', 'products', 'projects'].map((from) => ({
      name: `a form of ${from}`,
      from,
      tap: 'main tbody [aria-label^=Edit]',
      within: dialog,
      rows: 'label',
    })),
  ].map((list) => ({ within: 'main', rows, ...list }));
}

/** Opens the app afresh, and then the list twice. */
async function measureList(page, siteUrl, list) {
  await page.context().setOffline(!list.isOnline);
  await page.goto(`${siteUrl}/admin/${list.from}`);
  await page.locator(link('today')).waitFor();
  if (list.first) await page.locator('main button', { hasText: list.first }).first().click();
  await page.waitForTimeout(glance);
  const cold = await page.evaluate(timeTap, list);
  const frame = await longestWhileTyping(page, list.within);
  if (list.within === dialog) await page.keyboard.press('Escape');
  else if (list.words === 'Manage') await page.getByRole('tab').first().click();
  else if (!list.words) await page.locator(link(list.from)).click();
  await page.waitForTimeout(300);
  const again = await page.evaluate(timeTap, { ...list, isRepeat: list.words === 'Generate' });
  return { first: cold.first, again: again.first, whole: cold.whole, frame };
}

export async function listing({ filledStack, large, isQuick, step, report, judge }) {
  await using stack = await filledStack(large);
  await using tablet = await openTablet(`${stack.scratch}/profile`);
  const { page } = tablet;
  step('pulling it');
  await page.goto(`${stack.siteUrl}/login`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await admin.untilLive(page);

  const line = (label, cells) => report(label, cells.map((cell) => cell.padStart(12)).join(''));
  line('From the tap to the first rows', ['First time', 'Again', 'All of it', 'Typing']);
  const measured = [];
  for (const list of await listsIn(page)) {
    if (isQuick && !longest.includes(list.name)) continue;
    const times = await measureList(page, stack.siteUrl, list);
    measured.push({ ...times, name: list.name });
    line(
      list.name,
      Object.values(times).map((time) => (time === undefined ? '' : milliseconds(time))),
    );
  }
  const { forms, lists } = Object.groupBy(measured, ({ name }) =>
    formName.test(name) ? 'forms' : 'lists',
  );
  for (const [label, among, column, aim] of [
    ['The slowest first rows, the first time', lists, 'first', 200],
    ['The slowest first rows, opened again', lists, 'again', 200],
    ['The longest frame while typing', measured, 'frame', 100],
    ['The slowest form, the first time', forms, 'first'],
  ]) {
    if (!among) continue;
    const [{ name, [column]: time }] = among.toSorted(
      (one, other) => (other[column] ?? 0) - (one[column] ?? 0),
    );
    const figure = `${milliseconds(time)} (${name})`;
    if (aim) judge(label, figure, `at most ${aim} ms`, time <= aim);
    else report(label, figure);
  }
}
