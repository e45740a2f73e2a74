import { expectAccessible, expectNoSidewaysScroll } from '../support/accessibility.ts';
import { expect, test } from '../support/browser-test.ts';
import { expectWithinBudgets } from '../support/budgets.ts';
import { crawl } from '../support/crawl.ts';

const inEdition = /^\/ar(\/|\?|#|$)/;
const spoken =
  /^(alt|aria-label|label|placeholder|title|data-(?!words|url|index|map|row|trade|outcome|keywords|fixed).*)$/;

/** All that a page shows or reads out, and the words that it holds for its scripts. */
function wordsOf(page) {
  return page
    .all('title, body *:not(script, .language-switch)')
    .flatMap((element) => [
      ...[...element.childNodes].filter(({ nodeType }) => nodeType === 3).map(({ data }) => data),
      ...[...element.attributes].filter(({ name }) => spoken.test(name)).map(({ value }) => value),
      ...(element.getAttribute('data-words')?.match(/(?<=:")[^"]+/g) ?? []),
    ]);
}

/** Addresses, placeholders and abbreviations such as MDF are not English words. */
const hasEnglish = (text) => /[a-z]{3}/.test(text.replace(/\S+@\S+|https?:\S+|\{\w+\}/g, ''));

test('the Arabic sample has no English, and only its switch leaves the edition', async ({
  sample,
}) => {
  const { pages: all, files } = await crawl(sample);
  // The customer's page speaks both languages, and has no switch.
  const pages = all.filter(({ path }) => !path.endsWith('/quotation'));
  const arabic = pages.filter(({ path }) => inEdition.test(path));
  expect(arabic).toHaveLength(pages.length / 2);
  expect.soft([...new Set(arabic.flatMap(wordsOf).filter(hasEnglish))]).toEqual([]);

  const faults = arabic.flatMap(({ path, html, values }) => {
    const leaving = [...values('a:not(.language-switch)', 'href'), ...values('form', 'action')]
      .map((href) => new URL(href, sample.siteUrl + path))
      .filter(({ origin }) => origin === sample.siteUrl)
      .map(({ pathname }) => pathname)
      .filter((to) => !inEdition.test(to) && !files.has(to) && !to.startsWith('/functions/'));
    const twin = path.replace(/^\/ar\/?/, '/').replace(/^\/contact\/.+/, '$&#outcome');
    const english = /\/(404|500)$/.test(path) ? '/' : twin;
    const switches = values('.language-switch', 'href').join();
    return [
      ...leaving.map((to) => `${path} links to ${to}`),
      ...(html.includes('<html lang="ar" dir="rtl"') ? [] : [`${path} is not marked as Arabic`]),
      ...(switches === `${english},${english}` ? [] : [`${path} switches to ${switches}`]),
    ];
  });
  expect(faults).toEqual([]);
});

test('each kind of Arabic page is accessible, fits a phone and keeps to the budgets', async ({
  page,
  sample,
}) => {
  const { pages, read } = await crawl(sample);
  const firstIn = (folder) => pages.find(({ path }) => folder.test(path)).path;
  await page.setViewportSize({ width: 390, height: 844 });
  for (const path of ['/ar', '/ar/contact']) {
    const fonts = await expectWithinBudgets(page, sample.siteUrl + path, read);
    expect(fonts.filter((font) => font.includes('arabic'))).toHaveLength(2);
  }

  const fixed = 'products about contact blog projects privacy search nowhere'.split(' ');
  for (const path of [
    '/ar',
    ...fixed.map((name) => `/ar/${name}`),
    '/ar/building-maintenance-services',
    '/ar/fire-rated-doors-bahrain',
    '/ar/product/wardrobes',
    firstIn(/^\/ar\/building-maintenance-services\/./),
    firstIn(/^\/ar\/blog\/[^/]+$/),
    firstIn(/^\/ar\/projects\/[^/]+$/),
  ]) {
    await page.goto(sample.siteUrl + path);
    await expectAccessible(page, path);
    await expectNoSidewaysScroll(page, path);
  }
});

test('after the switch, the lightbox turns round and the form speaks Arabic', async ({
  page,
  sample,
}) => {
  await page.goto(`${sample.siteUrl}/product/wardrobes`);
  await page.getByRole('link', { name: 'العربية' }).click();
  await page.waitForURL('**/ar/product/wardrobes');
  await page.setViewportSize({ width: 1180, height: 820 });
  const header = page.getByRole('banner');
  await expect(header.getByRole('navigation')).toBeVisible();
  await expectNoSidewaysScroll(page, 'The Arabic menu on a tablet');
  await expect(header.getByRole('link', { name: 'بحث' })).toHaveCount(1);
  await page.locator('.gallery a').first().click();
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.lightbox')).toContainText('2 / 3');

  await page.goto(`${sample.siteUrl}/ar/contact`);
  // Scrolling to the form's button can bring the map into view, which would ask a third party.
  await page.locator('[data-map]').evaluate((map) => map.remove());
  const form = page.locator('form.enquiry[data-product]');
  await expect(form.locator('[name=language]')).toHaveValue('ar');
  await form.locator('[type=submit]').click();
  await expect(form.locator('#name-fault')).toHaveText(/^[\p{Script=Arabic}\P{L}]+$/u);

  await form.locator('[name=product]').selectOption('Wardrobes');
  await form.locator('[name=phone]').fill('+973 3333 1234');
  const whatsApp = new URL(await form.locator('.other-ways a').first().getAttribute('href'));
  expect(whatsApp.searchParams.get('text')).toContain(
    '\u2066+973 3333 1234\u2069\nالمنتج أو الخدمة: خزائن الملابس',
  );
});
