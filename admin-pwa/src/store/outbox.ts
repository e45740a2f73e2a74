import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import type { Operation } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import type { OutboxEntry, Store } from './database.ts';
import { buildsOn } from './operations.ts';
import { partOutbox, type Parking } from './overlay.ts';

export interface Change {
  title: string;
  operations: Operation[];
}

/** The unsent entries that the operations build on, less those implied by a later one. */
function prerequisites(operations: Operation[], earlier: OutboxEntry[]): number[] {
  const after: number[] = [];
  const implied = new Set<number>();
  for (const entry of earlier.toReversed()) {
    if (!implied.has(entry.sequence)) {
      const isNeeded = entry.operations.some((theirs) =>
        operations.some((ours) => buildsOn(ours, theirs)),
      );
      if (entry.state === 'applied' || !isNeeded) continue;
      after.push(entry.sequence);
    }
    for (const sequence of entry.after) implied.add(sequence);
  }
  return after;
}

function isNeededCreate(operation: Operation, change: Change): boolean {
  return (
    operation.kind === 'create' &&
    change.operations.some(
      (ours) => buildsOn(ours, operation) && (ours.kind !== 'create' || ours.id !== operation.id),
    )
  );
}

function newEntry(change: Change, after: number[]): Omit<OutboxEntry, 'sequence'> {
  return {
    ...change,
    mutationId: newId(),
    after,
    photoPaths: storagePathsIn(change.operations.map((operation) => operation.values)),
    state: 'waiting',
    savedAt: Date.now(),
  };
}

/** Saves a change on this device. The network is never on this path. */
export function queueChange(store: Store, change: Change): Promise<void> {
  return store.transaction('rw', store.outbox, async () => {
    const entries = await store.outbox.toArray();
    const flowing = new Set(partOutbox(entries).flowing);
    // A parked edit is not on screen, so nothing builds on it. A row that is parked while its form
    // is open, though, still has to be created first.
    const earlier = entries.filter(
      (entry) =>
        flowing.has(entry) || entry.operations.some((theirs) => isNeededCreate(theirs, change)),
    );
    await store.outbox.add(newEntry(change, prerequisites(change.operations, earlier)));
  });
}

async function findParking(store: Store, sequence: number): Promise<Parking | undefined> {
  const { parked } = partOutbox(await store.outbox.toArray());
  return parked.find(({ entry }) => entry.sequence === sequence);
}

/** A parked entry and the later edits of the same row: together they are what the person wanted. */
export function editsOfParkedRow({ entry, followers }: Parking): OutboxEntry[] {
  const rowId = entry.operations[0]?.id;
  const isEditOfRow = (follower: OutboxEntry): boolean =>
    follower.operations.every(({ id, kind }) => id === rowId && kind === 'update');
  return [entry, ...followers.filter(isEditOfRow)];
}

/** Puts a corrected change in a parked one's place, so that what built on it can follow. */
export function replaceParked(store: Store, sequence: number, change: Change): Promise<void> {
  return store.transaction('rw', store.outbox, async () => {
    const parking = await findParking(store, sequence);
    if (!parking) return queueChange(store, change);

    const replaced = editsOfParkedRow(parking).map((entry) => entry.sequence);
    await store.outbox.bulkDelete(replaced);
    await store.outbox.toCollection().modify((entry) => {
      entry.after = entry.after.map((earlier) => (replaced.includes(earlier) ? sequence : earlier));
    });
    await store.outbox.put({ ...newEntry(change, parking.entry.after), sequence });
    return undefined;
  });
}

/** Settles a conflict in this device's favour, by taking the other person's values as the base. */
export async function keepMine(
  store: Store,
  { sequence, operations, problem }: OutboxEntry,
): Promise<void> {
  const conflicts = problem?.status === 'conflict' ? problem.conflicts : [];
  const rebased = operations.map((operation) => {
    const theirs = conflicts
      .filter(({ id }) => id === operation.id)
      .map((one) => [one.field, one.theirs]);
    return { ...operation, base: { ...operation.base, ...Object.fromEntries(theirs) } };
  });
  await store.outbox.update(sequence, {
    operations: rebased,
    mutationId: newId(),
    state: 'waiting',
    problem: undefined,
  });
}

export async function retryParked(store: Store, sequence: number): Promise<void> {
  await store.outbox.update(sequence, { state: 'waiting', problem: undefined });
}

/** The only way that unsent work leaves the device unapplied, and only a person calls it. */
export function discardParked(store: Store, sequence: number): Promise<void> {
  return store.transaction('rw', store.outbox, async () => {
    const parking = await findParking(store, sequence);
    if (!parking) return;
    await store.outbox.bulkDelete([sequence, ...parking.followers.map((entry) => entry.sequence)]);
  });
}
