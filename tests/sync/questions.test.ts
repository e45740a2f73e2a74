import { v7 as newId } from 'uuid';
import { expect, test } from 'vitest';
import { askAgain, keepSides, letGo } from '../../admin-pwa/src/data/store/answers.ts';
import { restorationOf } from '../../admin-pwa/src/data/store/deletion.ts';
import { reopenParked, saveForm } from '../../admin-pwa/src/data/store/drafts.ts';
import { queueChanges } from '../../admin-pwa/src/data/store/outbox.ts';
import { disputesOf } from '../../admin-pwa/src/data/store/disputes.ts';
import { sharedBackend, insert, readRow } from '../support/backend.ts';
import { twoDevicesWith } from '../support/device.ts';
import { onlyQuestion, settle, syncInTurn } from '../support/questions.ts';
import { pushChanges } from '../../admin-pwa/src/data/sync/push.ts';

const backend = await sharedBackend();
const table = 'product_categories';
const onServer = (id, of = table) => readRow(backend.admin, of, id);
const photoOf = (id) => ({ category_id: id, image_url: 'a.jpg' });

async function correct(device, question, values) {
  const draft = await reopenParked(device.store, question);
  await saveForm(device.store, draft, { title: draft.id, values: { ...draft.values, ...values } });
}

test('two devices edit different fields, and nobody is asked', async () => {
  const { id, tablet, desktop } = await twoDevicesWith(backend);
  await tablet.save(table, id, { category_name: 'Oak doors', product_name: null });
  await desktop.save(table, id, { category_name: 'Doors', product_name: 'Panelled' });
  for (const device of [desktop, tablet, desktop]) await settle(device);
  expect(await desktop.row(table, id)).toMatchObject({
    category_name: 'Oak doors',
    product_name: 'Panelled',
  });
});

test('a form opened before a pull does not overwrite the newer value unasked', async () => {
  const { id, tablet, desktop } = await twoDevicesWith(backend);
  const saveOpenForm = await tablet.openForm(table, id);
  await desktop.save(table, id, { category_name: 'Theirs' });
  await syncInTurn(desktop, tablet);
  await saveOpenForm({ category_name: 'Mine' });
  await tablet.sync();
  expect((await tablet.row(table, id)).category_name).toBe('Theirs');

  await correct(tablet, await onlyQuestion(tablet, 'disputed'));
  await settle(tablet);
  expect((await onServer(id)).category_name).toBe('Mine');
});

test.each([
  ['mine', 'Mine, again'],
  ['theirs', 'Theirs'],
])(
  'several edits of a field are one question, and keeping %s loses no other field',
  async (side, kept) => {
    const { id, tablet, desktop } = await twoDevicesWith(backend);
    await tablet.save(table, id, { category_name: 'Mine', alt_text: 'Only mine' });
    await tablet.save(table, id, { category_name: 'Mine, again' });
    await desktop.save(table, id, { category_name: 'Theirs', product_name: 'Only theirs' });
    await syncInTurn(desktop, tablet);

    const question = await onlyQuestion(tablet, 'disputed');
    const disputes = disputesOf(question.edits[0], await tablet.row(table, id));
    expect(disputes).toEqual([{ field: 'category_name', mine: 'Mine, again', theirs: 'Theirs' }]);
    await keepSides(tablet.store, question, [{ ...disputes[0], side }]);
    await settle(tablet);
    expect(await onServer(id)).toMatchObject({
      category_name: kept,
      alt_text: 'Only mine',
      product_name: 'Only theirs',
    });
  },
);

test('a taken slug is parked with what builds on it; once corrected, all of it goes', async () => {
  const slug = newId();
  const { tablet } = await twoDevicesWith(backend, { category_slug: slug });
  const id = await tablet.save(table, newId(), { category_name: 'Doors', category_slug: slug });
  await tablet.save(table, id, { product_name: 'Panelled' });
  const child = await tablet.save('product_gallery', newId(), photoOf(id));
  const other = await tablet.save(table, newId(), { category_name: 'Tables' });
  await tablet.sync();
  expect(await onServer(other)).not.toBeNull();

  await correct(tablet, await onlyQuestion(tablet, 'refused'), { category_slug: newId() });
  await settle(tablet);
  expect((await onServer(id)).product_name).toBe('Panelled');
  expect(await onServer(child, 'product_gallery')).not.toBeNull();
});

test('an edit of a new row that was parked while its form was open joins it', async () => {
  const slug = newId();
  const { tablet } = await twoDevicesWith(backend, { category_slug: slug });
  const id = await tablet.save(table, newId(), { category_name: 'Doors', category_slug: slug });
  const saveOpenForm = await tablet.openForm(table, id);
  await tablet.sync();
  await saveOpenForm({ category_slug: 'corrected' });
  await tablet.sync();
  const draft = await reopenParked(tablet.store, await onlyQuestion(tablet, 'refused'));
  expect(draft.values.category_slug).toBe('corrected');
});

