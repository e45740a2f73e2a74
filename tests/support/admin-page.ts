// What a person does in the admin, found by role and name.
import { expect } from '@playwright/test';
import { resumeApp } from './open-app.ts';
import { setRole } from './roles.ts';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (scope, name) => scope.getByRole('textbox', { name, exact: true });
export const status = (page) => page.getByRole('banner').getByRole('status');
export const rowOf = (page, name) => page.getByRole('row').filter({ hasText: name });

export const untilLive = (page) => page.locator('output [data-tone=live]').waitFor({ timeout: 0 });

export async function enterCredentials(page, email, password) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Login').click();
}

export async function signIn(page, stack) {
  if (!(await resumeApp(page))) await page.goto(`${stack.siteUrl}/login`);
  const isLoggedIn = await page.evaluate(() => 'admin-identity' in localStorage);
  if (!isLoggedIn) await enterCredentials(page, stack.adminEmail, stack.adminPassword);
  await expect(status(page)).toHaveText('Live');
  await page.waitForFunction(() => !navigator.serviceWorker || navigator.serviceWorker.controller);
}

/**
 * For a new profile that will load no screen offline. Without a service worker, as over plain HTTP,
 * the browser does not fetch and compile the whole app.
 */
export function skipInstalling(page) {
  return page.addInitScript(() => delete Navigator.prototype.serviceWorker);
}

/** Makes the app pull now, and not at its next poll, as returning to its tab does. */
export function pullNow(page) {
  return page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

/** Gives the logged-in account a role, until the result is disposed of. It needs a connection. */
export async function becomeRole(page, stack, role) {
  const identity = () => page.evaluate(() => JSON.parse(localStorage.getItem('admin-identity')));
  const { userId } = await identity();
  async function become(wanted) {
    await setRole(stack.service(), userId, wanted);
    await pullNow(page);
    await expect.poll(identity).toMatchObject({ role: wanted });
  }
  await become(role);
  return { [Symbol.asyncDispose]: () => become('owner') };
}

export const navigation = (page) => page.getByRole('navigation', { name: 'Sections' });

/** Opens a section from the sidebar, or on a phone from the bottom bar and its lists. */
export async function openTab(page, name) {
  const link = (scope, words = name) =>
    scope.getByRole('link', { name: new RegExp(`^${words}( \\d+\\+? unread)?$`) });
  const bar = navigation(page);
  if (page.viewportSize().width >= 704) return link(bar).click();

  await link(bar, 'More').waitFor();
  const inBar = link(bar);
  if (await inBar.isVisible()) return inBar.click();
  const listed = link(page.getByRole('main'));
  for (const list of ['Website', 'Customers', 'More']) {
    await link(bar, list).click();
    await page.getByRole('heading', { name: list, level: 2 }).waitFor();
    if (await listed.isVisible()) break;
  }
  await listed.click();
}

export async function fillIn(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function openNewCategory(page, name) {
  await openTab(page, 'Product Categories');
  await button(page, 'Add New Category').click();
  const dialog = page.getByRole('dialog', { name: 'Add New Category' });
  await field(dialog, 'Category Name').fill(name);
  return dialog;
}

export function choosePhoto(dialog, buffer, name = 'photo.jpg', mimeType = 'image/jpeg') {
  return dialog
    .locator('input[type=file]:visible')
    .first()
    .setInputFiles({ name, mimeType, buffer });
}

export async function save(dialog) {
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
}

/** A form's draft is written a moment after the change, and a test can reload faster than that. */
export async function expectKeptInDraft(page, values) {
  const kept = () =>
    page.evaluate(async () => {
      const resultOf = (request) =>
        new Promise((resolve) =>
          request.addEventListener('success', () => resolve(request.result)),
        );
      const [{ name }] = await indexedDB.databases();
      const database = await resultOf(indexedDB.open(name));
      const drafts = await resultOf(database.transaction('drafts').objectStore('drafts').getAll());
      database.close();
      return drafts.map((draft) => draft.values);
    });
  await expect.poll(kept).toContainEqual(expect.objectContaining(values));
}

export async function addCategory(page, name) {
  await save(await openNewCategory(page, name));
}

export async function expectShown(image) {
  await expect.poll(() => image.evaluate((element) => element.naturalWidth)).toBeGreaterThan(0);
}

export async function storedCategory(stack, name) {
  const query = stack.service().from('product_categories').select().eq('category_name', name);
  return (await query.maybeSingle().throwOnError()).data;
}

/** Adds copies of one photo to a product's gallery, through Bulk Upload. */
export async function uploadToGallery(page, category, copies, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Add photos').click(),
  ]);
  await chooser.setFiles(
    Array.from({ length: copies }, (_, index) => ({
      name: `${index}.jpg`,
      mimeType: 'image/jpeg',
      buffer,
    })),
  );
  await expect(page.getByText(/KB → \d+ KB/)).toHaveCount(copies);
  await page.getByLabel('Category').selectOption(category);
  await button(page, 'Upload All Images').click();
}

/** With the sync centre open. */
export function loadWorkFile(page, buffer) {
  const input = page.getByRole('dialog', { name: 'Sync centre' }).locator('input[type=file]');
  return input.setInputFiles({ name: 'unsent-work.zip', mimeType: 'application/zip', buffer });
}
