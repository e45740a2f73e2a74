// Search at ten times the usual content. It is all drafts, so that nothing has to be published.
import * as admin from '../support/admin-page.ts';
import { enquiry } from '../support/enquiries.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { add, startStack, temporaryFolder } from '../support/stack.ts';
import { openTablet } from '../support/tablet.ts';
import { paragraphs, words } from '../support/words.ts';
import * as content from './content.ts';
import { inTurn, many, milliseconds, spread } from './figures.ts';

/** Common words, typos, half a word, a phone number, Arabic, and words that nothing has. */
const queries = [
  'the oak door',
  'wadrrobe of walnt',
  'shado',
  '+973 3900 1234',
  'الخشب',
  'zzyzx quartz',
];

async function fill(stack) {
  const addAll = async (table, rows) => {
    while (rows.length > 0) await add(stack, table, rows.splice(0, 250));
  };
  const jpeg = await twoTone(120, 90).jpeg().toBuffer();
  const image_url = await uploadPicture(stack.service(), 'product-gallery', jpeg);
  const categories = await add(
    stack,
    'product_categories',
    many(200, (index) => ({ category_name: `${words(2)} ${index}`, is_draft: true })),
  );
  const parts = (count, values) =>
    categories.flatMap(({ id }) => many(count, (at) => ({ category_id: id, ...values(at) })));
  await addAll(
    'product_category_details',
    parts(1, () => ({ description: paragraphs(2) })),
  );
  await addAll(
    'product_gallery',
    parts(25, (position) => ({ image_url, position, alt_text: words(6), caption: words(8) })),
  );
  await addAll(
    'blogs',
    content.posts(1000, () => ({ title: words(6), body_content: paragraphs(11), is_draft: true })),
  );
  await addAll(
    'contact_form_submissions',
    many(2000, (at) =>
      enquiry({ name: words(2), phone: `${39_000_000 + at}`, message: words(40) }),
    ),
  );
}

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

export async function searching(report) {
  const step = (name) => console.error(`Searching: ${name}...`);
  using folder = temporaryFolder();
  await using stack = await startStack(`${folder.path}/data`);
  step('making the content');
  await fill(stack);
  step('pulling it');
  await using tablet = await openTablet(`${folder.path}/profile`);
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
  for (const [label, name] of [
    ['A keystroke, to its results', 'keys'],
    ['A keystroke while the index is built', 'early'],
    ['Opening and typing “pallet”, to the first result', 'first'],
    ['The same, to the whole index', 'whole'],
    ['The longest frame meanwhile', 'frame'],
  ])
    report(
      label,
      spread(
        runs.flatMap((run) => run[name]),
        milliseconds,
      ),
    );
}
