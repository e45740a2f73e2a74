import { fireEvent, screen, waitFor } from '@testing-library/dom';
import { expect, test } from 'vitest';
import * as app from './app.ts';

const type = async (label, value) =>
  fireEvent.input(await screen.findByLabelText(label), { target: { value } });
const stored = (table) =>
  expect.poll(async () => (await app.service.from(table).select().maybeSingle()).data, {
    timeout: 30_000,
  });

test('one Save, offline, stores the facts of each table once their faults are mended', async () => {
  for (const table of ['site_settings', 'contact_info'])
    await app.service.from(table).delete().not('id', 'is', null).throwOnError();
  dispatchEvent(new Event('online'));
  app.visit('business');
  await waitFor(() => expect(screen.getByLabelText('Monday opens').value).toBe('08:30'));

  await app.whileOffline(async () => {
    await type('First Phone', '1700 0111');
    await type('Maintainer’s Email', 'sam@joinery.test');
    await type('Founding Year', '٢٩٨٢');
    await type('CR Number', '١٢٣٤٥ - ١');
    await type('Accent Colour', 'FF0');
    await screen.findByText(/the website darkens it/);
    await type('Map Position', '50.6, 26.13');
    await app.press('Add a second opening on Monday');
    await type('Monday opens again', '16:00');
    await type('Monday closes again', '20:00');
    await app.press('Save');
    await screen.findByText('The founding year cannot be in the future');
    await screen.findByText(/^These hours overlap/);

    await type('Founding Year', '١٩٨٢');
    await app.press('Swap the numbers');
    await type('Monday closes', '12:00');
    await app.press('Copy or type Monday’s hours');
    await app.press('Copy to every open day');
    await app.press('Save');
    await waitFor(() => expect(screen.getByLabelText('CR Number').value).toBe('12345-1'));
  });

  await stored('site_settings').toMatchObject({
    primary_phone: '1700 0111',
    founding_year: 1982,
    accent_colour: '#ffff00',
  });
  await stored('maintainer').toMatchObject({ maintainer_email: 'sam@joinery.test' });
  const split = '08:30-12:00, 16:00-20:00';
  await stored('contact_info').toMatchObject({
    phone: '1700 0111',
    map_position: '26.13, 50.6',
    business_hours_json: { monday: split, saturday: split, sunday: 'Closed' },
  });
  await expect.poll(() => app.stack.html('/about'), { timeout: 30_000 }).toContain(split);
  const about = await app.stack.html('/about');
  for (const words of ['since 1982', '12345-1', '--timber:#']) expect(about).toContain(words);

  app.visit('pages');
  await screen.findByText(/^A Bahrain workshop, since 1982/);
});

test('a button goes to its part of the form', async () => {
  app.visit('business');
  await app.press('Hours');
  expect(document.activeElement.querySelector('legend').textContent).toBe('Business Hours');
});

test.each([
  'company_name',
  'logo_url',
  'primary_phone',
  'business_hours_json',
  'accent_colour',
  'map_position',
  'map_url',
])('?field=%s reaches its input', async (column) => {
  app.visit(`business?field=${column}`);
  const focused = () => document.activeElement.name ?? document.activeElement.dataset.field;
  await waitFor(() => expect(focused()).toBe(column));
});
