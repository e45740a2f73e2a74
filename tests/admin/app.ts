// The whole admin in happy-dom, logged in to a real stack. Only the photo encoder is left out,
// because it needs a canvas and a worker.
import { setImmediate as letEffectsRun } from 'node:timers/promises';
import { configure, fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { afterAll, expect, vi } from 'vitest';
import { preparedFolder } from '../support/prepared-backend.ts';
import { startStack } from '../support/stack.ts';

vi.mock('../../admin-pwa/src/editor/photos/compressor.ts', () => ({
  compressPhoto: async (bytes) => {
    const image = { bytes, type: 'image/jpeg' };
    return { master: image, thumbnail: image };
  },
  makeThumbnail: async (image) => image,
}));

configure({
  asyncUtilTimeout: 30_000,
  // A wait ends as soon as React has drawn, which is before its effects have run.
  asyncWrapper: (wait) => wait().finally(letEffectsRun),
  // Printing the page at each failed try would take most of the time.
  getElementError: (message) => new Error(message),
});

const { fetch: connectedFetch } = globalThis;
let isOffline = false;

function setOffline(isCut) {
  isOffline = isCut;
  dispatchEvent(new Event(isCut ? 'offline' : 'online'));
}

export async function whileOffline(work) {
  setOffline(true);
  await work().finally(() => setOffline(false));
}

async function logIn({ adminEmail, adminPassword }) {
  (await screen.findByText('Login')).click();
  await fillIn(document.body, { Email: adminEmail, Password: adminPassword });
  await press('Login');
  await screen.findByText('Live');
}

/** Starts a stack and the app, for the calling test file. Resolves to the stack. */
export async function appForFile() {
  const data = preparedFolder();
  const stack = await startStack(data.path);
  happyDOM.setURL(`${stack.siteUrl}/admin/sitemap`);
  const [settings] = /<meta\s+name="backend-settings"[^>]*>/.exec(await stack.html('/admin'));
  document.head.innerHTML = settings;
  document.body.innerHTML = '<div id="app"></div>';
  vi.stubGlobal('fetch', (...parts) =>
    isOffline ? Promise.reject(new TypeError('Failed to fetch')) : connectedFetch(...parts),
  );
  await import('../../admin-pwa/src/main.tsx');
  await logIn(stack);

  afterAll(async () => {
    localStorage.clear();
    dispatchEvent(new StorageEvent('storage'));
    await screen.findByText('You must be logged in to view this page.');
    await stack.stop();
    data.remove();
  });
  return stack;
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
    const name = new RegExp(`^${label}( \\*)?$`);
    const [words] = await within(dialog).findAllByText(name, { selector: '[class*=label]' });
    const source = !words.control && words.closest('[data-field]');
    if (source) queryButton('Source', source)?.click();
    const input = source
      ? await within(source).findByLabelText(label, { selector: 'textarea' })
      : words.control;
    fireEvent.input(input, { target: { value } });
  }
}

export function choosePhoto(dialog, bytes) {
  const input = dialog.querySelector('input[type=file]:not([hidden])');
  fireEvent.change(input, { target: { files: [new File([bytes], 'photo.jpg')] } });
}
