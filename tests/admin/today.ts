import { screen, waitFor, within } from '@testing-library/dom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { insert } from '../support/backend.ts';
import { enquiry } from '../support/enquiries.ts';
import { insertSample, sampleRows } from '../support/sample-rows.ts';
import * as app from './app.ts';

const panel = (name) => screen.findByLabelText(name, { selector: 'section' });
const pull = () => document.dispatchEvent(new Event('visibilitychange'));
const lineOf = async (list, words) =>
  (await within(await panel(list)).findByText(words)).closest('a');

test('each line of Today opens its own place, and a long list is cut', async () => {
  const enquiries = Array.from({ length: 7 }, (_none, index) =>
    enquiry({
      name: `Caller ${index}`,
      submitted_at: `2099-01-0${index + 1}T08:00:00Z`,
      // The server tries an unread enquiry's mail again by itself.
      is_read: index === 0,
      company_mail: index === 0 ? 'failed' : 'sent',
    }),
  );
  await app.service.from('contact_form_submissions').insert(enquiries).throwOnError();
  const post = await insert(app.service, 'blogs', { title: 'Elm', slug: 'elm', is_draft: true });
  app.visit('today');
  pull();

  expect((await lineOf('Drafts', 'Elm')).href).toContain(`/admin/blogs?edit=${post.id}`);
  await lineOf('Needs an answer', 'Caller 0');
  const names = [...(await panel('New enquiries')).querySelectorAll('strong')];
  expect(names.map(({ textContent }) => textContent.at(-1)).join('')).toBe('65432');
  expect((await lineOf('New enquiries', /^See all/)).href).toContain('/admin/enquiries?unread');

  await app.whileOffline(async () => {
    (await lineOf('New enquiries', 'Caller 6')).click();
    await screen.findByText(enquiries[6].message);
    await waitFor(() => expect(screen.queryByText('Live')).toBeNull());
    app.visit('today');
    await lineOf('New enquiries', 'Caller 1');
    expect((await panel('Waiting on this device')).querySelector('a').href).toContain(
      'enquiries?edit=',
    );
  });
  await app.service.from('contact_form_submissions').delete().like('name', 'Caller %');
  await app.service.from('blogs').delete().eq('id', post.id);
});

test('the checklist leads to the sample’s removal, which ticks its line until it is undone', async () => {
  const { about_team } = await sampleRows();
  await insertSample(app.service, { about_team });
  await app.service.from('about_team').update({ role: 'Owner' }).eq('name', 'Sam Example');
  const step = () => lineOf('Make the website yours', 'Sample content gone');
  const isTicked = async () => (await step()).closest('li').hasAttribute('data-done');
  app.visit('today');
  pull();
  await waitFor(async () => expect(await isTicked()).toBe(false));

  (await step()).click();
  await within(await panel('What stays')).findByText('Sam Example');
  await within(await panel('What will go')).findByText('Noor Sample, Ravi Placeholder');
  await app.press('Remove sample content');
  await waitFor(async () => expect(await isTicked()).toBe(true));
  await app.press('Done');
  await app.dialogClosed();
  within((await screen.findByText('The sample content was removed')).parentElement)
    .getByText('Undo')
    .click();
  await waitFor(async () => expect(await isTicked()).toBe(false));
});

test('a fault stays while there is no signal, and no signal is not a fault', async () => {
  const connected = fetch;
  let failing = ['database'];
  vi.stubGlobal('fetch', async (...request) => {
    const response = await connected(...request);
    return String(request[0]).endsWith('/health')
      ? Response.json({ ok: failing.length === 0, failing })
      : response;
  });
  onTestFinished(() => void vi.stubGlobal('fetch', connected));
  const fault = () => screen.queryByText('The database is not answering');
  app.visit('today');
  pull();
  await screen.findByText(/Nobody can be emailed about this/);
  await app.whileOffline(async () => {
    pull();
    await screen.findByText(/This device cannot check just now/);
  });

  failing = [];
  pull();
  await waitFor(() => expect(fault()).toBeNull());
  // With a change still unsent, the status would count it and not say "Offline".
  const status = () => document.querySelector('header output').textContent;
  await waitFor(() => expect(status()).toBe('Live'));
  await app.whileOffline(async () => {
    pull();
    await waitFor(() => expect(status()).toBe('Offline'));
    expect(fault()).toBeNull();
  });
});
