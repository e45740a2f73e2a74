import type { Store } from '../../data/store/database.ts';
import { dropDrafts, keepDraft, readDrafts } from '../../data/store/kept-drafts.ts';
import { changedFields } from '../../data/store/operations.ts';
import { queueChanges } from '../../data/store/outbox.ts';
import { forgetUnusedPhotos } from '../../data/store/photos.ts';
import { readRow } from '../../data/store/rows.ts';
import { withWholeBase } from '../../data/store/role-change.ts';
import { isSameValue } from '../../data/store/same-value.ts';
import type { WorkCount } from '../../data/store/work-on-device.ts';
import type { Work } from './work-file.ts';

/** Leaves out a form that this device already has, or that has since been saved. */
async function loadDrafts(store: Store, drafts: Work['drafts']): Promise<number> {
  let loaded = 0;
  for (const draft of drafts) {
    const row = await readRow(store, draft.table, draft.id);
    const isSaved = row && Object.keys(changedFields(row, draft.values)).length === 0;
    const own = await readDrafts(store, draft);
    if (isSaved || own.some(({ values }) => isSameValue(values, draft.values))) continue;
    await keepDraft(store, row ? withWholeBase(draft, row) : draft, () => false);
    loaded++;
  }
  return loaded;
}

/**
 * Adds the work that is new to this device, in one transaction, and returns a count of it. A
 * mutation keeps its id, so it is applied once however many devices send it. When online,
 * `unapplied` filters out those that the server already has, which keeps the count accurate.
 */
export async function loadWork(
  store: Store,
  work: Work,
  unapplied?: (mutationIds: string[]) => Promise<string[]>,
): Promise<WorkCount> {
  const ids = work.changes.map(({ mutationId }) => mutationId);
  const queuedBefore = await store.outbox.toArray();
  const wanted = new Set((await unapplied?.(ids).catch(() => undefined)) ?? ids);
  const tables = [store.rows, store.facts, store.outbox, store.drafts, store.uploadCards];

  return store.transaction('rw', tables, async () => {
    const queued = [...queuedBefore, ...(await store.outbox.toArray())];
    for (const { mutationId } of queued) wanted.delete(mutationId);
    const changes = work.changes.filter(({ mutationId }) => wanted.has(mutationId));
    await queueChanges(store, changes);

    // A card keeps its id when it becomes a gallery row.
    const taken = new Set([
      ...(await store.uploadCards.toCollection().primaryKeys()),
      ...(await store.rows.toCollection().primaryKeys()).map(([, id]) => id),
      ...queued.map(({ operations }) => operations[0]?.id),
    ]);
    const cards = work.uploadCards.filter(({ id }) => !taken.has(id));
    await store.uploadCards.bulkAdd(cards);
    const forms = await loadDrafts(store, work.drafts);
    return { changes: changes.length, forms, photos: cards.length };
  });
}

/** Removes from another account's database the work that has been taken over from it. */
export async function forgetTaken(from: Store, work: Work): Promise<void> {
  const taken = new Set(work.changes.map(({ mutationId }) => mutationId));
  await from.transaction('rw', from.outbox, from.drafts, from.uploadCards, async () => {
    await from.outbox.filter(({ mutationId }) => taken.has(mutationId)).delete();
    for (const draft of work.drafts)
      await dropDrafts(from, draft, ({ values }) => isSameValue(values, draft.values));
    await from.uploadCards.bulkDelete(work.uploadCards.map(({ id }) => id));
  });
  await forgetUnusedPhotos(from, Infinity);
}
