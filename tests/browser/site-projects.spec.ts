import { expectAccessible } from '../support/accessibility.ts';
import { button, fillIn } from '../support/admin-page.ts';
import { expect, test } from '../support/browser-test.ts';
import { enquiry, storedEnquiries } from '../support/enquiries.ts';
import { add, isPublished } from '../support/stack.ts';

const trade = 'fire-rated-doors-bahrain';

test.afterEach(async ({ stack }) => {
  for (const table of ['projects', 'contact_form_submissions'])
    await stack.service().from(table).delete().not('id', 'is', null).throwOnError();
});

test('a visitor filters the projects and asks for one like it, with and without JavaScript', async ({
  browser,
  page: scripted,
  stack,
}) => {
  const id = crypto.randomUUID();
  await add(stack, 'projects', { id, title: 'Stair & hall doors', slug: 'stair-doors' });
  await add(stack, 'projects', { title: 'A bench', slug: 'a-bench' });
  await add(stack, 'project_subjects', { project_id: id, trade });
  await expect.poll(() => isPublished(stack), { timeout: 60_000 }).toBe(true);
  await using plain = await browser.newContext({
    javaScriptEnabled: false,
    reducedMotion: 'reduce',
  });

  for (const page of [scripted, await plain.newPage()]) {
    const main = page.getByRole('main');
    await page.goto(`${stack.siteUrl}/projects`);
    await expect(main.getByRole('link', { name: 'A bench', exact: true })).toBeVisible();
    await main.getByRole('link', { name: 'Fire-Rated Doors 1' }).click();
    await expect(main.getByRole('link', { name: 'A bench' })).toHaveCount(0);
    // One asks from the card, and the other from the project's own page.
    if (page === scripted) await expectAccessible(page);
    else await main.getByRole('link', { name: 'Stair & hall doors', exact: true }).click();
    await main.getByRole('link', { name: 'Ask for something like this' }).first().click();

    const typed = enquiry();
    const { name, email, phone, message } = typed;
    await fillIn(page, { Name: name, Email: email, Phone: phone, Message: message });
    await fillIn(page, { Subject: 'Doors', 'Number of doors': '4' });
    await button(page, 'Send Message').click();
    await expect
      .poll(() => storedEnquiries(stack.service(), typed))
      .toMatchObject([
        {
          product: 'Fire-Rated Doors',
          source_page: '/projects/stair-doors',
          details: { about: 'Stair & hall doors', door_count: '4' },
        },
      ]);
  }
  const missing = await stack.get('/projects/never-made');
  expect([missing.status, await missing.text()]).toEqual([
    404,
    expect.stringContaining('Project Not Found'),
  ]);
});
