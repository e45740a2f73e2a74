import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import { attachmentsBucket } from '@joinery/shared/sales/enquiries/enquiry';
import type { Operation } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import type { OutboxEntry, Store } from './database.ts';
import { withoutVisitor } from './erasure.ts';
import { buildsOn } from './builds-on.ts';
import { makesRow, writtenBy } from './operations.ts';
import { partOutbox } from './overlay.ts';

/**
 * A change to queue. A requeued one keeps its `mutationId`, so that the server recognises it if it
 * arrives twice.
 */
export interface Change extends Partial<Pick<OutboxEntry, 'mutationId' | 'after' | 'savedAt'>> {
  title: string;
  operations: Operation[];
}

/**
 * Whether our new operation depends on an earlier one in the outbox. Screens do not show a held
 * mutation, so a later edit is never based on one. The exception is a held create or restore: if it
 * was parked while the row's form was open, the row must still exist before it can be edited.
 */
function isNeeded(theirs: Operation, ours: Operation, isFlowing: boolean): boolean {
  if (!buildsOn(ours, theirs)) return false;
  return isFlowing || (makesRow(theirs) && !(makesRow(ours) && ours.id === theirs.id));
}

function needs({ operations }: Change, earlier: Operation[], isFlowing: boolean): boolean {
  return earlier.some((theirs) => operations.some((ours) => isNeeded(theirs, ours, isFlowing)));
}

/**
 * The entries that the change depends on directly. If it needs A and B, and B already depends on A,
 * only B is listed.
 */
function prerequisites(change: Change, earlier: OutboxEntry[], held: Set<number>): number[] {
  const after: number[] = [];
  const implied = new Set<number>();
  for (const entry of earlier.toReversed()) {
    if (!implied.has(entry.sequence)) {
      const isFlowing = !held.has(entry.sequence);
      const isBuiltOn =
        change.after?.includes(entry.sequence) === true ||
        needs(change, entry.operations, isFlowing);
      if (!isBuiltOn) continue;
      after.push(entry.sequence);
    }
    for (const sequence of entry.after) implied.add(sequence);
  }
  return after;
}

/** A note names its file by a key, since a private file has no address. */
function privateFileOf({ table, values }: Operation): string[] {
  const key = table === 'enquiry_notes' && values['file_key'];
  return typeof key === 'string' ? [`${attachmentsBucket}/${key}`] : [];
}

/** Adds changes to the outbox in order, in one transaction. It never uses the network. */
export function queueChanges(store: Store, changes: Change[]): Promise<void> {
  return store.transaction('rw', store.outbox, async () => {
    const entries = await store.outbox.toArray();
    const held = new Set(
      partOutbox(entries).parked.flatMap(({ entry, followers }) =>
        [entry, ...followers].map(({ sequence }) => sequence),
      ),
    );
    // Waiting for each write in turn would make a long list slow, so a change waits only if it needs
    // the sequence number of one that is not yet written.
    const unwritten: Omit<OutboxEntry, 'sequence'>[] = [];
    const write = (): Promise<OutboxEntry[]> =>
      Promise.all(
        unwritten
          .splice(0)
          .map((entry) => store.outbox.add(entry).then((sequence) => ({ ...entry, sequence }))),
      );
    for (const change of changes) {
      if (unwritten.some((entry) => needs(change, entry.operations, true)))
        entries.push(...(await write()));
      const { title, mutationId = newId(), savedAt = Date.now() } = change;
      const operations = change.operations.map((operation) => ({
        ...operation,
        base: withoutVisitor(operation.table, operation.base, operation.values),
      }));
      unwritten.push({
        title,
        operations,
        mutationId,
        savedAt,
        after: prerequisites(change, entries, held),
        photoPaths: [
          ...storagePathsIn(operations.map(writtenBy)),
          ...operations.flatMap(privateFileOf),
        ],
        state: 'waiting',
      });
    }
    await write();
  });
}

/** Replaces entries that the server has not applied. */
export async function requeue(store: Store, held: OutboxEntry[], changes: Change[]): Promise<void> {
  await store.outbox.bulkDelete(held.map(({ sequence }) => sequence));
  await queueChanges(store, changes);
}
