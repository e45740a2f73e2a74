import { fireEvent, screen, waitFor } from '@testing-library/dom';
import { expect, test } from 'vitest';
import * as app from './app.ts';

const patiently = { timeout: 30_000 };
const oldPaths = ['/who-we-are/', '/get-in-touch.html', '/zebra', '/old-stock/f'];

const answers = () =>
  Promise.all(
    oldPaths.map(async (path) => {
      const { status, headers } = await app.stack.get(path);
      return headers.get('location') ?? status;
    }),
  );

const rowOf = async (address) => (await screen.findByText(address)).closest('li');

test('many addresses are reviewed offline, kept through Back, saved at once and undone', async () => {
  const folder = ['a', 'b', 'c', 'd', 'e'].map((name) => `/old-stock/${name}`);
  async function choose(address, typed) {
    await app.press('Choose', await rowOf(address));
    await app.fillIn(await rowOf(address), { 'Find a page, or type an address': typed });
    fireEvent.keyDown(screen.getByLabelText('Find a page, or type an address'), { key: 'Enter' });
  }

  app.visit('redirects');
  await app.whileOffline(async () => {
    await app.press('Add many addresses');
    await app.fillIn(document.body, { 'Old addresses': 'Nothing of use here' });
    await app.press('Check addresses');
    await screen.findByText(/^No address was found\./);
    const lines = ['/about', ...oldPaths.slice(0, 3), ...folder];
    await app.fillIn(document.body, { 'Old addresses': lines.join('\n') });
    await app.press('Check addresses');
    (await rowOf('/get-in-touch.html')).querySelector('input').click();
    await app.press('No match (6)');
    await choose('/zebra', 'privacy');
    await choose('/old-stock/*', '/products');
    await screen.findByText('1 address is left as a 404.');

    app.visit('redirects');
    await app.dialogClosed();
    await app.press('Add many addresses');
    await app.press('Save 3 redirects');
    await screen.findByText(/^3 redirects were saved\./);
  });
  await expect.poll(answers, patiently).toEqual(['/about', 404, '/privacy', '/products']);

  await app.press('Undo', screen.getByText(/^3 redirects were saved\./).parentElement);
  await expect.poll(answers, patiently).toEqual([404, 404, 404, 404]);
  await waitFor(() => expect(app.queryButton('Save 3 redirects')).toBeDefined());
  app.visit('redirects');
  await app.dialogClosed();
});
