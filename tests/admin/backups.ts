import { screen, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import * as app from './app.ts';

const reminder = 'It is time to download a backup';
const note = async () => within(await screen.findByLabelText('Backups', { selector: 'section' }));

async function recordThenOpenToday(kind, daysAgo, missing = 0) {
  const takenAt = new Date(Date.now() - daysAgo * 86_400_000).toISOString();
  await app.service.rpc('record_backup', { request: { kind, takenAt, missing } }).throwOnError();
  app.visit('backups');
  await screen.findByText('Download a backup');
  app.visit('today');
}

test('Today asks for a backup after 30 days, whatever the server keeps, and offline too', async () => {
  app.visit('today');
  await (await note()).findByText('No backup has been downloaded yet');
  expect(screen.queryByText(reminder)).toBeNull();

  await recordThenOpenToday('command', 31);
  await screen.findByText(reminder);
  await recordThenOpenToday('daily', 0);
  await (await note()).findByText(/^The server’s own daily copy/);
  screen.getByText(reminder);

  await recordThenOpenToday('job', 29, 2);
  await (await note()).findByText(/^It lacks 2 files/);
  expect(screen.queryByText(reminder)).toBeNull();

  await app.whileOffline(async () => {
    (await note()).getByText(/^Last backup: /).click();
    await screen.findByText('This needs a connection, and there is none just now.');
    screen.getByText(/^Last backup: /);
    expect(app.queryButton('Download a backup').disabled).toBe(true);
  });
});
