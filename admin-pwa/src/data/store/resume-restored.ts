import type { Store } from './database.ts';

/**
 * Requeues each of these parked changes if the deleted rows that it needs exist again, unless it is
 * open in a form. Pass only changes that were parked before the pull began: otherwise the device's
 * copy of a row could date from before its deletion. Returns whether any were requeued.
 */
export async function resumeRestored(store: Store, sequences: number[]): Promise<boolean> {
  if (sequences.length === 0) return false;
  const reopened = new Set((await store.drafts.toArray()).map(({ replaces }) => replaces));
  let hasResumed = false;
  for (const entry of await store.outbox.bulkGet(sequences)) {
    if (entry?.problem?.status !== 'conflict' || reopened.has(entry.sequence)) continue;
    const gone = entry.problem.conflicts.filter(({ deleted }) => deleted);
    const rows = await store.rows.bulkGet(gone.map(({ table, id }) => [table, id]));
    if (rows.length === 0 || rows.includes(undefined)) continue;
    await store.outbox.update(entry.sequence, { state: 'waiting', problem: undefined });
    hasResumed = true;
  }
  return hasResumed;
}