test('keeping theirs takes my value out of a form that was reopened, and leaves newer typing', async () => {
  const { id, tablet, desktop } = await twoDevicesWith(backend);
  await tablet.save(table, id, { category_name: 'Mine' });
  await desktop.save(table, id, { category_name: 'Theirs' });
  await syncInTurn(desktop, tablet);
  const opened = { base: await tablet.row(table, id), preset: { note: 'As it was opened' } };
  await tablet.store.drafts.put({
    table,
    id,
    isNew: false,
    ...opened,
    screen: 'products',
    values: { alt_text: 'Typed' },
  });

  const question = await onlyQuestion(tablet, 'disputed');
  await reopenParked(tablet.store, question);
  await keepSides(tablet.store, question, [{ field: 'category_name', side: 'theirs' }]);
  const [{ values, preset, screen }] = await tablet.store.drafts.toArray();
  expect([values, preset, screen]).toEqual([{ alt_text: 'Typed' }, opened.preset, 'products']);
});

async function disputed(mine, theirs) {
  const { id, tablet, desktop } = await twoDevicesWith(backend);
  await tablet.save(table, id, mine);
  await desktop.save(table, id, theirs);
  await syncInTurn(desktop, tablet);
  return { id, tablet, question: await onlyQuestion(tablet, 'disputed') };
}

/** Returns the choices that were made. */
async function keep(side, device) {
  const question = await onlyQuestion(device, 'disputed');
  const [edit] = question.edits;
  const disputes = disputesOf(edit, await device.row(table, edit.operation.id));
  await keepSides(
    device.store,
    question,
    disputes.map((dispute) => ({ ...dispute, side })),
  );
  return disputes;
}

test('keeping theirs can be undone, even after the rest of the change has gone', async () => {
  const { id, tablet, question } = await disputed(
    { category_name: 'Mine', alt_text: 'Only mine' },
    { category_name: 'Theirs' },
  );
  const given = await keep('theirs', tablet);
  await settle(tablet);
  await askAgain(tablet.store, question, given);
  expect(await keep('mine', tablet)).toEqual([
    { field: 'category_name', mine: 'Mine', theirs: 'Theirs' },
  ]);
  await settle(tablet);
  expect(await onServer(id)).toMatchObject({ category_name: 'Mine', alt_text: 'Only mine' });
});

test('a field given to them stays theirs when the rest is edited', async () => {
  const { id, tablet, question } = await disputed(
    { category_name: 'Mine', alt_text: 'Mine' },
    { category_name: 'Theirs', alt_text: 'Theirs' },
  );
  await reopenParked(tablet.store, question);
  const draft = await reopenParked(tablet.store, question, ['category_name']);
  await saveForm(tablet.store, draft, { title: id, values: { ...draft.values, alt_text: 'Both' } });
  await settle(tablet);
  expect(await onServer(id)).toMatchObject({ category_name: 'Theirs', alt_text: 'Both' });
});

test('a change to several rows is asked about row by row, and none of it is dropped', async () => {
  const rows = [];
  for (let count = 0; count < 4; count++)
    rows.push(await insert(backend.admin, table, { category_name: 'Doors' }));
  const { tablet } = await twoDevicesWith(backend);
  const values = { category_name: 'Mine' };
  const operations = rows.map((base) => ({ kind: 'update', table, id: base.id, base, values }));
  await queueChanges(tablet.store, [{ title: 'Four', operations }]);
  await backend.query(`update ${table} set category_name = 'Theirs' where id = $1`, [rows[1].id]);
  await backend.query(`delete from ${table} where id = $1`, [rows[2].id]);

  await tablet.sync();
  await letGo(tablet.store, await onlyQuestion(tablet, 'deleted-there'));
  await tablet.sync();
  expect(await keep('theirs', tablet)).toMatchObject([{ theirs: 'Theirs' }]);
  await settle(tablet);
  const names = await Promise.all(rows.map(async ({ id }) => (await onServer(id))?.category_name));
  expect(names).toEqual(['Mine', 'Theirs', undefined, 'Mine']);
});

test.each([
  ['passes the edit', () => {}],
  [
    'was queued to wait for the edit',
    (store, [edit, restore]) => store.outbox.update(restore, { after: [edit] }),
  ],
])('a restore from the trash that %s outlasts the edit’s conflict', async (_name, link) => {
  const { id, tablet } = await twoDevicesWith(backend);
  const row = await onServer(id);
  await tablet.save(table, id, { category_name: 'Mine' });
  await backend.query(`update ${table} set category_name = 'Theirs' where id = $1`, [id]);
  const { push } = tablet.transport;
  await pushChanges(tablet.store, {
    async push(mutations) {
      const outcomes = await push(mutations);
      if (outcomes[0].status !== 'conflict') return outcomes;
      await backend.query(`delete from ${table} where id = $1`, [id]);
      await queueChanges(tablet.store, [restorationOf({ table, id }, row)]);
      await link(tablet.store, await tablet.store.outbox.toCollection().primaryKeys());
      return outcomes;
    },
  });
  await keep('theirs', tablet);
  await settle(tablet);
  expect((await onServer(id)).category_name).toBe('Theirs');
});
