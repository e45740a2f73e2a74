import * as admin from '../support/admin-page.ts';
import { expect, testInInstalledApp as test } from '../support/browser-test.ts';
import { parsePage } from '../support/crawl.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { add } from '../support/stack.ts';

const { button, field, fillIn, openTab, status } = admin;

function paste(editor, html) {
  return editor.evaluate((element, markup) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', markup);
    clipboardData.setData('text/plain', 'words');
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, html);
}

async function sourceOf(dialog, label) {
  await button(dialog, 'Source').last().click();
  const source = await field(dialog, label).inputValue();
  await field(dialog, label).clear();
  await button(dialog, 'Visual editor').click();
  return source;
}

test('rows are reordered by keyboard, mouse and touch, and can be searched', async ({
  page,
  context,
  stack,
}) => {
  await add(
    stack,
    'about_team',
    ['Ash', 'Birch', 'Cédre'].map((name, position) => ({ name, position })),
  );
  await admin.signIn(page, stack);
  await openTab(page, 'About Team');
  const names = page.locator('tbody [data-role=title]');
  const centreOf = async (name) => {
    await button(page, `Move ${name}`).hover();
    const { x, y, width, height } = await button(page, `Move ${name}`).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  await button(page, 'Move Ash').press('Space');
  await expect(page.getByText('At position 1 of 3')).toBeAttached();
  // dnd-kit starts to listen for keys in a timer of its own, and timers run in order.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await page.keyboard.press('ArrowDown');
  await expect(page.getByText('At position 2 of 3')).toBeAttached();
  await page.keyboard.press('Space');
  await expect(names).toHaveText(['Birch', 'Ash', 'Cédre']);

  const [top, bottom] = [await centreOf('Birch'), await centreOf('Cédre')];
  await page.mouse.down();
  await page.mouse.move(top.x, top.y, { steps: 5 });
  await expect(page.getByText('At position 1 of 3')).toBeAttached();
  await page.mouse.up();
  await expect(names).toHaveText(['Cédre', 'Birch', 'Ash']);

  await centreOf('Cédre');
  const devtools = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', top);
  await touch('touchMove', { ...top, y: top.y + 20 });
  await expect(page.getByText('At position 1 of 3')).toBeAttached();
  await touch('touchMove', bottom);
  await expect(page.getByText('At position 3 of 3')).toBeAttached();
  await touch('touchEnd');
  await expect(names).toHaveText(['Birch', 'Ash', 'Cédre']);
  await expect
    .poll(async () => parsePage(await stack.html('/about')).texts('.team h3'))
    .toEqual(['Birch', 'Ash', 'Cédre']);

  await page.getByRole('searchbox').fill('CED');
  await expect(names).toHaveText(['Cédre']);
  // A row can be moved past rows that are not shown.
  await button(page, 'Move Cédre').press('Enter');
  await page.getByLabel('Place in the list').fill('2');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Move Cédre')).toBeFocused();
  await page.getByRole('searchbox').clear();
  await expect(names).toHaveText(['Birch', 'Cédre', 'Ash']);
  await button(page, 'Move Ash').tap();
  await button(page, 'To the top').tap();
  await expect(names).toHaveText(['Ash', 'Birch', 'Cédre']);
  await expect(admin.status(page)).toHaveText('Live');
  await stack.service().from('about_team').delete().not('id', 'is', null);
});

test('pastes from Word and Google Docs become real lists, and are not all bold', async ({
  page,
  stack,
}) => {
  await admin.signIn(page, stack);
  await openTab(page, 'Blogs');
  await button(page, 'Add New Blog Post').click();
  const dialog = page.getByRole('dialog');
  const item = (level, bullet, words) =>
    `<p class=MsoListParagraph style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>${bullet}<span>&nbsp;</span></span></span><![endif]>${words}<o:p></o:p></p>`;

  await paste(
    field(dialog, 'Body Content'),
    `<p class=MsoNormal>Cut:</p>${item(1, '1.', 'Legs')}${item(2, 'o', 'Front')}${item(1, '2.', 'Top')}`,
  );
  expect(await sourceOf(dialog, 'Body Content')).toBe(
    '<p>Cut:</p><ol><li><p>Legs</p><ul><li><p>Front</p></li></ul></li><li><p>Top</p></li></ol>',
  );
  await paste(
    field(dialog, 'Body Content'),
    '<b style="font-weight:normal" id="docs-internal-guid-1"><p><span style="font-weight:400;color:red">Oak </span><span style="font-weight:700">only</span></p><ul><li><p>Legs</p></li><ul><li><p>Front</p></li></ul></ul></b>',
  );
  expect(await sourceOf(dialog, 'Body Content')).toBe(
    '<p>Oak <strong>only</strong></p><ul><li><p>Legs</p><ul><li><p>Front</p></li></ul></li></ul>',
  );
});

/** Runs in the page. The Latin letters, digits and signs of an element, as they stand from the left. */
function fromLeftToRight(element) {
  const signs = [];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const { 0: sign, index } of texts.currentNode.data.matchAll(/[!-~]/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + 1);
      signs.push([range.getBoundingClientRect().x, sign]);
    }
  }
  return signs
    .toSorted(([one], [other]) => one - other)
    .map(([, sign]) => sign)
    .join('');
}

