import { stillRight, translationState, withDigests } from '@joinery/shared/content/translation';
import { expect, test } from 'vitest';
import { keepSides } from '../../admin-pwa/src/data/store/answers.ts';
import { disputesOf } from '../../admin-pwa/src/data/store/disputes.ts';
import { restoreVersion } from '../../admin-pwa/src/data/store/versions.ts';
import { insert, readRow, sharedBackend } from '../support/backend.ts';
import { twoDevicesWith } from '../support/device.ts';
import { protocol } from '@joinery/shared/sync/protocol';

const backend = await sharedBackend();
const { admin } = backend;
const table = 'product_categories';
const stateOf = async (id, column = 'category_name', of = table) =>
  translationState(of, await readRow(admin, of, id), column);
const write = (id, values, of = table) => admin.from(of).update(values).eq('id', id).throwOnError();

/** Saves as a form does. */
async function edit(device, id, values) {
  await device.save(table, id, withDigests(table, await device.row(table, id), values));
}

async function settle(...devices) {
  for (const device of devices) {
    await device.sync();
    expect(await device.outbox()).toEqual({ flowing: [], parked: [] });
  }
}

test.each([
  ['author', {}],
  ['translator', {}],
  ['author', { category_name_ar: 'باب' }],
  ['translator', { category_name_ar: 'باب' }],
])('one device on each language never conflicts: the %s first, from %o', async (first, had) => {
  const { id, tablet: author, desktop: translator } = await twoDevicesWith(backend, had);
  await edit(author, id, { category_name: 'Oak doors' });
  await edit(translator, id, { category_name_ar: 'أبواب' });
  await (first === 'author' ? settle(author, translator) : settle(translator, author));
  expect(await readRow(admin, table, id)).toMatchObject({
    category_name: 'Oak doors',
    category_name_ar: 'أبواب',
  });
  // The translator had not seen the new English.
  expect(await stateOf(id)).toBe('out-of-date');

  await settle(author, translator);
  for (const device of [author, translator])
    await device.save(table, id, stillRight(table, await device.row(table, id), 'category_name'));
  await settle(author, translator);
  expect(await stateOf(id)).toBe('current');
});

test('two translators of one field are asked about its words alone, and theirs keeps its digest', async () => {
  const { id, tablet, desktop } = await twoDevicesWith(backend);
  await edit(desktop, id, { category_name: 'Oak doors', category_name_ar: 'أبواب بلوط' });
  await edit(tablet, id, { category_name_ar: 'أبواب', product_name_ar: 'باب' });
  await settle(desktop);
  await tablet.sync();
  const [question] = await tablet.questions();
  const disputes = disputesOf(question.edits[0], await readRow(admin, table, id));
  expect(disputes).toEqual([{ field: 'category_name_ar', mine: 'أبواب', theirs: 'أبواب بلوط' }]);
  await keepSides(tablet.store, question, [{ ...disputes[0], side: 'theirs' }]);
  await settle(tablet);
  expect([await stateOf(id), await stateOf(id, 'product_name')]).toEqual(['current', 'current']);
});

test('a translation with no digest is current until its English changes, and restores with it', async () => {
  const { id, tablet } = await twoDevicesWith(backend, { category_name_ar: 'أبواب' });
  await write(id, { product_name: 'Panelled' });
  expect(await stateOf(id)).toBe('current');
  await write(id, { category_name: 'Oak doors' });
  expect(await stateOf(id)).toBe('out-of-date');
  await write(id, { category_name_ar: 'أبواب بلوط' });
  expect(await stateOf(id)).toBe('current');
  await write(id, { category_name: 'Ash doors' });

  await settle(tablet);
  const request = { rows: [{ table, id }] };
  const { entries } = (await admin.rpc('record_history', { request, protocol })).data;
  await restoreVersion(tablet.store, 'Doors', entries, entries.at(-1).version);
  await settle(tablet);
  expect((await readRow(admin, table, id)).category_name_ar).toBe('أبواب');
  expect(await stateOf(id)).toBe('current');
});

test('a new picture or link in a hero leaves its translation current, and new words do not', async () => {
  const [hero, hero_ar] = [{ headline: 'Oak' }, { headline: 'بلوط' }];
  const { id } = await insert(admin, 'pages', { page_name: crypto.randomUUID(), hero, hero_ar });
  await write(id, { hero: { ...hero, background_image: 'a.jpg', button_link: '/blog' } }, 'pages');
  expect(await stateOf(id, 'hero', 'pages')).toBe('current');
  await write(id, { hero: { headline: 'Ash' } }, 'pages');
  expect(await stateOf(id, 'hero', 'pages')).toBe('out-of-date');
});
