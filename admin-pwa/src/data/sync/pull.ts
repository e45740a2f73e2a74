import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { receiptsPerPull, type PullReply } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import type { OutboxEntry, PullPosition, Store } from '../store/database.ts';
import { forgetWorkOn } from '../store/erasure.ts';
import { readFacts, recordFacts } from '../store/facts.ts';
import { resumeRestored } from '../store/resume-restored.ts';
import { isSameValue } from '../store/same-value.ts';
import { noteServerTime } from '../store/server-time.ts';
import { createAllowance } from './allowance.ts';
import type { Transport } from './transport.ts';

export const pageBytes = 1_000_000;

const beginning: PullPosition = { cursor: null, generation: 0, hasOlderRows: false };

async function readPosition(store: Store): Promise<PullPosition> {
  return (await readFacts(store)).position ?? beginning;
}

/**
 * Removes confirmed entries from the outbox. Call it only after the pull's last page: the pull
 * began after they were applied, so by then the stored rows include their effects.
 */
async function confirm(store: Store, applied: OutboxEntry[], lost: string[]): Promise<void> {
  const sequencesOf = (isLost: boolean): number[] =>
    applied.flatMap(({ sequence, mutationId }) =>
      lost.includes(mutationId) === isLost ? sequence : [],
    );
  await store.outbox.bulkDelete(sequencesOf(false));
  // The server has no receipt for these, as after a restore to an earlier state. Send them again.
  await store.outbox.bulkUpdate(
    sequencesOf(true).map((key) => ({ key, changes: { state: 'waiting' } })),
  );
}

async function storePage(
  store: Store,
  from: PullPosition,
  reply: PullReply,
  applied: OutboxEntry[],
): Promise<void> {
  const generation = from.generation + (reply.reset ? 1 : 0);
  const hasOlderRows = from.hasOlderRows || reply.reset;

  await store.rows.bulkPut(
    reply.changes.flatMap(({ data, ...row }) => (data ? { ...row, data, generation } : [])),
  );
  await store.rows.bulkDelete(
    reply.changes.filter(({ data }) => !data).map(({ table, id }) => [table, id]),
  );
  const erased = reply.changes.filter(({ table, data }) => table === enquiriesTable && !data);
  if (erased.length > 0) {
    await forgetWorkOn(
      store,
      erased.map(({ id }) => id),
    );
    await recordFacts(store, { erasedAt: erased.at(-1)?.changedAt });
  }
  const position = { cursor: reply.cursor, generation, hasOlderRows: hasOlderRows && reply.more };
  const { revisions } = await readFacts(store);
  const changedTables = [
    ...(hasOlderRows ? Object.keys(revisions ?? {}) : []),
    ...reply.changes.map(({ table }) => table),
  ];
  const revised = Object.fromEntries([...new Set(changedTables)].map((table) => [table, newId()]));
  const { role, people } = reply;
  await recordFacts(store, {
    position,
    revisions: { ...revisions, ...revised },
    role,
    ...(people && { people }),
  });
  if (reply.more) return;

  if (hasOlderRows) await store.rows.filter((row) => row.generation < generation).delete();
  await confirm(store, applied, reply.lost);
  await recordFacts(store, { hasPulledAll: true, databaseVersion: reply.site });
}

/**
 * Pulls to the end of the server's log, calling `onProgress` after each page but the last. Returns
 * whether anything had changed.
 */
export async function pullChanges(
  store: Store,
  transport: Transport,
  allowance = createAllowance(pageBytes),
  onProgress?: () => void,
): Promise<boolean> {
  const applied = await store.outbox.where({ state: 'applied' }).limit(receiptsPerPull).toArray();
  const parked = await store.outbox.where({ state: 'parked' }).primaryKeys();
  const mutationIds = applied.map(({ mutationId }) => mutationId);
  const tables = [store.rows, store.facts, store.outbox, store.drafts];
  let hasChanges = false;

  for (;;) {
    const from = await readPosition(store);
    let reply: PullReply;
    let isStored: boolean;
    try {
      reply = await transport.pull(from.cursor, mutationIds, allowance.bytes());
      isStored = await store.transaction('rw', tables, async () => {
        // Without Web Locks another tab may have pulled meanwhile; this page would then be stale.
        if (!isSameValue(await readPosition(store), from)) return false;
        await storePage(store, from, reply, applied);
        if (!reply.more) hasChanges = (await resumeRestored(store, parked)) || hasChanges;
        return true;
      });
    } catch (error) {
      // A smaller page also helps a device that is nearly full.
      allowance.shrink();
      throw error;
    }
    allowance.grow();
    noteServerTime(reply.now);
    hasChanges ||= reply.changes.length > 0 || reply.lost.length > 0;
    if (isStored && !reply.more) return hasChanges;
    onProgress?.();
  }
}
