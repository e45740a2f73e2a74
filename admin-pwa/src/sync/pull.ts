import type { PullReply } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import type { PullPosition, Store } from '../store/database.ts';
import { readFacts, recordFacts } from '../store/facts.ts';
import { isSameValue } from '../store/same-value.ts';
import type { Transport } from './transport.ts';

const beginning: PullPosition = { cursor: null, generation: 0, hasOlderRows: false };

async function readPosition(store: Store): Promise<PullPosition> {
  return (await readFacts(store)).position ?? beginning;
}

/** The server was restored, and may have lost what it had accepted. Sending twice is harmless. */
async function sendAgain(store: Store): Promise<void> {
  await store.outbox.where({ state: 'applied' }).modify({ state: 'waiting' });
  await store.photos.filter((photo) => photo.state === 'uploaded').modify({ state: 'compressed' });
}

async function storePage(
  store: Store,
  from: PullPosition,
  reply: PullReply,
  appliedBefore: number[],
): Promise<void> {
  const generation = from.generation + (reply.reset ? 1 : 0);
  const hasOlderRows = from.hasOlderRows || reply.reset;
  if (reply.reset) await sendAgain(store);

  await store.rows.bulkPut(
    reply.changes.flatMap(({ data, ...row }) => (data ? { ...row, data, generation } : [])),
  );
  await store.rows.bulkDelete(
    reply.changes.filter(({ data }) => !data).map(({ table, id }) => [table, id]),
  );
  const position = { cursor: reply.cursor, generation, hasOlderRows: hasOlderRows && reply.more };
  const { revisions } = await readFacts(store);
  const changedTables = [
    ...(hasOlderRows ? Object.keys(revisions ?? {}) : []),
    ...reply.changes.map(({ table }) => table),
  ];
  const revised = Object.fromEntries([...new Set(changedTables)].map((table) => [table, newId()]));
  await recordFacts(store, { position, revisions: { ...revisions, ...revised } });
  if (reply.more) return;

  if (hasOlderRows) await store.rows.filter((row) => row.generation < generation).delete();
  // The rows now show these entries' effects, since this pull began after they were applied.
  await store.outbox
    .where('sequence')
    .anyOf(appliedBefore)
    .and((entry) => entry.state === 'applied')
    .delete();
  await recordFacts(store, { hasPulledAll: true, databaseVersion: reply.site });
}

/** Pulls to the end of the server's log. Returns whether anything had changed. */
export async function pullChanges(store: Store, transport: Transport): Promise<boolean> {
  const appliedBefore = await store.outbox.where({ state: 'applied' }).primaryKeys();
  const tables = [store.rows, store.facts, store.outbox, store.photos];
  let hasChanges = false;

  for (;;) {
    const from = await readPosition(store);
    const reply = await transport.pull(from.cursor);
    const isStored = await store.transaction('rw', tables, async () => {
      // Without Web Locks another tab may have pulled meanwhile; this page would then be stale.
      if (!isSameValue(await readPosition(store), from)) return false;
      await storePage(store, from, reply, appliedBefore);
      return true;
    });
    hasChanges ||= reply.changes.length > 0;
    if (isStored && !reply.more) return hasChanges;
  }
}
