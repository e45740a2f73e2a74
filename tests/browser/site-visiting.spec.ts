import { expectAccessible, expectNoSidewaysScroll } from '../support/accessibility.ts';
import { button, fillIn } from '../support/admin-page.ts';
import { expect, test } from '../support/browser-test.ts';
import { enquiry, storedEnquiries } from '../support/enquiries.ts';

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const phone = { width: 390, height: 844 };
const desktop = { width: 1440, height: 900 };

/** Runs in the page. A card's link covers its card, and one in running text is exempt. */
function smallTargets() {
  return [...document.querySelectorAll('a:not(:is(.card, .signposts, .prose) a), button, summary')]
    .filter(
      ({ offsetWidth, offsetHeight }) => offsetWidth && Math.min(offsetWidth, offsetHeight) < 44,
    )
    .map(({ outerHTML }) => outerHTML);
}

test.use({ viewport: desktop });

for (const viewport of [phone, desktop]) {
  test(`no kind of page has an accessibility fault or scrolls sideways at ${viewport.width} px`, async ({
    page,
    sample,
  }) => {
    await page.setViewportSize(viewport);
    const [post] = /\/blog\/[\w-]+/.exec(await sample.html('/blog'));
    const [service] = /\/building-maintenance-services\/[\w-]+/.exec(
      await sample.html('/sitemap.xml'),
    );
    const fixed = [
      '',
      'products',
      'about',
      'contact',
      'blog',
      'privacy',
      'nowhere',
      'building-maintenance-services',
      'wooden-pallets-bahrain-saudi-arabia',
    ];
    for (const path of [...fixed.map((name) => `/${name}`), '/product/wardrobes', service, post]) {
      await page.goto(sample.siteUrl + path);
      await expectAccessible(page, path);
      await expectNoSidewaysScroll(page, path);
      if (viewport === phone) expect.soft(await page.evaluate(smallTargets), path).toEqual([]);
    }
  });
}

test('the dropdown works by keyboard and by mouse', async ({ page, sample }) => {
  await page.goto(sample.siteUrl);
  const header = page.getByRole('banner');
  const opener = button(header, 'Pallets and Packaging');
  const [first, second] = [link(header, 'Wooden Pallets'), link(header, 'Custom Packaging')];

  await opener.focus();
  for (const key of ['Enter', 'Space']) {
    await page.keyboard.press(key);
    await expect(first).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(first).toBeHidden();
  }
  for (const [key, focused] of [
    ['ArrowDown', first],
    ['ArrowDown', second],
    ['ArrowDown', first],
    ['ArrowUp', second],
    ['Escape', opener],
  ]) {
    await page.keyboard.press(key);
    await expect(focused).toBeFocused();
  }

  await page.keyboard.press('Enter');
  await page.getByRole('heading', { level: 1 }).click();
  await expect(first).toBeHidden();
  await opener.hover();
  await expect(first).toBeVisible();
  await opener.click();
  await second.click();
  await expect(page).toHaveURL(/custom-wooden-packaging/);
});

test('the header turns solid past 50 px', async ({ page, sample }) => {
  await page.goto(sample.siteUrl);
  for (const [top, colour] of [
    [51, 'rgb(253, 251, 246)'],
    [50, 'rgba(0, 0, 0, 0)'],
  ]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    await expect(page.getByRole('banner')).toHaveCSS('background-color', colour);
  }
});

test('the lightbox works by keyboard, locks the page, and gives the focus back', async ({
  page,
  sample,
}) => {
  await page.goto(`${sample.siteUrl}/product/wardrobes`);
  const pictures = page.locator('.gallery').getByRole('link');
  const lightbox = page.getByRole('dialog', { name: 'Enlarged picture' });
  await pictures.first().press('Enter');
  await expect(page.locator('html')).toHaveCSS('overflow', 'hidden');
  await expectAccessible(page, 'the lightbox');
  for (const [key, place] of [
    ['ArrowLeft', '3 / 3'],
    ['ArrowRight', '1 / 3'],
    ['ArrowLeft', '3 / 3'],
  ]) {
    await page.keyboard.press(key);
    await expect(lightbox).toContainText(place);
  }
  await page.keyboard.press('Escape');
  await expect(pictures.last()).toBeFocused();
  await expect(page.locator('html')).toHaveCSS('overflow', 'visible');

  for (const close of [() => page.mouse.click(5, 5), () => button(lightbox, 'Close').click()]) {
    await pictures.first().click();
    await button(lightbox, 'Next picture').click();
    await expect(lightbox).toContainText('2 / 3');
    await close();
    await expect(lightbox).toBeHidden();
  }

  await pictures.last().dblclick();
  await page.reload();
  await expect(lightbox).toContainText('3 / 3');
  await page.goBack();
  await expect(lightbox).toBeHidden();
  await page.goForward();
  await button(lightbox, 'Close').dblclick();
  await expect(lightbox).toBeHidden();
  // Nothing is left in the history for Back to step through.
  await page.goBack();
  await expect(page).not.toHaveURL(/wardrobes/);
});

