// One journey for each kind of section: change it while offline, sync, and see the result on the
// site. `tests/admin/lists.ts` goes through every list.
import { readFileSync } from 'node:fs';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { parsePage } from '../support/crawl.ts';
import { twoTone } from '../support/photos.ts';
import { add } from '../support/stack.ts';

const { button, field, fillIn, openTab, rowOf, status } = admin;

async function offline(page, work) {
  await page.context().setOffline(true);
  await work(page.getByRole('dialog').first());
  await expect(status(page)).toContainText('waiting on this device');
  await page.context().setOffline(false);
  await expect(status(page)).toHaveText('Live');
}

test('Product Details: a description is added, edited and deleted', async ({ page, stack }) => {
  await add(stack, 'product_categories', { category_name: 'Chests', category_slug: 'chests' });
  await admin.signIn(page, stack);
  await offline(page, async (dialog) => {
    await openTab(page, 'Product Details');
    for (const [opener, Description] of [
      ['Add details for Chests', 'In zebrano'],
      ['Edit Chests', 'In wenge'],
    ]) {
      await button(page, opener).click();
      await fillIn(dialog, { Description });
      await admin.save(dialog);
    }
  });
  const description = async () => parsePage(await stack.html('/product/chests')).texts('.prose');
  expect(await description()).toEqual(['In wenge']);

  await offline(page, async (dialog) => {
    await button(page, 'Delete Chests').click();
    await button(dialog, 'Delete').click();
  });
  expect(await description()).toEqual([]);
});

test('Contact Info: fields, weekly hours and JSON', async ({ page, stack }) => {
  await admin.signIn(page, stack);
  const save = button(page, 'Save Contact Information');
  await offline(page, async () => {
    await openTab(page, 'Contact Info');
    await fillIn(page, {
      Address: 'Unit 4\nSitra',
      'Phone Number': '3900 0000',
      'Email Address': 'workshop',
      'Map Embed URL': '<iframe src="https://www.google.com/maps/embed?pb=oak"></iframe>',
    });
    await page.getByRole('switch', { name: 'Friday' }).press('Space');
    await page.getByLabel('Monday closes').fill('13:15');
    await page.getByRole('switch', { name: 'Edit as JSON' }).press('Space');
    const json = await field(page, 'Business Hours JSON').inputValue();
    await field(page, 'Business Hours JSON').fill('{oak');
    await save.click();
    await expect(page.getByText('Invalid email format')).toBeVisible();
    await expect(
      page.getByText('Invalid JSON in business hours. Please check the format.'),
    ).toBeVisible();

    await page.reload();
    await expect(field(page, 'Business Hours JSON')).toHaveValue('{oak');
    await fillIn(page, { 'Email Address': 'workshop@example.com', 'Business Hours JSON': json });
    await save.click();
    await expect(page.getByLabel('Monday closes')).toHaveValue('13:15');
  });
  const contact = parsePage(await stack.html('/contact'));
  expect(contact.texts('.panel dd').slice(0, 5)).toEqual([
    '08:30-13:15',
    '08:30-17:30',
    '08:30-17:30',
    '08:30-17:30',
    'Closed',
  ]);
  expect(contact.values('.panel a', 'href')).toEqual([
    'tel:+97339000000',
    'mailto:workshop@example.com',
  ]);
  expect(contact.values('.map', 'data-map')).toEqual(['https://www.google.com/maps/embed?pb=oak']);
});

