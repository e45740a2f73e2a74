// The app of the `photos` role, and its photos in Content Review. The camera is in `workshop.spec.ts`.
import { derivedId } from '@joinery/shared/content/derived-id';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { insert } from '../support/backend.ts';
import * as app from './app.ts';

const { service, libraryPhoto } = app;
const stored = (table, match) =>
  expect.poll(async () => (await service.from(table).select().match(match).throwOnError()).data, {
    timeout: 30_000,
  });

async function add(table, values) {
  const row = await insert(service, table, values);
  return { ...row, [Symbol.asyncDispose]: () => service.from(table).delete().eq('id', row.id) };
}

function visit(address) {
  dispatchEvent(new Event('online'));
  app.visit(address);
}

async function undo(message) {
  const toast = (await screen.findByText(message)).closest('[role=alert], [role=status]');
  await app.press('Undo', toast);
}

test('the workshop adds, deletes and brings back a draft job, and sees no other', async () => {
  await using _other = await add('projects', { title: 'Porch', slug: 'porch', is_draft: true });
  await app.asRole('photos', async () => {
    visit('projects');
    await screen.findByText(/^No job is waiting/);
    await app.whileOffline(async () => {
      const dialog = await app.pressForDialog('Add a finished job');
      expect(dialog.textContent).not.toMatch(/draft|Preview|Web address|SEO/);
      await app.fillIn(dialog, { Title: 'Porch' });
      await app.press('Interior Fit-Outs', dialog);
      await app.press('Save', dialog);
      await app.dialogClosed();
      await app.press('Delete', await app.pressForDialog('Delete Porch'));
      await app.dialogClosed();
      await undo(/was deleted/);
      await screen.findByText('On this device');
    });
    await screen.findByText('Waiting for approval');
    await stored('projects', { slug: 'porch-2' }).toMatchObject([{ is_draft: true }]);
    await stored('project_subjects', { trade: 'interior-fitouts-bahrain' }).toHaveLength(1);

    await service.from('projects').update({ is_draft: false }).eq('slug', 'porch-2');
    visit('projects');
    await screen.findByText('Approved jobs');
    expect(app.queryButton('Edit Porch')).toBeUndefined();
  });
  await service.from('projects').delete().eq('slug', 'porch-2');
});

test('the camera says why a trade page that was never saved takes no photo', async () => {
  const id = derivedId('pages', 'interior-fitouts-bahrain');
  await service.from('pages').delete().eq('id', id).throwOnError();
  await app.asRole('photos', async () => {
    visit(`product-gallery?category=${id}`);
    await screen.findByText(/^This page has no gallery yet/);
    expect(app.queryButton('Upload All Images').disabled).toBe(true);
  });
});

test('Delete waits while a photo’s dialog still shows the picture that was replaced', async () => {
  await using gates = await add('product_categories', { category_name: 'Gates' });
  const [before, after] = ['before', 'after'].map((name) =>
    libraryPhoto.replace(/[^/]+$/, `${name}.jpg`),
  );
  const photo = await insert(service, 'product_gallery', {
    category_id: gates.id,
    image_url: before,
  });
  visit(`photos?photo=${storagePathOf(before)}`);
  await screen.findByText('Where it is used');

  // A replacement reaches the address before the list of photos.
  visit(`photos?photo=${storagePathOf(after)}`);
  await waitFor(() => expect(app.queryButton('Delete').disabled).toBe(true));
  await service.from('product_gallery').update({ image_url: after }).eq('id', photo.id);
  dispatchEvent(new Event('online'));
  await app.press('Delete');
  await app.press(
    'Delete',
    (await screen.findByText('Delete this photo?')).closest('[role=dialog]'),
  );
  await stored('product_gallery', { id: photo.id }).toEqual([]);
  await app.dialogClosed();
});

test('held photos are decided offline, singly or all at once, and each can be undone', async () => {
  await using gates = await add('product_categories', {
    category_name: 'Gates',
    category_slug: 'gates',
  });
  const held = { category_id: gates.id, image_url: libraryPhoto, is_draft: true };
  for (const position of [1, 2, 3])
    await insert(service, 'product_gallery', { ...held, position, caption: `Gate ${position}` });

  visit('today');
  await screen.findByText('3 to approve or reject');
  visit('products');
  // The product is not a draft for having one among its photos.
  await within((await screen.findByText('Gates')).closest('tr')).findByText(/^(Live|Synced)$/);

  visit('content-review');
  await app.whileOffline(async () => {
    await app.press('Reject all 3');
    await undo('3 photos were moved to Trash');
    await app.press('Approve all 3');
    await undo('3 photos were approved');
    await app.press('Reject Photo 2 of Gates');
    await app.press('Approve all 2');
    await waitFor(() => expect(screen.queryByText('Photos waiting for approval')).toBeNull());
  });
  await stored('product_gallery', { category_id: gates.id }).toMatchObject([
    { is_draft: false },
    { is_draft: false },
  ]);
  await stored('product_gallery', { caption: 'Gate 2' }).toEqual([]);
});

test('the switch on Staff is saved as it is turned', async () => {
  const { data: before } = await service.from('site_settings').select('id').throwOnError();
  visit('staff');
  const control = await screen.findByLabelText(/^Check the workshop’s photos/);
  for (const isOn of [true, false]) {
    control.click();
    await stored('site_settings', {}).toMatchObject([{ are_workshop_photos_held: isOn }]);
    await waitFor(() => expect(control.checked).toBe(isOn));
  }
  if (before.length === 0) await service.from('site_settings').delete().not('id', 'is', null);
});