test('on a phone a page’s photos come first and swipe, and each is fetched once', async ({
  page,
  sample,
}) => {
  await page.setViewportSize(phone);
  for (const path of ['/product/wardrobes', '/interior-fitouts-bahrain']) {
    await page.goto(sample.siteUrl + path);
    const slides = page.locator('.strip').getByRole('link');
    const [first, heading] = [slides.first(), page.getByRole('heading', { level: 1 })];
    expect((await first.boundingBox()).y).toBeLessThan((await heading.boundingBox()).y);
    await expect(slides.nth(1)).toBeInViewport({ ratio: 0.05 });
    await expect(slides.last()).not.toBeInViewport();
    await first.focus();
    for (const slide of (await slides.all()).slice(1)) {
      await page.keyboard.press('Tab');
      await expect(slide).toBeInViewport({ ratio: 0.99 });
    }
    const count = await slides.count();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText(`${count} / ${count}`);
    await page
      .getByRole('dialog')
      .getByRole('img')
      .evaluate((image) => image.decode());
    const files = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const names = new Set(files.filter((file) => file.includes('/pictures/')));
    const pictures = [...names].map((file) => file.replace(/-\d+\.\w+$/, ''));
    expect(pictures, path).toEqual([...new Set(pictures)]);
  }
  // A picture beside the text is the same slide as its place in the strip.
  await page.keyboard.press('Escape');
  await page.locator('.split .gallery a').first().press('Enter');
  await expect(page.getByRole('dialog')).toContainText('2 / 4');
  await page.keyboard.press('Escape');
  await expect(page.locator('.split .gallery a').first()).toBeFocused();
  await link(page, 'Quote').click();
  await expect(page).toHaveURL(/fitouts-bahrain#enquiry$/);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a tap opens and closes the dropdown', async ({ page, sample }) => {
    await page.goto(sample.siteUrl);
    const opener = button(page, 'Pallets and Packaging');
    for (const expanded of ['true', 'false']) {
      await opener.tap();
      await expect(opener).toHaveAttribute('aria-expanded', expanded);
    }
  });

  test('the drawer lists the products, and a swipe turns the lightbox', async ({
    page,
    context,
    sample,
  }) => {
    await page.setViewportSize(phone);
    await page.goto(sample.siteUrl);
    await button(page, 'Open menu').tap();
    const drawer = page.getByRole('dialog', { name: 'Menu' });
    await drawer.getByText('Product Designs').tap();
    await expect(drawer.getByRole('group').first().getByRole('link')).toHaveCount(7);
    await link(drawer, 'Dining Tables and Chairs').tap();
    await expect(page).toHaveURL(/dining-table-with-chairs$/);

    await page.locator('.gallery a').first().tap();
    const devtools = await context.newCDPSession(page);
    for (const [type, x] of [['touchStart', 300], ['touchMove', 200], ['touchEnd']]) {
      await devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: x ? [{ x, y: 400 }] : [],
      });
    }
    await expect(page.getByRole('dialog')).toContainText('2 / 3');
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('both menus open, a picture enlarges, and the filter box is not offered', async ({
    page,
    sample,
  }) => {
    await page.goto(`${sample.siteUrl}/products`);
    await expect(page.getByRole('searchbox')).toBeHidden();
    await button(page, 'Pallets and Packaging').focus();
    await expect(link(page.getByRole('banner'), 'Wooden Pallets')).toBeVisible();

    await page.setViewportSize(phone);
    await button(page, 'Open menu').click();
    await page.getByRole('dialog').getByText('Product Designs').click();
    await link(page.getByRole('dialog'), 'Wardrobes').click();
    await page.locator('.gallery a').first().click();
    await expect(page).toHaveURL(/\/pictures\//);
  });
});

test('the filter box narrows the products by name and by keyword', async ({ page, sample }) => {
  await page.goto(`${sample.siteUrl}/products`);
  const names = page.locator('.cards').getByRole('heading');
  const box = page.getByRole('searchbox', { name: 'Find a product' });
  await box.fill('DOORS western');
  await expect(names).toHaveText(['Western Doors']);
  await box.fill('herringbone');
  await expect(names).toHaveText(['Parquet Flooring']);
  await box.fill('(canoe');
  await expect(page.getByText('Nothing here matches')).toBeVisible();
  await box.clear();
  await expect(names).toHaveCount(20);
});

