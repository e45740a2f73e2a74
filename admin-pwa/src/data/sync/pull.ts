import { storagePathsIn } from '@joinery/shared/photos/storage-path';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { receiptsPerPull, type PullReply } from '@joinery/shared/sync/protocol';
import { mapValues, partition } from 'es-toolkit';
import { v7 as newId } from 'uuid';
import {
  serverTables,
  type OutboxEntry,
  type PullPosition,
  type Store,
} from '../store/database.ts';
import { forgetWorkOn } from '../store/erasure.ts';
import { readFacts, recordFacts } from '../store/facts.ts';
import { resumeRestored } from '../store/resume-restored.ts';
import { dropUnreadable, fitWork, refusedRole, resumeAllowed } from '../store/role-change.ts';
import { holdPulled } from '../store/row-cache.ts';
import { isSameValue } from '../store/same-value.ts';
import { noteServerTime } from '../store/server-time.ts';
import { wantThumbnails } from '../store/thumbnails.ts';
import { createAllowance } from './allowance.ts';
import type { Transport } from './transport.ts';

export const pageBytes = 1_000_000;

/** Every screen reads the facts, so they list only this many changed rows. */
const listedChanges = 100;

const beginning: PullPosition = { cursor: null, generation: 0, hasOlderRows: false };

async function readPosition(store: Store): Promise<PullPosition> {
  return (await readFacts(store)).position ?? beginning;
}

/**
 * Removes confirmed entries from the outbox. Call it only after the pull's last page: the pull
 * began after they were applied, so by then the stored rows include their effects.
 */
async function confirm(store: Store, asked: OutboxEntry[], lost: string[]): Promise<void> {
  const [unknown, received] = partition(asked, ({ mutationId }) => lost.includes(mutationId));
  await store.outbox.bulkDelete(received.map(({ sequence }) => sequence));
  // The server has no receipt for these, as after a restore to an earlier state. Send them again.
  await store.outbox.bulkUpdate(
    unknown
      .filter(({ state }) => state === 'applied')
      .map(({ sequence }) => ({ key: sequence, changes: { state: 'waiting' } })),
  );
}

async function storePage(
  store: Store,
  from: PullPosition,
  reply: PullReply,
  asked: OutboxEntry[],
): Promise<void> {
  const generation = from.generation + (reply.reset ? 1 : 0);
  const hasOlderRows = from.hasOlderRows || reply.reset;

  const pulled = reply.changes.flatMap(({ data, ...row }) =>
    data ? { ...row, data, generation } : [],
  );
  await store.rows.bulkPut(pulled);
  await store.rows.bulkDelete(
    reply.changes.filter(({ data }) => !data).map(({ table, id }) => [table, id]),
  );
  const erased = reply.changes.filter(
    ({ table, data }) => !data && (table === enquiriesTable || table === 'enquiry_notes'),
  );
  if (erased.length > 0) {
    await forgetWorkOn(
      store,
      erased.flatMap(({ table, id }) => (table === enquiriesTable ? id : [])),
    );
    await recordFacts(store, { erasedAt: erased.at(-1)?.changedAt });
  }
  const position = { cursor: reply.cursor, generation, hasOlderRows: hasOlderRows && reply.more };
  const { role, people } = reply;
  const { revisions, role: formerRole, hasPulledAll } = await readFacts(store);
  const isNewRole = role !== formerRole;
  if (isNewRole) await dropUnreadable(store, role, Object.keys(revisions ?? {}));
  const entries = isNewRole ? store.outbox : store.outbox.where({ state: 'parked' });
  await fitWork(store, role, await entries.toArray());
  await wantThumbnails(store, storagePathsIn(reply.changes));
  const changedTables = [
    ...(hasOlderRows ? Object.keys(revisions ?? {}) : []),
    ...reply.changes.map(({ table }) => table),
  ];
  const revised = Object.fromEntries([...new Set(changedTables)].map((table) => [table, newId()]));
  const steps = mapValues(hasOlderRows ? {} : revised, (to, table) => ({
    from: revisions?.[table],
    to,
    ids: reply.changes.filter((change) => change.table === table).map(({ id }) => id),
  }));
  holdPulled(store, role, steps, pulled);
  const lastChanges = reply.changes.length <= listedChanges ? steps : {};
  await recordFacts(store, {
    position,
    ...(changedTables.length > 0 && { lastChanges }),
    revisions: { ...revisions, ...revised },
    role,
    ...(people && { people }),
    // A first pull is long, and the status must not go on saying "Offline" or "Sign in to sync".
    ...(reply.more && !hasPulledAll && { connection: { state: 'online' } }),
  });
  if (reply.more) return;

  if (hasOlderRows) await store.rows.filter((row) => row.generation < generation).delete();
  await confirm(store, asked, reply.lost);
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
  const parkedEntries = await store.outbox.where({ state: 'parked' }).toArray();
  const parked = parkedEntries.map(({ sequence }) => sequence);
  // A change that the role forbids may have been handed to an owner, and applied from their device.
  const denied = parkedEntries.filter(refusedRole);
  const asked = [...applied, ...denied].slice(0, receiptsPerPull);
  const mutationIds = asked.map(({ mutationId }) => mutationId);
  const deniedIds = new Set(denied.map(({ mutationId }) => mutationId));
  const tables = [...serverTables(store), store.outbox, store.drafts, store.photos];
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
        await storePage(store, from, reply, asked);
        if (reply.more) return true;
        hasChanges = (await resumeRestored(store, parked)) || hasChanges;
        hasChanges = (await resumeAllowed(store, reply.role, parked)) || hasChanges;
        return true;
      });
    } catch (error) {
      // A smaller page also helps a device that is nearly full.
      allowance.shrink();
      throw error;
    }
    allowance.grow();
    noteServerTime(reply.now);
    hasChanges ||=
      reply.reset || reply.changes.length > 0 || reply.lost.some((id) => !deniedIds.has(id));
    if (isStored && !reply.more) return hasChanges;
    onProgress?.();
  }
}