test('figures among Arabic words are in order, in the editor and on the site', async ({
  page,
  stack,
}) => {
  const expectInOrder = async (text) =>
    expect(await text.locator('li').evaluate(fromLeftToRight)).toBe('12m2+97317000111MDF');
  await admin.signIn(page, stack);
  await openTab(page, 'Blogs');
  await button(page, 'Add New Blog Post').click();
  const dialog = page.getByRole('dialog');
  await fillIn(dialog, { Title: 'In Arabic', 'Web address (slug)': 'in-arabic' });
  await paste(
    field(dialog, 'Body Content'),
    '<ul><li>MDF اتصل +973 1700 0111 مساحة 12 m<sup>2</sup></li></ul>',
  );
  await expectInOrder(field(dialog, 'Body Content'));
  await admin.save(dialog);
  await expect(status(page)).toHaveText('Live');
  const visitor = await page.context().newPage();
  await visitor.goto(new URL('/blog/in-arabic', page.url()).href);
  await expectInOrder(visitor.locator('.prose'));
  await visitor.close();
});

test('rich text keeps a table and other stored markup, and takes a link and a picture offline', async ({
  page,
  context,
  stack,
}) => {
  const content = '<dl><dt>Oak</dt><dd>Hard</dd></dl><video src="oak.mp4"></video>';
  await add(stack, 'blogs', {
    title: 'Timbers',
    slug: 'timbers',
    date: '2026-03-09',
    content,
    body_content:
      '<p>Sizes</p><table><thead><tr><th scope="col">Board</th></tr></thead><tr><td>18 mm</td></tr></table>',
  });
  await admin.signIn(page, stack);
  await context.setOffline(true);
  await openTab(page, 'Blogs');
  await expect(admin.rowOf(page, 'Timbers')).toContainText('Mar 9, 2026');
  await button(page, 'Edit Timbers').click();
  const dialog = page.getByRole('dialog', { name: 'Edit Blog Post' });
  await expect(field(dialog, 'Short Content')).toHaveValue(content);

  await field(dialog, 'Body Content')
    .getByText('Sizes')
    .dblclick({ position: { x: 8, y: 8 } });
  await button(dialog, 'Link').click();
  await page.getByLabel('Enter URL').press('Escape');
  await expect(page.getByLabel('Enter URL')).toBeHidden();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await button(dialog, 'Link').click();
  await page.getByLabel('Enter URL').fill('osmo.com/teak');
  await page.keyboard.press('Enter');
  await field(dialog, 'Body Content').getByText('18 mm').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(dialog, 'Add a picture').click(),
  ]);
  await chooser.setFiles({
    name: 'a.jpg',
    mimeType: 'image/jpeg',
    buffer: await twoTone(90, 60).jpeg().toBuffer(),
  });
  await field(dialog, 'Description of this picture').fill('Two boards');
  await page.keyboard.press('Enter');
  await expect(field(dialog, 'Body Content')).toBeFocused();
  await field(dialog, 'Title').press('Enter');
  await field(dialog, 'Alt Text').press('Enter');
  await admin.expectShown(dialog.getByRole('img', { name: 'Two boards' }));
  await button(dialog, 'Remove picture').click();
  await button(page.getByRole('alert'), 'Undo').click();
  await expect(field(dialog, 'Description of this picture')).toHaveValue('Two boards');
  await admin.save(dialog);
  await context.setOffline(false);
  await expect(status(page)).toHaveText('Live');

  const post = parsePage(await stack.html('/blog/timbers'));
  expect(post.texts('.prose :is(dt, thead [scope], td, a[href="https://osmo.com/teak"])')).toEqual([
    'Oak',
    'Sizes',
    'Board',
    '18 mm',
  ]);
  expect(post.values('.prose img[width="90"]', 'alt')).toEqual(['Two boards']);
});

