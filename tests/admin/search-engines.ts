import { fireEvent, screen, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import * as app from './app.ts';

const { stack, service } = app;
const patiently = { timeout: 30_000 };

test('keeping the home page out of search engines gets a warning', async () => {
  app.visit('pages');
  const form = await app.pressForDialog('Edit home');
  within(form)
    .getByLabelText(/^Keep out of search engines/)
    .click();
  const warning = await within(form).findByText('This is your home page');
  expect(warning.closest('[role=alert]').textContent).toContain('will not find it');
  await app.press('Cancel', form);
  await app.press('Discard');
  await app.dialogClosed();
});

test('a post is kept out of search engines, and then deleted offline in favour of a chosen page', async () => {
  const path = '/blog/french-polish';
  const post = { title: 'French polish', slug: 'french-polish', date: '2024-03-09' };
  await service.from('blogs').insert(post).throwOnError();
  await service.from('redirects').insert({ from_path: '/polish', to_path: path }).throwOnError();
  dispatchEvent(new Event('online'));
  app.visit('blogs');
  const form = await app.pressForDialog('Edit French polish');
  within(form)
    .getByLabelText(/^Keep out of search engines/)
    .click();
  await within(form).findByText(/^This page will have no search result/);
  await app.press('Save', form);
  await app.dialogClosed();
  await screen.findByText('Kept out of search engines');
  // The not-found page is kept out of search engines too, so wait for the post's own words.
  const keptOut = /name="robots" content="noindex".*French polish/s;
  await expect.poll(() => stack.html(path), patiently).toMatch(keptOut);
  expect(await stack.html('/sitemap.xml')).not.toContain(path);

  await app.whileOffline(async () => {
    const asking = await app.pressForDialog('Delete French polish');
    const select = within(asking).getByLabelText('Where should its visitors go?');
    expect(select.value).toBe('/blog');
    fireEvent.change(select, { target: { value: '' } });
    await within(asking).findByText(/1 redirect to its page will stop working: \/polish\./);
    fireEvent.change(select, { target: { value: '/about' } });
    await within(asking).findByText(`Links to ${path} will lead to /about.`);
    await app.press('Delete', asking);
    await app.dialogClosed();
  });
  const leadsTo = async (from) => (await stack.get(from)).headers.get('location');
  await expect.poll(() => leadsTo(path), patiently).toBe('/about');
  expect([await leadsTo('/polish'), await leadsTo(`/ar${path}`)]).toEqual(['/about', '/ar/about']);
});
