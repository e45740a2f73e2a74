import {
  mutationsPerPush,
  type Mutation,
  type Operation,
  type Outcome,
} from '@joinery/shared/sync/protocol';
import { isApproval } from '../store/approval.ts';
import type { LocalPhoto, OutboxEntry, Store } from '../store/database.ts';
import { neededBase } from '../store/role-change.ts';
import { createAllowance } from './allowance.ts';
import { Rejection, type Transport } from './transport.ts';

interface Outgoing {
  entry: OutboxEntry;
  text: string;
  bytes: number;
}

export const batchBytes = 500_000;

/** The outbox keeps the whole row as the base. A create or update sends only the needed part. */
function forSending(operation: Operation): Operation {
  if (operation.kind === 'delete' || operation.kind === 'restore') return operation;
  // The server compares the whole of an approved row with what was seen.
  return isApproval(operation) ? operation : { ...operation, base: neededBase(operation) };
}

/**
 * The next entries to push: those whose photos are uploaded, and whose dependencies are applied or
 * earlier in the batch. Smaller entries overtake one that does not fit. If none fits, the smallest
 * is sent alone.
 */
function nextBatch(
  entries: OutboxEntry[],
  photos: LocalPhoto[],
  limit: { bytes: number; count: number },
): Outgoing[] {
  const bySequence = new Map(entries.map((entry) => [entry.sequence, entry]));
  const photoStates = new Map(photos.map(({ path, state }) => [path, state]));
  const batch = new Map<number, Outgoing>();
  const tooLarge: Outgoing[] = [];
  let room = limit.bytes;

  for (const entry of entries) {
    const earlier = entry.after.flatMap((sequence) => bySequence.get(sequence) ?? []);
    const files = entry.photoPaths.filter((path) => photoStates.has(path));
    const isReady =
      entry.state === 'waiting' &&
      earlier.every(({ sequence, state }) => state === 'applied' || batch.has(sequence)) &&
      files.every((path) => photoStates.get(path) === 'uploaded');
    if (!isReady) continue;

    const mutation: Mutation = {
      id: entry.mutationId,
      after: earlier.map(({ mutationId }) => mutationId),
      files,
      operations: entry.operations.map(forSending),
    };
    const text = JSON.stringify(mutation);
    const outgoing = { entry, text, bytes: new TextEncoder().encode(text).length };
    if (outgoing.bytes > room) {
      tooLarge.push(outgoing);
      continue;
    }
    batch.set(entry.sequence, outgoing);
    room -= outgoing.bytes;
    if (batch.size === limit.count) break;
  }
  return batch.size > 0
    ? [...batch.values()]
    : tooLarge.toSorted((first, second) => first.bytes - second.bytes).slice(0, 1);
}

/**
 * After the server has failed on a whole push, tests whether this mutation is the cause. If an
 * empty push succeeds and the mutation alone still fails, it is reported as refused.
 */
async function sendSuspect(transport: Transport, suspect: string[]): Promise<Outcome[]> {
  await transport.push([]);
  return transport.push(suspect).catch((error: unknown) => {
    if (!(error instanceof Rejection)) throw error;
    return [{ status: 'refused', code: error.code, message: error.message, constraint: null }];
  });
}

async function recordOutcomes(store: Store, batch: Outgoing[], outcomes: Outcome[]): Promise<void> {
  const has = (kind: Outcome['status']): boolean => outcomes.some(({ status }) => status === kind);
  // Few pushes need this code, so the first screen does without it. It is loaded here because waiting
  // for it would end the transaction. If it cannot be loaded, the user is asked instead.
  const unasked =
    has('conflict') || has('refused')
      ? await import('../store/settle-unasked.ts').catch(() => undefined)
      : undefined;
  return store.transaction('rw', store.outbox, store.photos, store.drafts, async () => {
    // An entry that has left the outbox was answered or confirmed in another tab.
    const entries = await store.outbox.bulkGet(batch.map(({ entry }) => entry.sequence));
    const settled: OutboxEntry[] = [];
    for (const [index, outcome] of outcomes.entries()) {
      const entry = entries[index];
      if (outcome.status === 'blocked') {
        // The entry keeps waiting, either for a dependency that was parked or lost, or for missing
        // files, which are marked for upload again.
        const paths = outcome.missingFiles ?? [];
        await store.photos.where('path').anyOf(paths).modify({ state: 'compressed' });
      } else if (entry && outcome.status === 'applied') {
        settled.push({ ...entry, state: 'applied' });
      } else if (entry && outcome.status !== 'applied') {
        settled.push({ ...entry, state: 'parked', problem: outcome });
      }
    }
    await store.outbox.bulkPut(settled);
    if (has('conflict')) await unasked?.dropUndoneDeletes(store);
    if (has('refused')) await unasked?.renumberTakenSlugs(store);
  });
}

/**
 * Pushes every entry that is ready. A push is idempotent, so this may be interrupted at any point.
 * Returns whether anything was sent, and whether some photos must be uploaded again.
 */
export async function pushChanges(
  store: Store,
  transport: Transport,
  allowance = createAllowance(batchBytes),
): Promise<{ hasSent: boolean; lacksFiles: boolean }> {
  const read = (): Promise<[OutboxEntry[], LocalPhoto[]]> =>
    store.transaction('r', store.outbox, store.photos, () =>
      Promise.all([store.outbox.toArray(), store.photos.toArray()]),
    );
  let [entries, photos] = await read();
  const result = { hasSent: false, lacksFiles: false };
  // How many mutations of a failed batch are still to be sent one at a time.
  let suspects = 0;
  for (;;) {
    const count = suspects-- > 0 ? 1 : mutationsPerPush;
    const batch = nextBatch(entries, photos, { bytes: allowance.bytes(), count });
    if (batch.length === 0) return result;

    const texts = batch.map(({ text }) => text);
    const outcomes = await transport.push(texts).catch((error: unknown) => {
      allowance.shrink(batch.reduce((total, { bytes }) => total + bytes, 0));
      if (!(error instanceof Rejection)) throw error;
      suspects = batch.length - 1;
      return sendSuspect(transport, texts.slice(0, 1));
    });
    allowance.grow();
    await recordOutcomes(store, batch, outcomes);
    result.hasSent = true;
    result.lacksFiles ||= outcomes.some((outcome) => 'missingFiles' in outcome);
    // Stop here: the next pull finds out which of their dependencies the server has lost.
    if (outcomes.every(({ status }) => status === 'blocked')) return result;

    // Reading a long outbox takes as long as a push, so reread it only if something was not
    // applied.
    if (outcomes.every(({ status }) => status === 'applied')) {
      for (const { entry } of batch.slice(0, outcomes.length)) entry.state = 'applied';
    } else {
      [entries, photos] = await read();
    }
  }
}
