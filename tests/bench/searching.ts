// Search at ten times the usual content.
import * as admin from '../support/admin-page.ts';
import { openTablet } from '../support/tablet.ts';
import { inTurn, milliseconds, spread } from './figures.ts';

/** Common words, typos, half a word, a phone number, Arabic, and words that nothing has. */
const queries = [
  'the oak door',
  'wadrrobe of walnt',
  'shado',
  '+973 3900 1234',
  'الخشب',
  'zzyzx quartz',
];

/** Runs in the page. Each time is from a key going down until the frame after it has been drawn. */
function watchKeys() {
  window.keyTimes = [];
  addEventListener('keydown', ({ timeStamp }) => {
    requestAnimationFrame(() => setTimeout(() => keyTimes.push(performance.now() - timeStamp)));
  });
}

/** Runs in the page, from before Search opens until its index is whole. */
function watchOpening() {
  const started = performance.now();
  const times = { first: undefined, frame: 0 };
  let last = started;
  window.opening = new Promise((resolve) => {
    requestAnimationFrame(function look() {
      const now = performance.now();
      times.frame = Math.max(times.frame, now - last);
      last = now;
      if (document.querySelector('[role=option] mark')) times.first ??= now - started;
      const status = document.querySelector('[role=dialog] [role=status]')?.textContent ?? '';
      if (status.includes('result')) resolve({ ...times, whole: now - started });
      else requestAnimationFrame(look);
    });
  });
}

/** Playwright sends no key event for a letter that a US keyboard lacks. */
async function type({ page, devtools }, text) {
  for (const key of text) {
    const count = await page.evaluate(() => keyTimes.length);
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key });
    await page.waitForFunction((before) => keyTimes.length > before, count);
  }
}

export async function searching({ filledStack, large, isQuick, step, report, judge }) {
  if (isQuick) return report('Search with its whole index', 'is left out of the quick form');
  await using stack = await filledStack(large);
  step('pulling the content');
  await using tablet = await openTablet(`${stack.scratch}/profile`);
  const { page } = tablet;
  await page.goto(`${stack.siteUrl}/login`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await admin.untilLive(page);
  await tablet.goOffline();

  const runs = await inTurn(7, async (run) => {
    step(`run ${run + 1} of 7`);
    await page.goto(`${stack.siteUrl}/admin/redirects`);
    await admin.button(page, 'Add New Redirect').waitFor();
    await page.evaluate(watchOpening);
    await page.keyboard.press('Control+k');
    await page.evaluate(watchKeys);
    await type(tablet, 'pallet');
    const opening = await page.evaluate(() => window.opening);
    const early = await page.evaluate(() => keyTimes.splice(0));
    for (const query of queries) {
      await page.getByRole('combobox').selectText();
      await type(tablet, query);
    }
    const keys = await page.evaluate(() => keyTimes);
    await page.goBack();
    return { ...opening, early, keys };
  });
  for (const [label, name, aim] of [
    ['A keystroke, to its results', 'keys', 100],
    ['A keystroke while the index is built', 'early', 100],
    ['Opening and typing “pallet”, to the first result', 'first'],
    ['The same, to the whole index', 'whole'],
    ['The longest frame meanwhile', 'frame'],
  ]) {
    const times = runs.flatMap((run) => run[name]);
    const figure = spread(times, milliseconds);
    if (aim) judge(label, figure, `at most ${aim} ms`, Math.max(...times) <= aim);
    else report(label, figure);
  }
}
