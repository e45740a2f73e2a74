import {
  mutationFormat,
  mutationsPerPush,
  type Mutation,
  type Operation,
  type Outcome,
} from '@joinery/shared/sync/protocol';
import type { OutboxEntry, Store } from '../store/database.ts';
import type { Transport } from './transport.ts';

interface Outgoing {
  entry: OutboxEntry;
  text: string;
}

/** Small enough to get through on a weak signal before the request times out. */
const batchCharacters = 500_000;

/** The device keeps the whole row as the base; the server needs only that of the fields sent. */
function forSending(operation: Operation): Operation {
  if (operation.kind === 'delete') return operation;
  const base = Object.entries(operation.base).filter(([field]) => field in operation.values);
  return { ...operation, base: Object.fromEntries(base) };
}

/** The next entries that can go: their photos are uploaded, and what they build on goes first. */
function nextBatch(entries: OutboxEntry[], unsentPhotos: Set<string>): Outgoing[] {
  const unapplied = new Map(
    entries.filter((entry) => entry.state !== 'applied').map((entry) => [entry.sequence, entry]),
  );
  const batch = new Map<number, Outgoing>();
  let characters = 0;

  for (const entry of unapplied.values()) {
    const earlier = entry.after.flatMap((sequence) => unapplied.get(sequence) ?? []);
    const isReady =
      entry.state === 'waiting' &&
      earlier.every(({ sequence }) => batch.has(sequence)) &&
      !entry.photoPaths.some((path) => unsentPhotos.has(path));
    if (!isReady) continue;

    const mutation: Mutation = {
      id: entry.mutationId,
      format: mutationFormat,
      after: earlier.map(({ mutationId }) => mutationId),
      operations: entry.operations.map(forSending),
    };
    const text = JSON.stringify(mutation);
    batch.set(entry.sequence, { entry, text });
    characters += text.length;
    if (batch.size === mutationsPerPush || characters > batchCharacters) break;
  }
  return [...batch.values()];
}

async function recordOutcome(store: Store, sent: OutboxEntry, outcome: Outcome): Promise<void> {
  // A blocked entry keeps waiting, behind the one that has just been parked.
  if (outcome.status === 'blocked') return;
  await store.outbox
    .where({ sequence: sent.sequence })
    .and((entry) => entry.mutationId === sent.mutationId)
    .modify(
      outcome.status === 'applied' ? { state: 'applied' } : { state: 'parked', problem: outcome },
    );
}

/** Sends everything that is ready. A repeat is harmless, so it may be cut off at any point. */
export async function pushChanges(store: Store, transport: Transport): Promise<void> {
  for (;;) {
    const [entries, photos] = await store.transaction('r', store.outbox, store.photos, () =>
      Promise.all([store.outbox.toArray(), store.photos.toArray()]),
    );
    const unsent = photos.flatMap(({ state, path }) => (state === 'uploaded' ? [] : (path ?? [])));
    const batch = nextBatch(entries, new Set(unsent));
    if (batch.length === 0) return;

    const outcomes = await transport.push(batch.map(({ text }) => text));
    if (outcomes.every(({ status }) => status === 'blocked')) {
      throw new Error('The server took none of the changes');
    }
    await store.transaction('rw', store.outbox, async () => {
      for (const [index, { entry }] of batch.entries()) {
        const outcome = outcomes[index];
        if (outcome) await recordOutcome(store, entry, outcome);
      }
    });
  }
}