test('a photo is reused with a focal point, and the search preview says which text wins', async ({
  page,
  stack,
}) => {
  const url = await uploadPicture(
    stack.service(),
    'blogs',
    await twoTone(400, 100).jpeg().toBuffer(),
  );
  const [{ id }] = await add(stack, 'product_categories', {
    category_name: 'Screens',
    category_slug: 'screens',
    seo_title: 'From the category',
  });
  await add(stack, 'product_category_details', { category_id: id, seo_title: 'From the details' });
  await add(stack, 'maintenance_categories', {
    category_name: 'Lender',
    category_image_url: url,
    alt_text: 'A wide board',
  });
  await admin.signIn(page, stack);
  await openTab(page, 'Product Categories');
  await button(page, 'Edit Screens').click();
  const dialog = page.getByRole('dialog', { name: 'Edit Category' });
  await expect(dialog.getByRole('figure')).toContainText('From the details');
  await expect(dialog.getByRole('figure')).toContainText(
    '16 of 60 characters, from its details, which overrides this form',
  );

  await button(dialog, 'Choose an existing photo').click();
  await button(page, 'A wide board').click();
  await button(dialog, 'Set focal point').click();
  await dialog.getByRole('slider', { name: 'From the left' }).press('End');
  await admin.save(dialog);
  await expect
    .poll(() => stack.html('/product/screens'))
    .toMatch(/alt="A wide board" style="object-position:100% 50%"/);
  expect(await stack.html('/product/screens')).toContain('-card-100-50.jpg');
});

test('picking a post fills a card, and a card written by an older site can be edited', async ({
  page,
  stack,
}) => {
  await add(stack, 'blogs', { title: 'Veneers', slug: 'veneers', excerpt: 'Crown or quarter' });
  await add(stack, 'home_blog_cards', { title: 'Older', excerpt: 'Old words' });
  await admin.signIn(page, stack);
  await openTab(page, 'Home Blog Cards');
  const dialog = page.getByRole('dialog');
  await button(page, 'Add New Blog Card').click();
  await fillIn(dialog, { Title: 'Typed first' });
  await dialog.getByLabel('Post', { exact: true }).selectOption('Veneers');
  await expect(field(dialog, 'Title')).toHaveValue('Typed first');
  await expect(field(dialog, 'Description')).toHaveValue('Crown or quarter');
  await admin.save(dialog);
  await button(page, 'Edit Older').click();
  await expect(field(dialog, 'Description')).toHaveValue('Old words');
  await fillIn(dialog, { Description: '' });
  await admin.save(dialog);

  await stack.service().from('blogs').update({ slug: 'veneer-cuts' }).eq('slug', 'veneers');
  await expect
    .poll(() => stack.html('/'))
    .toMatch(/^(?![^]*Old words)[^]*href="\/blog\/veneer-cuts"/);
});

test('a single form keeps hours it has no field for, and reopens my side of a conflict', async ({
  page,
  context,
  stack,
}) => {
  const contact = () => stack.service().from('contact_info');
  await contact().delete().not('id', 'is', null);
  const [{ id }] = await add(stack, 'contact_info', {
    business_hours_json: { monday: '08:00-16:00', note: 'Shut at Eid' },
  });
  await admin.signIn(page, stack);
  await context.setOffline(true);
  await openTab(page, 'Contact Info');
  await fillIn(page, { Address: 'Mine' });
  await page.getByLabel('Monday closes').fill('15:00');
  await button(page, 'Save Contact Information').click();
  await contact().update({ address: 'Theirs' }).eq('id', id);
  await context.setOffline(false);

  await expect(field(page, 'Address')).toHaveValue('Theirs');
  await button(page, '1 change needs attention').click();
  await button(page.getByRole('article'), 'Edit').click();
  await expect(field(page, 'Address')).toHaveValue('Mine');
  await button(page, 'Save Contact Information').click();
  await expect(status(page)).toHaveText('Live');
  expect((await contact().delete().eq('id', id).select()).data).toMatchObject([
    { address: 'Mine', business_hours_json: { monday: '08:00-15:00', note: 'Shut at Eid' } },
  ]);
});
