// What a person does, through the functions that the screens call. The model hears of a save only
// once it has returned, which is when a screen says "Saved".
import { protocol } from '@joinery/shared/sync/protocol';
import { publicUrl } from '@joinery/shared/photos/storage-path';
import { saveOrder } from '../../admin-pwa/src/data/store/positions.ts';
import { deleteRows, restorationOf, undoDelete } from '../../admin-pwa/src/data/store/deletion.ts';
import { saveForm } from '../../admin-pwa/src/data/store/drafts.ts';
import { queueChanges } from '../../admin-pwa/src/data/store/outbox.ts';
import { keepCompressed, keepOriginal } from '../../admin-pwa/src/data/store/photo-copies.ts';
import { readRows } from '../../admin-pwa/src/data/store/rows.ts';
import { choose } from './faults.ts';
import { textFields } from './model.ts';
import { apiUrl, categories, gallery, tables } from './server.ts';

const slugs = [null, 'oak', 'ash'];

export async function listed({ store }, table) {
  return (await readRows(store, table)).toSorted((first, second) =>
    first.id.localeCompare(second.id),
  );
}

/** Deleting a category shows its photos too. */
export async function look({ model }, device, id) {
  for (const row of [...(await listed(device, categories)), ...(await listed(device, gallery))]) {
    if (row.id === id) model.show(device.name, ...Object.values(row));
    if (row.category_id === id) model.show(device.name, row.id);
  }
}

async function pickRow(world, device, number) {
  const table = choose(tables, number);
  const base = choose(await listed(device, table), number >> 1);
  if (base) await look(world, device, base.id);
  return base && { table, id: base.id, isNew: false, base, values: {} };
}

async function newValue(world, { store }, field) {
  if (field !== 'image_url') return world.newText();
  const id = world.newId();
  const image = { bytes: new TextEncoder().encode(id).buffer, type: 'image/avif' };
  const path = `product-gallery/${id}.avif`;
  await keepOriginal(store, id, image, 'product-gallery');
  return publicUrl(
    apiUrl,
    await keepCompressed(store, id, { path, master: image, thumbnail: image }),
  );
}

/** Types new values into the named fields of a form, and saves it. */
export async function fillIn(world, device, draft, fields, rest) {
  const typed = {};
  for (const field of fields) typed[field] = await newValue(world, device, field);
  await saveForm(device.store, draft, {
    title: draft.id,
    values: { ...draft.values, ...typed, ...rest },
  });
  for (const [field, value] of Object.entries(typed)) {
    world.model.saved(device.name, { kind: 'write', id: draft.id, field, value });
  }
}

function edit(world, device, draft, number) {
  const [first, second, picture] = textFields[draft.table];
  const fields = choose(
    [[first], [first], [second], [first, second], [picture], [first, picture]],
    number,
  );
  const rest = draft.table === categories &&
    number % 5 === 0 && { category_slug: choose(slugs, number >> 3) };
  return fillIn(world, device, draft, fields, rest);
}

const newForm = (world, table) => ({ table, id: world.newId(), isNew: true, base: {}, values: {} });

export const edits = {
  'add category': (world, device, number) =>
    fillIn(
      world,
      device,
      newForm(world, categories),
      choose([['category_name'], textFields[categories]], number),
      {
        category_slug: choose(slugs, number),
      },
    ),
  async 'add photo'(world, device, number) {
    const category = choose(await listed(device, categories), number);
    if (!category) return;
    await fillIn(world, device, newForm(world, gallery), ['image_url', 'caption'], {
      category_id: category.id,
    });
  },
  async edit(world, device, number) {
    const draft = await pickRow(world, device, number >> 4);
    if (draft) await edit(world, device, draft, number);
  },
  async 'open form'(world, device, number) {
    device.form = await pickRow(world, device, number);
  },
  async 'save form'(world, device, number) {
    const draft = device.form;
    device.form = undefined;
    if (draft) await edit(world, device, draft, number);
  },
  async reorder(world, device, number) {
    const rows = await listed(device, gallery);
    rows.push(...rows.splice(0, number % rows.length));
    await saveOrder(device.store, gallery, 'Order', rows);
    for (const [index, { id, position }] of rows.entries()) {
      if (position !== index + 1)
        world.model.saved(device.name, { kind: 'move', id, value: index + 1 });
    }
  },
  async delete(world, device, number) {
    const row = await pickRow(world, device, number);
    if (!row) return;
    device.deletion = await deleteRows(device.store, row.id, [row]);
    world.model.saved(device.name, { kind: 'delete', id: row.id });
  },
  async undo(world, device) {
    const { deletion } = device;
    if (!deletion) return;
    device.deletion = undefined;
    await undoDelete(device.store, deletion);
    world.model.saved(device.name, { kind: 'restore', id: deletion.operations[0].id });
    world.note('undo');
  },
  async 'restore from trash'(world, device, number) {
    const headers = {
      apikey: world.server.secrets.publishableKey,
      authorization: `Bearer ${world.server.tokens.valid}`,
    };
    const trash = await world.server.fetch(
      new Request(`${apiUrl}/rest/v1/rpc/list_trash?protocol=${protocol}`, { headers }),
    );
    const entry = choose((await trash.json()).entries, number);
    if (!entry) return;
    const rows = [...entry.missingParents, { ...entry, last: entry.data }].filter(
      ({ last }) => last,
    );
    await queueChanges(
      device.store,
      rows.map((row) => restorationOf(row, row.last)),
    );
    for (const { id } of rows) world.model.saved(device.name, { kind: 'restore', id });
    world.note('restored from the trash');
  },
};