test('Site Settings: the name, logo, phones and links', async ({ page, stack }) => {
  await admin.signIn(page, stack);
  const values = {
    'Company Name': 'Al Noor and Sons Woodworks',
    Tagline: 'Cut once',
    'First Phone': '1700 0001',
    'Second Phone': '1700 0002',
    'WhatsApp Number': '17000003',
    Instagram: 'https://example.com/oak',
  };
  await offline(page, async () => {
    await openTab(page, 'Site Settings');
    await fillIn(page, values);
    await admin.choosePhoto(page.getByRole('main'), await twoTone(150, 40).png().toBuffer());
    const toast = await page.getByRole('alert').filter({ hasText: 'Image uploaded' }).boundingBox();
    const links = await admin.navigation(page).boundingBox();
    expect(toast.y + toast.height).toBeLessThanOrEqual(links.y);
    await button(page, 'Save Site Settings').click();
  });
  const html = await stack.html('/terms');
  for (const words of [...Object.values(values), 'width="150"']) expect(html).toContain(words);

  const visitor = await page.context().newPage();
  await visitor.goto(`${stack.siteUrl}/terms`);
  for (const width of [320, 768, 1152, 1344, 1920]) {
    await visitor.setViewportSize({ width, height: 800 });
    const fit = await visitor.locator('.header-bar').evaluate((bar) => ({
      overflow: [bar, ...bar.querySelectorAll('.brand, .brand *')].some(
        (part) => part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1,
      ),
      isLow: bar.clientHeight <= 76,
    }));
    expect(fit, `at ${width} px`).toEqual({ overflow: false, isLow: true });
  }
});

test('Pages: the three presets appear, and a fixed page’s hero, copy and FAQ are edited', async ({
  page,
  stack,
}) => {
  await admin.signIn(page, stack);
  await openTab(page, 'Pages');
  await expect(rowOf(page, 'SEO data present')).toHaveCount(3);
  await expect(rowOf(page, 'wooden-pallets')).toContainText(
    'Wooden Pallets for Bahrain and Saudi Arabia · 1200...',
  );
  await offline(page, async (dialog) => {
    await button(page, 'Edit fire-rated-doors-bahrain').click();
    await expect(dialog).toHaveAccessibleName('Edit fire-rated-doors-bahrain');
    await expect(field(dialog, 'Page Name')).not.toBeEditable();
    await dialog.getByText('Questions and answers (FAQ)').click();
    await field(dialog, 'Answer 2').fill('Typed, removed and brought back.');
    await button(dialog, 'Remove question 2').click();
    await button(page.getByRole('alert'), 'Undo').click();
    await expect(field(dialog, 'Answer 2')).toHaveValue('Typed, removed and brought back.');
    await expect(button(page.getByRole('alert'), 'Undo')).toBeHidden();
    await button(dialog, 'Remove question 1').click();
    // The offer to undo would cover the next button for ten seconds.
    await button(page.getByRole('alert'), 'Dismiss').click();
    await button(dialog, 'Add a question').click();
    await fillIn(dialog, {
      Headline: 'Doors that hold',
      Subheadline: '',
      'Fire Ratings': '45 minutes: For trials',
      'Question 3': 'In teak?',
      'Answer 3': 'Faced in it.',
    });
    await admin.save(dialog);
  });
  const doors = parsePage(await stack.html('/fire-rated-doors-bahrain'));
  expect(doors.texts('h1, .lede, .figures li')).toEqual([
    'Doors that hold',
    '45 minutes For trials',
  ]);
  expect(doors.texts('.questions summary')).toEqual([
    expect.stringContaining('paperwork'),
    expect.anything(),
    'In teak?',
  ]);
  const stored = await stack
    .service()
    .from('page_content')
    .select('section_identifier')
    .like('page_slug', 'fire%');
  expect(stored.data).toEqual([{ section_identifier: 'ratings' }]);
});

test('Sitemap: what is generated offline is what the site then publishes', async ({
  page,
  stack,
}) => {
  await admin.signIn(page, stack);
  let downloaded;
  await offline(page, async () => {
    await admin.addCategory(page, 'Mapped');
    await openTab(page, 'Sitemap');
    await button(page, 'Generate Sitemap').click();
    await expect(page.getByText(`${stack.siteUrl}/product/mapped`)).toBeVisible();
    [downloaded] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download Sitemap').click(),
    ]);
  });
  const undated = (xml) => xml.replace(/<lastmod>.*?<\/lastmod>/g, '');
  const published = await stack.html('/sitemap.xml');
  expect(downloaded.suggestedFilename()).toBe('sitemap.xml');
  expect(undated(readFileSync(await downloaded.path(), 'utf8'))).toBe(undated(published));
  await expect(page.getByText(`Total URLs: ${published.match(/<url>/g).length}`)).toBeVisible();
});
