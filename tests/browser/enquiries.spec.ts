import { quoteHref } from '@joinery/shared/site/pages/page';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import sharp from 'sharp';
import { expectAccessible } from '../support/accessibility.ts';
import * as admin from '../support/admin-page.ts';
import { expect, test, testInInstalledApp } from '../support/browser-test.ts';
import { enquiry, pdf, storedEnquiries } from '../support/enquiries.ts';
import { twoTone } from '../support/photos.ts';
import { add } from '../support/stack.ts';

const { button, field, fillIn, status } = admin;
const table = 'contact_form_submissions';
const toasts = (page) => page.locator('.toasts');
const attach = (page, name, buffer) =>
  page.getByLabel('Photos or drawings').setInputFiles({ name, mimeType: 'image/jpeg', buffer });
const type = (page, { name, email, phone, message }) =>
  fillIn(page, { Name: name, Email: email, Phone: phone, Message: message });

const product = (page) => page.getByLabel('Product or service');
const quoteLink = (page) => page.locator('a[href^="/contact?"]:visible').first();

test.afterEach(async ({ stack }) => {
  for (const name of [table, 'contact_info'])
    await stack.service().from(name).delete().not('id', 'is', null);
});

test('a quote request goes from a product to the owner, who works on it offline and then erases it', async ({
  page,
  context,
  stack,
}) => {
  await add(stack, 'product_categories', {
    category_name: 'Sideboards',
    category_slug: 'sideboards',
  });
  await expect.poll(async () => (await stack.get('/product/sideboards')).status).toBe(200);
  await page.goto(`${stack.siteUrl}/product/sideboards`);
  await page.getByRole('main').getByRole('link', { name: 'Request a Quote' }).click();
  await expect(field(page, 'Subject')).toHaveValue('Quote request: Sideboards');
  await expect(field(page, 'Quantity')).toBeHidden();
  const typed = enquiry({ name: 'سالم <b>', phone: '٣٩٠٠٠٠٠٠' });
  await type(page, typed);
  await attach(page, 'room.jpg', await twoTone(90, 60).jpeg().toBuffer());
  await attach(page, 'plan.pdf', pdf());
  await button(page, 'Send Message').dblclick();
  await expect(toasts(page)).toContainText('Message Sent Successfully!');
  const rows = await storedEnquiries(stack.service(), typed);
  expect(rows).toMatchObject([{ product: 'Sideboards', source_page: '/product/sideboards' }]);
  const [{ reference }] = rows;
  await expect(page.getByText(`Your reference is ${reference}`)).toBeVisible();
  await expect(field(page, 'Message')).toBeEmpty();
  expect(await (await fetch(`${stack.apiUrl}/mailbox`)).text()).toContain(
    `We have your message (${reference})`,
  );

  await page.addInitScript(() => (navigator.setAppBadge = async (count) => (window.badge = count)));
  const fileKept = page.waitForResponse(/enquiries\/.*\/1/);
  await admin.signIn(page, stack);
  await fileKept;
  await expect.poll(() => page.evaluate(() => window.badge)).toBe(1);
  await context.setOffline(true);
  await page.getByRole('link', { name: 'Enquiries 1 unread' }).click();
  await page.getByRole('button', { name: typed.name }).click();
  const dialog = page.getByRole('dialog', { name: `Enquiry ${reference}` });
  await admin.expectShown(dialog.locator('img'));
  const tablet = page.viewportSize();
  await page.setViewportSize({ width: 1180, height: 600 });
  await expect(button(dialog, 'Save')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(tablet);
  const hrefOf = (name) => dialog.getByRole('link', { name, exact: true }).getAttribute('href');
  expect(await Promise.all(['Call', 'WhatsApp', 'Email'].map(hrefOf))).toEqual([
    'tel:+97339000000',
    expect.stringContaining('https://wa.me/97339000000?'),
    expect.stringContaining('mailto:sam@example.com?subject=Re'),
  ]);
  await dialog.getByLabel('Status').selectOption('Quoted');
  await field(dialog, 'New note').fill('In walnut');
  await dialog.locator('input[type=file][multiple]').setInputFiles({
    name: 'wall.jpg',
    mimeType: 'image/jpeg',
    buffer: await twoTone(90, 60).jpeg().toBuffer(),
  });
  await admin.save(dialog);
  await page.getByRole('button', { name: typed.name }).click();
  await admin.expectShown(dialog.getByRole('list', { name: 'Dated notes' }).locator('img'));
  await button(dialog, 'Cancel').click();
  await expect.poll(() => page.evaluate(() => window.badge)).toBe(0);
  await context.setOffline(false);
  await expect(status(page)).toHaveText('Live');
  expect(await storedEnquiries(stack.service(), typed)).toMatchObject([
    { status: 'quoted', is_read: true },
  ]);
  const notes = await stack.service().from('enquiry_notes').select().order('body');
  expect(notes.data).toMatchObject([
    { body: 'In walnut' },
    { file_key: expect.stringContaining(`${rows[0].id}/`) },
  ]);

  await page.getByRole('button', { name: typed.name }).click();
  await button(dialog, 'Delete').click();
  await button(page.getByRole('dialog', { name: 'Delete enquiry' }), 'Delete').click();
  await expect(page.getByText('No enquiries yet')).toBeVisible();
  await expect
    .poll(async () => (await stack.service().storage.from('enquiries').list(rows[0].id)).data)
    .toEqual([]);
});

test('typing survives a refusal, a lost reply and a reload, and makes one enquiry', async ({
  page,
  stack,
}) => {
  const contacts = { phone: '+973 1700 0111', email: 'office@joinery.test' };
  await stack.service().from('contact_info').upsert(contacts).throwOnError();
  await expect.poll(() => stack.html('/contact')).toContain(contacts.email);
  await page.goto(`${stack.siteUrl}/wooden-pallets-bahrain-saudi-arabia`);
  await page.getByRole('link', { name: 'Request for Quote' }).first().click();
  const typed = enquiry();
  await type(page, typed);
  await fillIn(page, { Quantity: '400', 'Delivery city': 'Dammam' });
  await page.locator('form').getByRole('link', { name: 'Privacy Policy' }).click();
  await page.waitForURL('**/privacy');
  await quoteLink(page).click();
  await attach(page, 'notes.jpg', Buffer.from('oak'));
  await button(page, 'Send Message').click();
  await expect(page.getByLabel('Photos or drawings')).toHaveAccessibleDescription(
    /“notes.jpg” is not a photo or a PDF/,
  );
  await button(page, 'Remove notes.jpg').click();
  await attach(page, 'plan.pdf', pdf());

  async function loseReply(route) {
    await route.fetch();
    await expect(button(page, 'Sending...')).toBeDisabled();
    await route.abort();
  }
  await page.route(/send-contact-email/, loseReply, { times: 1 });
  await button(page, 'Send Message').click();
  await expect(toasts(page)).toContainText(
    'Submission Error There was a problem sending your message. Please try again.',
  );
  const queryOf = async (name) =>
    new URL(await page.getByRole('link', { name }).getAttribute('href')).searchParams;
  expect((await queryOf('Send by WhatsApp')).get('text')).toContain(
    `Message: ${typed.message}\nQuantity: 400`,
  );
  expect((await queryOf('Send by email')).get('body')).toContain(typed.message);
  await page.reload();
  await expect(page.getByText('Please attach again: plan.pdf')).toBeVisible();
  await button(page, 'Send Message').click();
  await expect(toasts(page)).toContainText('Message Sent Successfully!');
  expect(await storedEnquiries(stack.service(), typed)).toMatchObject([
    { product: 'Wooden Pallets', details: { quantity: '400', delivery_city: 'Dammam' } },
  ]);

  await type(page, enquiry());
  await field(page, 'Subject').fill('Autofilled');
  await page.locator('[name=website]').evaluate((input) => (input.value = 'example.com'));
  await button(page, 'Send Message').click();
  await expect(toasts(page)).toContainText('Message Saved');
  await expect(field(page, 'Message')).toBeEmpty();
});

test('on a phone, the product can be changed, a mistake is shown at its field, and large photos are sent', async ({
  page,
  stack,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(`${stack.siteUrl}/contact?product=Wardrobes&from=/product/wardrobes`);
  const typed = enquiry({ email: '\u200fsam@example.com', phone: '39' });
  await type(page, typed);
  await page.goto(`${stack.siteUrl}/contact`);
  await expect(product(page)).toHaveValue('Wardrobes');
  await product(page).selectOption('Wooden Pallets');
  await field(page, 'Quantity').fill('400');
  await page.goto(`${stack.siteUrl}/contact?product=Doors&from=/product/doors`);
  await expect(field(page, 'Quantity')).toBeHidden();
  await product(page).selectOption('');
  await page.reload();
  await expect(field(page, 'Subject')).toHaveValue('Quote request');

  await button(page, 'Send Message').click();
  await expect(page.getByText('A phone number needs at least 6 digits.')).toBeInViewport();
  await field(page, 'Phone').fill('3912\u200e 3456');
  for (const width of [2000, 2004, 2008]) {
    const photo = await twoTone(width, width * 0.75)
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    await attach(page, `${width}.jpg`, Buffer.concat([photo], 3_800_000));
  }
  await button(page, 'Send Message').click();
  await expect(page.getByText('Thank you. Your reference')).toBeInViewport();
  const [row] = await storedEnquiries(stack.service(), typed);
  expect(row).toMatchObject({
    email: 'sam@example.com',
    phone: '3912 3456',
    product: null,
    source_page: null,
  });
  const { data } = await stack.service().storage.from('enquiries').download(`${row.id}/2`);
  const { width, height } = await sharp(await data.arrayBuffer()).metadata();
  expect(height / width).toBeCloseTo(4 / 3);
});

test('a trade page takes its own enquiries, and the contact page says which project is asked about', async ({
  page,
  stack,
}) => {
  const path = '/interior-fitouts-bahrain';
  const form = page.locator('form.enquiry');
  // The script adds this sentence, so it has loaded.
  const enhanced = () => expect(form).toContainText('Photos that do not fit');
  const link = quoteHref({ path: '/projects/majlis', subject: 'Doors', about: 'A Majlis' });
  const script = Promise.withResolvers();
  await page.route('**/assets/**/*.js', (route) => script.promise.then(() => route.continue()));
  await page.goto(stack.siteUrl + link, { waitUntil: 'commit' });
  await expect(form).toHaveCSS('display', 'grid');
  const drop = () =>
    form.evaluate(({ elements }) => elements.product.offsetTop - elements.phone.offsetTop);
  await page.evaluate(() =>
    document.fonts.load('1em ' + getComputedStyle(document.body).fontFamily),
  );
  const before = await drop();
  script.resolve();
  await expect(form).toContainText('You are asking about “A Majlis”.');
  expect(await drop()).toBe(before);
  await product(page).selectOption('Wooden Pallets');
  const first = enquiry();
  await type(page, first);
  await button(page, 'Send Message').click();
  await expect(form).toContainText('Thank you.');
  await expect(form.getByText('You are asking about')).toBeHidden();
  expect(await storedEnquiries(stack.service(), first)).toMatchObject([
    {
      subject: 'Quote request: A Majlis',
      product: 'Wooden Pallets',
      source_page: '/projects/majlis',
      details: { about: 'A Majlis' },
    },
  ]);

  await page.goto('about:blank');
  await page.goto(stack.siteUrl + link);
  await button(page, 'Not about this').click();
  await expect(field(page, 'Subject')).toHaveValue('Quote request: Doors');
  await field(page, 'Name').fill('Begun elsewhere');

  await page.goto(stack.siteUrl + path);
  await expect(field(form, 'Name')).toHaveValue('Begun elsewhere');
  // The second enquiry shows that clearing the form keeps what the page fills in.
  for (const Size of ['٨٠ m²', '90 m²']) {
    const typed = enquiry();
    await type(form, typed);
    await fillIn(form, { Size, City: 'Riffa' });
    if (Size !== '90 m²') await page.reload();
    await enhanced();
    await attach(page, 'plan.pdf', pdf());
    await button(page, 'Send Message').click();
    await expect(field(form, 'Message')).toBeEmpty();
    expect(await storedEnquiries(stack.service(), typed)).toMatchObject([
      {
        subject: 'Quote request: Interior Fit-Outs',
        product: 'Interior Fit-Outs',
        source_page: path,
        details: { size: Size, delivery_city: 'Riffa' },
        attachments: [{ name: 'plan.pdf' }],
      },
    ]);
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a trade page’s own form is sent', async ({ page, stack }) => {
    const path = '/wooden-pallets-bahrain-saudi-arabia';
    await page.goto(stack.siteUrl + path);
    const typed = enquiry();
    await type(page, typed);
    await fillIn(page, { Quantity: '400' });
    await button(page, 'Send Message').click();
    await page.waitForURL(/contact\/sent/);
    expect(await storedEnquiries(stack.service(), typed)).toMatchObject([
      { product: 'Wooden Pallets', source_page: path, details: { quantity: '400' } },
    ]);
  });

  test('the form asks about fire doors, and ends on a page of the site', async ({
    page,
    stack,
  }) => {
    const heading = page.getByRole('heading', { level: 1 });
    await page.goto(`${stack.siteUrl}/contact/sent`);
    await expect(heading).toHaveAccessibleName('Write to Us');
    await expect(page.getByText('received your message')).toBeHidden();
    await page.goto(`${stack.siteUrl}/contact`);
    await product(page).selectOption('Wooden Pallets');
    await expect(field(page, 'Quantity')).toBeVisible();

    await page.goto(`${stack.siteUrl}/fire-rated-doors-bahrain`);
    await page.getByRole('main').getByRole('link', { name: 'Request a Quote' }).first().click();
    const typed = enquiry();
    await type(page, typed);
    await fillIn(page, { Subject: 'Stairwell', 'Number of doors': '12' });
    await page.getByLabel('Fire rating').selectOption('60 minutes');
    await attach(page, 'huge.pdf', pdf(25 * 2 ** 20));
    await button(page, 'Send Message').click();
    await expect(page.getByText('no more than 10 MB in all')).toBeVisible();
    await page.goBack();
    await page.getByLabel('Photos or drawings').setInputFiles([]);
    await button(page, 'Send Message').click();
    await expect(heading).toHaveAccessibleName('Message Sent Successfully!');
    expect(await storedEnquiries(stack.service(), typed)).toMatchObject([
      {
        reference: new URL(page.url()).searchParams.get('reference'),
        source_page: '/fire-rated-doors-bahrain',
        details: { fire_rating: '60 minutes', door_count: '12' },
      },
    ]);
  });
});

testInInstalledApp(
  'enquiries are filtered, counted, mailed again, and exported as text',
  async ({ page, stack }) => {
    await add(stack, table, [
      enquiry({
        name: '=HYPERLINK("a")',
        subject: 'Two\nlines',
        message: '@sum\n1',
        phone: '0096650',
        product: 'Doors',
      }),
      enquiry({
        name: 'أحمد',
        status: 'won',
        product: 'Doors',
        source_page: '/projects/majlis',
        details: { about: 'A Majlis' },
        company_mail: 'failed',
        visitor_mail: 'sent',
      }),
      enquiry({ name: 'A robot', status: 'spam' }),
    ]);
    await admin.signIn(page, stack);
    await page.getByRole('link', { name: 'Enquiries 2 unread' }).click();
    const items = page.getByRole('list', { name: 'Enquiries', exact: true }).getByRole('button');
    await expect(items).toHaveCount(2);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Export CSV').click(),
    ]);
    const csv = readFileSync(await download.path(), 'utf8');
    expect(csv.charAt(0)).toBe('\uFEFF');
    const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
    expect(
      data.toSorted((first, second) => first.Status.localeCompare(second.Status)),
    ).toMatchObject([
      { Name: `'=HYPERLINK("a")`, Subject: 'Two\nlines', Message: `'@sum\n1`, Phone: `'0096650` },
      { Name: 'أحمد', Status: 'Won', 'Asked about': 'A Majlis' },
    ]);

    await page.getByLabel('Show').selectOption('Spam');
    await expect(items).toHaveText([/A robot/]);
    await page.getByLabel('Show').selectOption('Everything');
    await page.getByRole('searchbox').fill('احمد majlis');
    await expect(items).toHaveCount(1);
    await items.click();
    await expect(page.getByText('Not sent: the email to you.')).toBeVisible();
    await expect(page.getByRole('link', { name: '/projects/majlis' })).toHaveAttribute(
      'href',
      `${stack.siteUrl}/projects/majlis`,
    );
    await expectAccessible(page, 'an enquiry');
    await button(page, 'Send again').click();
    await expect(page.getByText('Not sent:')).toBeHidden();
  },
);
