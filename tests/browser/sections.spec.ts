// One journey over every section: change it while offline, sync, and see the result on the site.
import { readFileSync } from 'node:fs';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { parsePage } from '../support/crawl.ts';
import { twoTone } from '../support/photos.ts';

const { button, field, fillIn, openTab, rowOf, status } = admin;
const maintenance = '/building-maintenance-services';

async function offline(page, work) {
  await page.context().setOffline(true);
  await work(page.getByRole('dialog').first());
  await expect(status(page)).toContainText('waiting on this device');
  await page.context().setOffline(false);
  await expect(status(page)).toHaveText('Live');
}

async function parent(stack, table, name) {
  const slug = name.toLowerCase();
  await stack
    .service()
    .from(table)
    .insert({ category_name: name, category_slug: slug })
    .throwOnError();
}

const details = (tab, table, name, path) => ({
  tab,
  prepare: (stack) => parent(stack, table, name),
  add: `Add details for ${name}`,
  changed: 'Description',
  rowName: name,
  also: { 'SEO Title': `${name} for search` },
  path,
  hasPhoto: false,
});
const gallery = (table, name, path) => ({
  tab: 'Product Gallery',
  name: `${name}’ gallery`,
  prepare: (stack) => parent(stack, table, name),
  async enter(page) {
    await page.getByLabel('Category').selectOption(name);
    await openTab(page, 'Manage');
  },
  add: 'Add New Photo',
  changed: 'Alt Text',
  also: { Caption: 'As fitted' },
  path,
});

/** `changed` is the field that is typed and then edited; `also` are filled once. */
const sections = [
  {
    tab: 'Home Services',
    add: 'Add New Service',
    changed: 'Title',
    also: { Description: 'Of oak', Link: '/terms#oak' },
    path: '/',
  },
  {
    tab: 'Home Products',
    add: 'Add New Product',
    changed: 'Category Name',
    also: { 'URL Slug': 'a-tile' },
    path: '/',
  },
  {
    tab: 'Home Blog Cards',
    add: 'Add New Blog Card',
    changed: 'Title',
    also: { Description: 'A card' },
    path: '/',
  },
  {
    tab: 'Product Categories',
    add: 'Add New Category',
    changed: 'Category Name',
    also: { 'Product Name': 'Panelled' },
    path: '/products',
  },
  details('Product Details', 'product_categories', 'Chests', '/product/chests'),
  gallery('product_categories', 'Ladders', '/product/ladders'),
  {
    tab: 'Maintenance Categories',
    add: 'Add New Category',
    changed: 'Category Name',
    also: { 'Service Name': 'Patching' },
    path: maintenance,
  },
  details('Maintenance Details', 'maintenance_categories', 'Roofs', `${maintenance}/roofs`),
  gallery('maintenance_categories', 'Drains', `${maintenance}/drains`),
  {
    tab: 'About Team',
    add: 'Add New Team Member',
    changed: 'Name',
    also: { Role: 'Turner', Bio: 'Turns legs' },
    path: '/about',
  },
  {
    tab: 'Blogs',
    add: 'Add New Blog Post',
    changed: 'Title',
    also: {
      Slug: 'a-post',
      Author: 'Sam Example',
      Excerpt: 'In short',
      'Short Content': 'First this',
      'Body Content': 'Then that',
      'SEO Keywords': 'teak',
    },
    path: '/blog/a-post',
  },
  {
    tab: 'Pages',
    add: 'Add New Page',
    changed: 'Headline',
    rowName: 'timber-care',
    also: { 'Page Name': 'timber-care', Text: 'Oil it yearly' },
    path: '/timber-care',
  },
];

for (const section of sections) {
  const { tab, name = tab, changed, also, path, hasPhoto = true } = section;
  test(`${name}: add, edit and delete offline, then see it on the site`, async ({
    page,
    stack,
  }) => {
    const [first, second] = ['Zebrano', 'Wenge'].map(
      (timber) => `${timber} ${sections.indexOf(section)}x`,
    );
    await section.prepare?.(stack);
    await admin.signIn(page, stack);
    await offline(page, async (dialog) => {
      await openTab(page, tab);
      await section.enter?.(page);
      await button(page, section.add).click();
      await fillIn(dialog, { [changed]: first, ...also });
      if (hasPhoto) await admin.choosePhoto(dialog, await twoTone(120, 90).jpeg().toBuffer());
      await admin.save(dialog);
      await button(page, `Edit ${section.rowName ?? first}`).click();
      await fillIn(dialog, { [changed]: second });
      await admin.save(dialog);
    });
    const html = await stack.html(path);
    for (const words of [second, ...Object.values(also), ...(hasPhoto ? ['width="120"'] : [])])
      expect(html).toContain(words);
    expect(html).not.toContain(first);

    await offline(page, async (dialog) => {
      await button(page, `Delete ${section.rowName ?? second}`).click();
      await button(dialog, 'Delete').click();
    });
    expect(await stack.html(path)).not.toContain(second);
    expect(
      (await stack.service().from('page_content').select().eq('page_slug', path.slice(1))).data,
    ).toEqual([]);
  });
}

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
    'Company Name': 'Sample Woodworks',
    Tagline: 'Cut once',
    'First Phone': '1700 0001',
    'Second Phone': '1700 0002',
    'WhatsApp Number': '17000003',
    Instagram: 'https://example.com/oak',
  };
  await offline(page, async () => {
    await openTab(page, 'Site Settings');
    await fillIn(page, values);
    await admin.choosePhoto(page.getByRole('main'), await twoTone(77, 40).png().toBuffer());
    await button(page, 'Save Site Settings').click();
  });
  const html = await stack.html('/terms');
  for (const words of [...Object.values(values), 'width="77"']) expect(html).toContain(words);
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
    await field(dialog, 'Answer 2').fill('Typed, removed and brought back.');
    await button(dialog, 'Remove question 2').click();
    await button(page.getByRole('alert'), 'Undo').click();
    await expect(field(dialog, 'Answer 2')).toHaveValue('Typed, removed and brought back.');
    await button(dialog, 'Remove question 1').click();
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
