// What a person does, through the functions that the screens call. The model hears of a save only
// once it has returned, which is when a screen says "Saved".
import { bucketOf, typeOf } from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import { protocol } from '@joinery/shared/sync/protocol';
import { publicUrl } from '@joinery/shared/photos/storage-path';
import { saveOrder } from '../../admin-pwa/src/data/store/positions.ts';
import { deleteRows, restorationOf, undoDelete } from '../../admin-pwa/src/data/store/deletion.ts';
import { saveForm } from '../../admin-pwa/src/data/store/drafts.ts';
import { queueChanges } from '../../admin-pwa/src/data/store/outbox.ts';
import { keepCompressed, keepOriginal } from '../../admin-pwa/src/data/store/photo-copies.ts';
import { readContent, readRow, readRows, readTables } from '../../admin-pwa/src/data/store/rows.ts';
import { departureOf } from '../../admin-pwa/src/editor/departure.ts';
import { siteUrl } from '../support/backend.ts';
import { isFile, parentIdOf, shapes } from './cast.ts';
import { choose } from './faults.ts';
import { apiUrl } from './server.ts';

const slugs = [null, 'oak', 'ash'];

/** A project's form does not save an empty slug. */
const slugFor = (world, table, number) =>
  choose(slugs, number) ?? (table === 'projects' ? world.newText() : null);

export async function listed({ store }, table) {
  return (await readRows(store, table)).toSorted((first, second) =>
    first.id.localeCompare(second.id),
  );
}

/** Deleting a category shows its photos too. */
export async function look({ model, tables }, device, id) {
  for (const [index, rows] of (await readTables(device.store, tables)).entries()) {
    for (const row of rows) {
      if (row.id === id) model.show(device.name, ...Object.values(row));
      if (parentIdOf(tables[index], row) === id) model.show(device.name, row.id);
    }
  }
}

async function open(world, device, table, base) {
  if (base) await look(world, device, base.id);
  return base && { table, id: base.id, isNew: false, base, values: {} };
}

async function pickRow(world, device, number) {
  const table = choose(world.tables, number);
  return open(world, device, table, choose(await listed(device, table), number >> 1));
}

/** The newest photo that passes the test, or else the newest such parent. */
async function pickNewest(world, device, isWanted, number) {
  const { gallery, parent } = world.cast;
  for (const table of number % 2 ? [parent, gallery] : [gallery, parent]) {
    const base = (await listed(device, table)).findLast(isWanted);
    if (base) return open(world, device, table, base);
  }
  return undefined;
}

async function newValue(world, { store }, table, field) {
  if (!isFile(field)) return world.newText();
  const id = world.newId();
  const [bucket, extension, type] =
    table === 'downloads'
      ? ['downloads', 'pdf', 'application/pdf']
      : [bucketOf(table), 'avif', 'image/avif'];
  const master = { bytes: new TextEncoder().encode(id).buffer, type };
  const thumbnail = { ...master, type: 'image/webp' };
  const path = `${bucket}/${id}.${extension}`;
  await keepOriginal(store, id, master, bucket);
  return publicUrl(apiUrl, await keepCompressed(store, id, { path, master, thumbnail }));
}

/** Types new values into the named fields of a form, and saves it. */
export async function fillIn(world, device, draft, fields, rest) {
  const typed = {};
  for (const field of fields) typed[field] = await newValue(world, device, draft.table, field);
  const values = { ...draft.values, ...typed, ...rest };
  const { naturalKey } = typeOf(draft.table);
  const id =
    draft.isNew && naturalKey
      ? derivedId(draft.table, ...naturalKey.map((column) => values[column] ?? ''))
      : draft.id;
  const isFresh = draft.isNew && !draft.replaces;
  if (isFresh && (await readRow(device.store, draft.table, id))) return;
  await saveForm(device.store, draft, { title: id, id, values });
  if (isFresh && fields.length === 0) world.model.saved(device.name, { kind: 'create', id });
  for (const [field, value] of Object.entries(typed))
    world.model.saved(device.name, { kind: 'write', id, field, value });
}

function edit(world, device, draft, number) {
  const { typed, slug } = shapes[draft.table];
  const [first, second, picture] = typed;
  const fields = choose(
    [[first], [first], [second], [first, second], [picture], [first, picture]],
    number,
  );
  const rest = slug && number % 5 === 0 && { [slug]: slugFor(world, draft.table, number >> 3) };
  return fillIn(world, device, draft, fields.filter(Boolean), rest);
}

/** A row that needs a parent is added to one that the device shows. */
async function add(world, device, table, number, fields, rest) {
  const { once = [], start, link, under = world.cast.parent } = shapes[table];
  const parent = link && choose(await listed(device, under), number);
  if (link && !parent) return;
  const form = { table, id: world.newId(), isNew: true, base: {}, values: start ?? {} };
  await fillIn(world, device, form, [...fields, ...once], {
    ...(link && { [link]: parent.id }),
    ...rest,
  });
}

export const edits = {
  'add category'(world, device, number) {
    const { parent } = world.cast;
    const { typed, slug } = shapes[parent];
    return add(world, device, parent, number, choose([[typed[0]], typed], number), {
      ...(slug && { [slug]: slugFor(world, parent, number) }),
      ...(parent === 'projects' && { is_draft: number > 63 }),
    });
  },
  'add photo': (world, device, number) =>
    add(world, device, world.cast.gallery, number, ['image_url', 'caption']),
  async 'add other'(world, device, number) {
    const { other } = world.cast;
    if (other) await add(world, device, other, number, shapes[other].typed);
  },
  async 'edit own'(world, device, number) {
    const isOwn = ({ added_by }) => added_by === device.account.id;
    const draft = await pickNewest(world, device, isOwn, number);
    if (draft) await edit(world, device, draft, number);
  },
  async approve(world, device, number) {
    const draft = await pickNewest(world, device, ({ is_draft }) => is_draft, number);
    if (draft) await fillIn(world, device, draft, [], { is_draft: false });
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
    const { gallery } = world.cast;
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
    if (!row || shapes[row.table].isKept) return;
    const seen = [{ table: row.table, id: row.id, base: row.base }];
    const { forwarding } = shapes[row.table].link
      ? {}
      : departureOf(await readContent(device.store), seen, siteUrl);
    const sendsTo = forwarding && number % 5 > 0 ? `/${world.newText()}` : '';
    device.deletion = await deleteRows(
      device.store,
      row.id,
      seen,
      forwarding?.operationsFor(sendsTo),
    );
    world.model.saved(device.name, { kind: 'delete', id: row.id, sendsTo });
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
