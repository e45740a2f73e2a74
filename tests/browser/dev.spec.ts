import * as admin from '../support/admin-page.ts';
import { expect, test } from '../support/browser-test.ts';
import { preparedFolder } from '../support/prepared-backend.ts';
import { startStack } from '../support/stack.ts';

test('the development servers run the site and the admin from their sources', async ({ page }) => {
  using data = preparedFolder();
  await using stack = await startStack(data.path, {}, [process.execPath, 'scripts/dev.ts']);
  for (const path of ['/', '/admin/login']) {
    const connected = page.waitForEvent('console', (message) =>
      message.text().includes('connected'),
    );
    await page.goto(stack.siteUrl + path);
    await connected;
  }
  await admin.enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await admin.addCategory(page, 'From source');
  await expect.poll(() => stack.html('/product/from-source')).toContain('From source</h1>');
  await page.close();
});
