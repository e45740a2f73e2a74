import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { By, until } from 'selenium-webdriver';
import sharp from 'sharp';
import { storedCategory } from '../support/admin-page.ts';
import { expect, test } from '../support/browser-test.ts';
import { cornerColours, phonePhoto } from '../support/photos.ts';
import { temporaryFolder } from '../support/stack.ts';
import { hasWebKit, openWebKit } from '../support/webkit.ts';

if (!hasWebKit)
  console.warn('Skipped: the journey in WebKit needs Debian’s webkit2gtk-driver and xvfb.');
test.skip(!hasWebKit);

const patience = 60_000;

test('in WebKit, a photo added offline survives leaving the page and reaches the site', async ({
  stack,
}) => {
  test.slow();
  using folder = temporaryFolder();
  const photo = join(folder.path, 'bench.jpg');
  writeFileSync(photo, await phonePhoto());
  await using webkit = await openWebKit();
  const { browser, signal } = webkit;

  const find = (path) => browser.wait(until.elementLocated(By.xpath(path)), patience);
  const press = async (name) => (await find(`//button[normalize-space()="${name}"]`)).click();
  const type = async (label, text) =>
    (await find(`//input[@id=//label[starts-with(., "${label}")]/@for]`)).sendKeys(text);
  const expectStatus = (text) => find(`//header//output[.="${text}"]`);
  const categories = `${stack.siteUrl}/admin/product-categories`;

  await browser.get(`${stack.siteUrl}/login`);
  await type('Email', stack.adminEmail);
  await type('Password', stack.adminPassword);
  await press('Login');
  await expectStatus('Live');
  await browser.wait(
    () => browser.executeScript('return !!navigator.serviceWorker.controller'),
    patience,
  );

  signal.isCut = true;
  await browser.get(categories);
  await expectStatus('Offline');
  await press('Add New Category');
  await type('Category Name', 'Safari Benches');
  await press('Generate');
  await (await find('//*[@role="dialog"]//input[@type="file"]')).sendKeys(photo);
  await type('Alt Text', 'A bench from an iPad');
  await press('Save');
  const row = '//tr[contains(., "Safari Benches")]//img[@alt="A bench from an iPad"]';
  await find(row);
  await browser.navigate().refresh();
  await find(row);

  // WebKit does not cache a page that was just reloaded, so another is opened. It is left with a
  // transaction open and the push's lock held, as it can be in mid-sync, and it reports whether it
  // went into the cache.
  await browser.get(`${stack.siteUrl}/admin/blogs`);
  await expectStatus('1 change waiting on this device');
  await browser.executeAsyncScript(async (done) => {
    addEventListener('pagehide', ({ persisted }) => sessionStorage.setItem('cached', persisted));
    const [{ name }] = await indexedDB.databases();
    await new Promise(
      (held) => void navigator.locks.request(`${name}/push`, () => new Promise(held)),
    );
    indexedDB.open(name).addEventListener('success', ({ target: { result } }) => {
      const outbox = result.transaction('outbox', 'readwrite').objectStore('outbox');
      const keepBusy = () => outbox.count().addEventListener('success', keepBusy);
      keepBusy();
      done();
    });
  });
  await browser.get(`${stack.siteUrl}/admin-app/icon.svg`);
  await browser.get(categories);
  expect(await browser.executeScript('return sessionStorage.cached')).toBe('true');
  await find(row);
  await browser.executeAsyncScript(async (done) => {
    const [{ name }] = await indexedDB.databases();
    await navigator.locks.request(`${name}/push`, done);
  });
  await browser.navigate().back();
  await browser.navigate().back();
  await expectStatus('1 change waiting on this device');
  expect((await stack.get('/product/safari-benches')).status).toBe(404);

  signal.isCut = false;
  await browser.executeScript(() => dispatchEvent(new Event('online')));
  await expectStatus('Live');

  // Debian's WebKit has no `navigator.storage`.
  await (await find('//header//output/button')).click();
  await find('//*[@role="alert"][contains(., "seven days without a visit")]');

  await browser.get(`${stack.siteUrl}/product/safari-benches`);
  const picture = await find('//img[@alt="A bench from an iPad"]');
  await browser.wait(() => picture.getProperty('naturalWidth'), patience);
  const served = await fetch(await picture.getProperty('currentSrc'));
  expect(await cornerColours(Buffer.from(await served.arrayBuffer()))).toEqual([
    'red',
    'red',
    'blue',
    'blue',
  ]);

  const { category_image_url: url } = await storedCategory(stack, 'Safari Benches');
  const master = await sharp(await (await fetch(url)).arrayBuffer()).metadata();
  expect(master).toMatchObject({ format: 'webp', width: 1080, height: 1440 });
});