test('the map is fetched only once it is scrolled to', async ({ browser, sample }) => {
  await using context = await browser.newContext({ viewport: phone });
  const page = await context.newPage();
  const asked = [];
  await context.route(/^https:/, (route) => {
    asked.push(route.request().url());
    return route.fulfill({ contentType: 'text/html', body: 'A map' });
  });
  await page.goto(`${sample.siteUrl}/contact`, { waitUntil: 'networkidle' });
  expect(asked).toEqual([]);
  await page.locator('.map').scrollIntoViewIfNeeded();
  await expect(page.frameLocator('iframe[title="Find Us"]').getByText('A map')).toBeVisible();
  expect(asked).toEqual([expect.stringContaining('https://www.google.com/maps')]);
});

test('the fire doors page announces its way to the form, and the form’s own button scrolls to it', async ({
  page,
  sample,
}) => {
  await page.goto(`${sample.siteUrl}/fire-rated-doors`);
  await link(page, 'Request a Quote').first().click();
  await expect(page.getByRole('status')).toHaveText(
    'Redirecting to contact page for quote request',
  );
  await page.locator('.map').evaluate((map) => map.remove());
  await link(page, 'Request a Custom Quote').click();
  await expect(page.getByLabel('Name')).toBeInViewport();
});

test('a picture that fails shows the placeholder', async ({ page, sample }) => {
  await page.route('**/pictures/**', (route) => route.abort());
  await page.goto(`${sample.siteUrl}/product/wardrobes`);
  await expect(page.locator('.frame').first()).toHaveCSS('background-image', /svg/);
});

test('the 404 page forwards a spelling that a host missed, what brought the visit is kept, and Go Back goes back', async ({
  page,
  sample,
}) => {
  // Our server knows every spelling. A static host answers these with its 404 page.
  const body = await sample.html('/nowhere');
  await page.route(/\/[A-Z][\w-]+\/?(\?utm_campaign=.*)?$/, (route) =>
    route.fulfill({ status: 404, contentType: 'text/html', body }),
  );
  await page.goto(`${sample.siteUrl}/Fire-Rated-Doors/?utm_campaign=Eid%26#b`, {
    waitUntil: 'commit',
    referer: 'http://www.example.org/private',
  });
  await expect(page).toHaveURL(/\/fire-rated-doors-bahrain\?utm_campaign=Eid%26#b$/);
  const chats = () =>
    page
      .locator('a[href*="wa.me"][href*="?text="]')
      .evaluateAll((links) => links.map(({ href }) => new URL(href).searchParams.get('text')));
  await page.locator('.language-switch:visible').first().click();
  await expect
    .poll(chats)
    .toEqual([expect.stringMatching(/\/ar\/fire-rated-doors-bahrain\nالحملة: Eid&$/)]);
  // Nor can that host match a query, and it may have no room for a folder's rule.
  const json = { '/?p=7': '/old/oak', '/old/*': '/terms', '/product/*': '/terms' };
  await page.route('**/redirects.json', (route) => route.fulfill({ json }));
  await page.goto(`${sample.siteUrl}/?p=7&a=1`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(`${sample.siteUrl}/terms?a=1`);
  await page.goto(`${sample.siteUrl}/product/Wardrobes`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(/\/product\/wardrobes$/);
  await page.unroute('**/redirects.json');
  await page.goto(`${sample.siteUrl}/product/canoes`);
  await link(page, 'Go Back').click();
  await expect(page).toHaveURL(/\/product\/wardrobes$/);

  const chat = expect.stringMatching(/Wardrobes\n.*\/product\/wardrobes\nCampaign: Eid&$/);
  await expect.poll(chats).toEqual([chat, chat]);
  await page.goto(`${sample.siteUrl}/interior-fitouts-bahrain`);
  await expect(page.locator('form.enquiry')).toContainText('Photos that do not fit');
  const typed = enquiry();
  await fillIn(page, {
    Name: typed.name,
    Email: typed.email,
    Phone: typed.phone,
    Message: typed.message,
  });
  await button(page, 'Send Message').click();
  await expect(page.getByText('Thank you. Your reference')).toBeVisible();
  const [{ id, origin }] = await storedEnquiries(sample.service(), typed);
  await sample.service().from('contact_form_submissions').delete().eq('id', id).throwOnError();
  expect(origin).toEqual({
    landing_page: '/fire-rated-doors-bahrain',
    referrer_host: 'example.org',
    utm_campaign: 'Eid&',
  });
  expect(await page.context().cookies()).toEqual([]);
});

test('the old page builder’s addresses are kept from search engines', async ({ page, sample }) => {
  await page.goto(`${sample.siteUrl}/?elementor_library=default-kit`);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${sample.siteUrl}/`);
});
