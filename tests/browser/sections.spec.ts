// One journey over every section: change it while offline, sync, and see the result on the site.
import { readFileSync } from 'node:fs';
import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { parsePage } from '../support/crawl.ts';
import { twoTone } from '../support/photos.ts';
import { add } from '../support/stack.ts';

const { button, field, fillIn, openTab, rowOf, status } = admin;
const maintenance = '/building-maintenance-services';

async function offline(page, work) {
  await page.context().setOffline(true);
  await work(page.getByRole('dialog').first());
  await expect(status(page)).toContainText('waiting on this device');
  await page.context().setOffline(false);
  await expect(status(page)).toHaveText('Live');
}

function parent(stack, family, name) {
  const row = { category_name: name, category_slug: name.toLowerCase() };
  return add(stack, `${family}_categories`, row);
}

const details = (tab, family, name, path) => ({
  tab,
  table: `${family}_category_details`,
  prepare: (stack) => parent(stack, family, name),
  add: `Add details for ${name}`,
  changed: 'Description',
  rowName: name,
  also: { 'SEO Title': `${name} for search` },
  path,
  hasPhoto: false,
});
const gallery = (family, name, path) => ({
  tab: 'Product Gallery',
  name: `${name}’ gallery`,
  table: `${family}_gallery`,
  prepare: (stack) => parent(stack, family, name),
  async enter(page) {
    await page.getByLabel('Category').selectOption(name);
    await openTab(page, 'Manage');
  },
  add: 'Add New Photo',
  changed: 'Alt Text',
  also: { Caption: 'As fitted' },
  path,
});

/**
 * `changed` is the field that is typed and then edited, and `also` are filled once. `alsoStored`
 * gives the words that the form keeps in another table than its own.
 */
const sections = [
  {
    tab: 'Home Services',
    table: 'home_services',
    add: 'Add New Service',
    changed: 'Title',
    also: { Description: 'Of oak', Link: '/terms#oak' },
    path: '/',
  },
  {
    tab: 'Home Products',
    table: 'home_products',
    add: 'Add New Product',
    changed: 'Category Name',
    also: { 'URL Slug': 'a-tile' },
    path: '/',
  },
  {
    tab: 'Home Blog Cards',
    table: 'home_blog_cards',
    add: 'Add New Blog Card',
    changed: 'Title',
    also: { Description: 'A card' },
    path: '/',
  },
  {
    tab: 'Product Categories',
    table: 'product_categories',
    add: 'Add New Category',
    changed: 'Category Name',
    also: { 'Product Name': 'Panelled' },
    path: '/products',
  },
  details('Product Details', 'product', 'Chests', '/product/chests'),
  gallery('product', 'Ladders', '/product/ladders'),
  {
    tab: 'Maintenance Categories',
    table: 'maintenance_categories',
    add: 'Add New Category',
    changed: 'Category Name',
    also: { 'Service Name': 'Patching' },
    path: maintenance,
  },
  details('Maintenance Details', 'maintenance', 'Roofs', `${maintenance}/roofs`),
  gallery('maintenance', 'Drains', `${maintenance}/drains`),
  {
    tab: 'About Team',
    table: 'about_team',
    add: 'Add New Team Member',
    changed: 'Name',
    also: { Role: 'Turner', Bio: 'Turns legs' },
    path: '/about',
  },
  {
    tab: 'Blogs',
    table: 'blogs',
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
    table: 'pages',
    add: 'Add New Page',
    changed: 'Headline',
    rowName: 'timber-care',
    also: { 'Page Name': 'timber-care', Text: 'Oil it yearly' },
    alsoStored: { page_content: 'Oil it yearly' },
    path: '/timber-care',
  },
].map((section, index) => ({
  name: section.tab,
  hasPhoto: true,
  // Several sections share a page of the site, so each has words and a photo of its own.
  first: `Zebrano ${index}x`,
  second: `Wenge ${index}x`,
  width: 120 + index,
  ...section,
}));

async function inEachSection(action, work) {
  for (const section of sections)
    await test.step(`${section.name}: ${action}`, () => work(section));
}

async function enter(page, section) {
  await openTab(page, section.tab);
  await section.enter?.(page);
}

async function expectStored(stack, { table, second, alsoStored }, count) {
  for (const [name, words] of Object.entries({ [table]: second, ...alsoStored })) {
    const { data } = await stack.service().from(name).select().throwOnError();
    const rows = data.filter((row) => JSON.stringify(row).includes(words));
    expect.soft(rows, name).toHaveLength(count);
  }
}

test('in every list, a row is added, edited and deleted offline, and the site follows', async ({
  page,
  stack,
}) => {
  test.slow();
  for (const section of sections) await section.prepare?.(stack);
  await admin.signIn(page, stack);

  await offline(page, (dialog) =>
    inEachSection('add and edit', async (section) => {
      const { changed, first, second, also, hasPhoto, width } = section;
      await enter(page, section);
      await button(page, section.add).click();
      await fillIn(dialog, { [changed]: first, ...also });
      if (hasPhoto) await admin.choosePhoto(dialog, await twoTone(width, 90).jpeg().toBuffer());
      await admin.save(dialog);
      await button(page, `Edit ${section.rowName ?? first}`).click();
      await fillIn(dialog, { [changed]: second });
      await admin.save(dialog);
    }),
  );
  await inEachSection('see it published', async (section) => {
    const { first, second, also, hasPhoto, width } = section;
    const html = await stack.html(section.path);
    for (const words of [second, ...Object.values(also)]) expect(html).toContain(words);
    if (hasPhoto) expect(html).toContain(`width="${width}"`);
    expect(html).not.toContain(first);
    await expectStored(stack, section, 1);
  });

  await offline(page, (dialog) =>
    inEachSection('delete', async (section) => {
      const remove = button(page, `Delete ${section.rowName ?? section.second}`);
      await enter(page, section);
      await remove.click();
      await button(dialog, 'Delete').click();
      await expect(remove).toBeHidden();
    }),
  );
  await inEachSection('see it gone', async (section) => {
    expect(await stack.html(section.path)).not.toContain(section.second);
    await expectStored(stack, section, 0);
  });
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
