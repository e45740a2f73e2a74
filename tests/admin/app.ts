// The whole admin in happy-dom, logged in to a real stack. There is no canvas or worker here, so
// new photos and thumbnails are tested in the browser.
import { setImmediate as letEffectsRun } from 'node:timers/promises';
import { configure, fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { expect, vi } from 'vitest';
import { openStore } from '../../admin-pwa/src/data/store/database.ts';
import { unsentOperations } from '../../admin-pwa/src/data/store/unsent.ts';
import { setRole } from '../support/roles.ts';
import { twoTone, uploadPicture } from '../support/photos.ts';
import { preparedFolder } from '../support/prepared-backend.ts';
import { startStack } from '../support/stack.ts';

configure({
  asyncUtilTimeout: 30_000,
  // A wait ends as soon as React has drawn, which is before its effects have run.
  asyncWrapper: (wait) => wait().finally(letEffectsRun),
  // Printing the page at each failed try would take most of the time.
  getElementError: (message) => new Error(message),
});

const { fetch: connectedFetch } = globalThis;
let isOffline = false;
let losesPushes = false;

function setOffline(isCut) {
  isOffline = isCut;
  dispatchEvent(new Event(isCut ? 'offline' : 'online'));
}

/** A change that the server has stored counts as waiting on the device, until a pull confirms it. */
async function untilConfirmed() {
  const store = openStore(JSON.parse(localStorage.getItem('admin-identity')).userId);
  await waitFor(async () => expect(await unsentOperations(store)).toEqual([])).finally(() =>
    store.close(),
  );
}

export async function whileOffline(work) {
  await untilConfirmed();
  setOffline(true);
  await work().finally(() => setOffline(false));
}

/** As on a poor signal, where a pull gets through and a push does not. */
export async function whilePushesAreLost(work) {
  await untilConfirmed();
  losesPushes = true;
  await work().finally(() => (losesPushes = false));
  setOffline(false);
}

async function logIn({ adminEmail, adminPassword }) {
  await fillIn(document.body, { Email: adminEmail, Password: adminPassword });
  await press('Login');
  await screen.findByText('Live');
}

const data = preparedFolder();
export const stack = await startStack(data.path);
export const service = stack.service();

const jpeg = await twoTone(123, 90).jpeg().toBuffer();
/** It is in the photo library, through a piece of copy that no page shows. */
export const libraryPhoto = await uploadPicture(service, 'pages', jpeg);
await service
  .from('page_content')
  .insert({
    page_slug: 'about',
    section_identifier: 'unused',
    content_value: `<img src="${libraryPhoto}">`,
  })
  .throwOnError();

happyDOM.setURL(`${stack.siteUrl}/admin/sitemap`);
const [settings] = /<meta\s+name="backend-settings"[^>]*>/.exec(await stack.html('/admin'));
document.head.innerHTML = settings;
document.body.innerHTML = '<div id="app"></div>';
vi.stubGlobal('fetch', (address, options) =>
  isOffline || (losesPushes && String(address).endsWith('/sync_push'))
    ? Promise.reject(new TypeError('Failed to fetch'))
    : connectedFetch(address, options),
);
// `main.tsx` does not wait for the app to load, which can take longer than a query waits.
await import('../../admin-pwa/src/app/start.tsx');
await import('../../admin-pwa/src/main.tsx');
await logIn(stack);

export async function stop() {
  localStorage.clear();
  dispatchEvent(new StorageEvent('storage'));
  await screen.findByText('You must be logged in to view this page.');
  await stack.stop();
  data.remove();
}

async function become(role) {
  await setRole(service, JSON.parse(localStorage.getItem('admin-identity')).userId, role);
  dispatchEvent(new Event('online'));
  await waitFor(() => expect(JSON.parse(localStorage.getItem('admin-identity')).role).toBe(role));
}

/** The screens start afresh with each change of role. A widened role's rows may still be arriving. */
export async function asRole(role, work) {
  await become(role);
  await work().finally(() => become('owner'));
}

export function visit(address) {
  history.pushState(null, '', `/admin/${address}`);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** By its words or its label. Finding it by role takes several times as long. */
export function queryButton(name, scope = document.body) {
  return [...scope.querySelectorAll('button')].find(
    (button) => (button.getAttribute('aria-label') ?? button.textContent) === name,
  );
}

export async function press(name, scope) {
  await waitFor(() => expect(queryButton(name, scope)?.disabled, name).toBe(false));
  queryButton(name, scope).click();
}

const queryDialog = () => document.querySelector('[role=dialog]');
export const dialogClosed = () => waitFor(() => expect(queryDialog()?.textContent).toBeUndefined());

export async function pressForDialog(name) {
  await press(name);
  await waitFor(() =>
    expect(queryButton('Cancel', queryDialog() ?? document.head), name).toBeDefined(),
  );
  return queryDialog();
}

/** Rich text is typed as source. */
export async function fillIn(dialog, values) {
  for (const [label, value] of Object.entries(values)) {
    const name = new RegExp(`^${RegExp.escape(label)}( \\*)?$`);
    const [words] = await within(dialog).findAllByText(name, { selector: '[class*=label]' });
    const source = !words.control && words.closest('[data-field]');
    if (source) queryButton('Source', source)?.click();
    const input = source
      ? await within(source).findByLabelText(label, { selector: 'textarea' })
      : words.control;
    fireEvent.input(input, { target: { value } });
  }
}

export async function chooseLibraryPhoto(dialog) {
  await press('Choose an existing photo', dialog);
  await press('Photo without a description');
  await within(dialog).findByText('Remove image');
}
