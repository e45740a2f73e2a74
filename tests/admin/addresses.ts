import { derivedId } from '@joinery/shared/content/derived-id';
import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import * as app from './app.ts';

const { stack } = app;
const patiently = { timeout: 30_000 };

async function save(dialog, values) {
  await app.fillIn(dialog, values);
  await app.press('Save', dialog);
}

async function saveNew(opener, values) {
  await save(await app.pressForDialog(opener), values);
  await app.dialogClosed();
}

async function answerTo(path) {
  const { status, headers } = await stack.get(path);
  return `${status} ${headers.get('location')}`;
}

test('a redirect is listed readably and works in any spelling, and a bad one gets its cause', async () => {
  const addresses = (from, to) => ({ 'Old Address': from, 'New Address': to });
  app.visit('redirects');
  await saveNew('Add New Redirect', addresses('old.test/خزائن/', `${stack.siteUrl}/About#team`));
  await screen.findByText('/خزائن');
  await screen.findByText('/about#team');

  const dialog = await app.pressForDialog('Add New Redirect');
  for (const [from, to, cause] of [
    ['doors\nbeds', '/about', /more than one address/],
    [encodeURI('/خزائن').toLowerCase(), '/about', /already has a redirect/],
    ['/old', '/old/', /round in a circle/],
    ['/Contact/', '/about', /^A page is published/],
    ['/old', '/nowhere', /^No page is published/],
    ['/old*', '/about', /only at its end/],
  ]) {
    await save(dialog, addresses(from, to));
    await within(dialog).findByText(cause);
  }
  await save(dialog, addresses('/insta', 'https://www.instagram.com/'));
  await app.dialogClosed();
  await saveNew('Add New Redirect', addresses('old.test/index.php?p=12', '/about'));
  await expect.poll(() => answerTo('/?p=12'), patiently).toBe('301 /about');
  await expect.poll(() => answerTo('/Insta'), patiently).toBe('302 https://www.instagram.com/');
  expect(await answerTo(`${encodeURI('/خزائن').toLowerCase()}/?a`)).toBe('301 /about?a#team');
  const { data } = await app.service.from('redirects').select().eq('has_end_slash', true);
  expect(data).toMatchObject([{ to_path: '/about#team' }]);
});

test('a page keeps its name as typed, follows a new one, and says why an address is taken', async () => {
  const heading = async () => /<h1.*?>(.*?)<\/h1>/.exec(await stack.html('/admin-tips-uv'))?.[1];
  app.visit('pages');
  const dialog = await app.pressForDialog('Add New Page');
  for (const [name, cause] of [
    ['Admin', /itself needs \/admin\./],
    ['About', /Another page is at \/about\./],
    ['🪵', /Type an address/],
  ]) {
    await save(dialog, { 'Page Name': name });
    await within(dialog).findByText(cause);
  }
  await save(dialog, { 'Page Name': 'Admin Tips: UV', Subheadline: 'Oil yearly' });
  await app.dialogClosed();
  await expect.poll(heading, patiently).toBe('Admin Tips: UV');

  await saveNew('Edit Admin Tips: UV', { 'Page Name': 'العناية', Subheadline: 'Oil twice' });
  await expect.poll(heading, patiently).toBe('العناية');
});

test('a post with no slug gets a free one, unless its title gives none', async () => {
  app.visit('blogs');
  await saveNew('Add New Blog Post', { Title: 'Oiling Teak' });
  const dialog = await app.pressForDialog('Add New Blog Post');
  await save(dialog, { Title: '🪵' });
  await within(dialog).findByText('Slug is required');
  await save(dialog, { Title: 'Oiling teak!' });
  await expect.poll(() => stack.html('/blog/oiling-teak-2'), patiently).toContain('Oiling teak!');
});

test('a fold opens for an error that it holds, and for an address that names its field', async () => {
  app.visit('pages');
  const dialog = await app.pressForDialog('Add New Page');
  const canonical = dialog.querySelector('[name=seo_canonical_url]');
  expect(dialog.querySelectorAll('details[open]')).toHaveLength(0);
  await save(dialog, { 'Page Name': 'Folded', 'Main address (canonical)': 'not a link' });
  await waitFor(() => expect(document.activeElement).toBe(canonical));
  expect([...dialog.querySelectorAll('details[open]')]).toEqual([canonical.closest('details')]);
  await save(dialog, { 'Main address (canonical)': '' });
  await app.dialogClosed();

  app.visit(`pages?edit=${derivedId('pages', 'folded')}&field=seo_title`);
  await waitFor(() => expect(document.activeElement.name).toBe('seo_title'));
  expect(document.activeElement.closest('details').open).toBe(true);
  await app.press('Cancel');
  await app.dialogClosed();
});

test('Back takes a question away with the form that asked it, and the typing is kept', async () => {
  app.visit('blogs');
  const dialog = await app.pressForDialog('Add New Blog Post');
  const form = `blogs${location.search}`;
  await app.fillIn(dialog, { Title: 'Half a thought' });
  await app.press('Cancel', dialog);
  const discard = await screen.findByText('Discard');
  app.visit('blogs');
  // It can still be tapped while it fades.
  discard.click();
  await app.dialogClosed();

  app.visit(form);
  await screen.findByDisplayValue('Half a thought');
  await app.press('Cancel');
  await app.press('Discard');
  await app.dialogClosed();
});

test('Ctrl-Z takes an offered Undo from inside a dialog, but not from a text box', async () => {
  app.visit('blogs');
  const dialog = await app.pressForDialog('Add New Blog Post');
  const slug = dialog.querySelector('[name=slug]');
  await app.fillIn(dialog, { Title: 'Waxing Oak' });
  fireEvent.input(slug, { target: { value: 'my-own' } });
  await app.press('Generate', dialog);
  await screen.findByText('“my-own” was replaced');
  const keys = { code: 'KeyZ', ctrlKey: true };
  const isLeftToBrowser = fireEvent.keyDown(slug, keys);
  expect([isLeftToBrowser, slug.value]).toEqual([true, 'waxing-oak']);
  fireEvent.keyDown(app.queryButton('Generate', dialog), keys);
  await waitFor(() => expect(slug.value).toBe('my-own'));
  await app.press('Cancel', dialog);
  await app.press('Discard');
  await app.dialogClosed();
});
