import { addDays, todayInBahrain } from '@joinery/shared/text/dates';
import { fireEvent, screen, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import * as app from './app.ts';

const { service, stack } = app;
const patiently = { timeout: 30_000 };
const day = (days) => addDays(todayInBahrain(), days);
const stored = async (table, column, value) =>
  (await service.from(table).select().eq(column, value).maybeSingle().throwOnError()).data;

async function save(dialog) {
  await app.press('Save', dialog);
  await app.dialogClosed();
}

test('a post dated in the future is offered a schedule, waits on Today, and goes live by itself', async () => {
  app.visit('blogs');
  const dialog = await app.pressForDialog('Add New Blog Post');
  await app.fillIn(dialog, { Title: 'Larch', 'Web address (slug)': 'larch', Date: '2999-03-20' });
  await app.press('Schedule it for that day', dialog);
  await save(dialog);
  await screen.findByText(/^Scheduled for Mar 20, 2999, 9:00\sAM$/);
  expect(await stored('blogs', 'slug', 'larch')).toMatchObject({
    is_draft: true,
    publish_at: '2999-03-20T06:00:00+00:00',
  });

  app.visit('today');
  await within(await screen.findByLabelText('Coming up')).findByText('Larch');
  expect(screen.queryByLabelText('Drafts')).toBeNull();

  await service.from('blogs').update({ publish_at: new Date() }).eq('slug', 'larch').throwOnError();
  await expect.poll(() => stack.html('/blog'), patiently).toContain('Larch');
  await service.from('blogs').delete().eq('slug', 'larch');
});

test('a notice cannot end before it starts, shows as text on every page, and leaves by itself', async () => {
  const text = 'Teak <b>sale</b>\nتخفيضات';
  app.visit('notices');
  const dialog = await app.pressForDialog('Add a notice');
  const times = { From: `${day(-1)}T09:00`, Until: `${day(-1)}T08:59` };
  await app.fillIn(dialog, { Text: text, Link: '/contact', ...times });
  await app.press('Save', dialog);
  await within(dialog).findByText('The end cannot be before the start');
  await app.fillIn(dialog, { Until: `${day(2)}T00:00` });
  await save(dialog);
  await screen.findByText('Showing');
  for (const path of ['/', '/about', '/no-such-page'])
    expect(await stack.html(path)).toMatch(
      /<a href="\/contact"><span[^>]*>Teak &lt;b&gt;sale&lt;\/b&gt;<\/span><span[^>]*>تخفيضات</,
    );

  const ends_at = new Date(Date.now() + 2000);
  await service.from('notices').update({ ends_at }).eq('text', text).throwOnError();
  await expect.poll(() => stack.html('/'), patiently).not.toContain('notice-bar');
  await service.from('notices').delete().eq('text', text);
});

test('Ramadan hours of 20:00 to 01:00 are accepted, and replace the usual ones', async () => {
  app.visit('special-hours');
  const dialog = await app.pressForDialog('Add special hours');
  await app.fillIn(dialog, { Occasion: 'Ramadan', 'Last day': day(-1) });
  await app.press('Save', dialog);
  await within(dialog).findByText('The last day cannot be before the first day');
  await app.fillIn(dialog, { 'Last day': day(29) });
  within(dialog).getByLabelText('Other hours').click();
  fireEvent.input(await within(dialog).findByLabelText('Opens'), { target: { value: '20:00' } });
  fireEvent.input(within(dialog).getByLabelText('Closes'), { target: { value: '01:00' } });
  await save(dialog);

  await expect
    .poll(() => stack.html('/contact'), patiently)
    .toContain('<dd dir="auto">20:00-01:00 (next day)</dd>');
  expect(await stack.html('/')).toContain(`"closes":"01:00","validFrom":"${day(0)}"`);
  await service.from('special_hours').delete().eq('label', 'Ramadan');
});
