import { blankRow, type Fields } from '@joinery/shared/content/rows';
import type { Operation } from '@joinery/shared/sync/protocol';
import type { OutboxEntry } from './database.ts';
import { changedFields, makesRow, writtenBy } from './operations.ts';

export interface Parking {
  /** The entry that the server rejected. */
  entry: OutboxEntry;
  /** The later entries that depend on it, directly or through another. */
  followers: OutboxEntry[];
}

/**
 * Splits the outbox, given in sequence order, into the entries that can be sent (`flowing`) and the
 * parked ones with their followers, which wait for the user.
 */
export function partOutbox(entries: OutboxEntry[]): { flowing: OutboxEntry[]; parked: Parking[] } {
  const flowing: OutboxEntry[] = [];
  const parked: Parking[] = [];
  const heldBy = new Map<number, Set<Parking>>();

  for (const entry of entries) {
    const holders = new Set(entry.after.flatMap((earlier) => [...(heldBy.get(earlier) ?? [])]));
    for (const holder of holders) holder.followers.push(entry);
    if (entry.state === 'parked') {
      const parking = { entry, followers: [] };
      parked.push(parking);
      holders.add(parking);
    }
    if (holders.size === 0) flowing.push(entry);
    else heldBy.set(entry.sequence, holders);
  }
  return { flowing, parked };
}

/**
 * A quotation that is sent must never show a mix of two devices' work. The server will keep the two
 * as separate revisions, and until it has, this device shows the draft that its user worked on.
 */
function updated(row: Fields, { table, base, values }: Operation): Fields {
  const merged = { ...row, ...changedFields(base, values) };
  const mayBeMixed = table === 'quotations' && base['sent_at'] === null && merged['sent_at'];
  return mayBeMixed ? { ...row, ...base, ...values } : merged;
}

/** One table's rows as they will be once the operations have been applied. */
export function overlay(serverRows: Map<string, Fields>, operations: Operation[]): Fields[] {
  const rows = new Map(serverRows);
  for (const operation of operations) {
    const { kind, table, id } = operation;
    const row = rows.get(id);
    if (kind === 'delete') rows.delete(id);
    else if (row) rows.set(id, updated(row, operation));
    else if (makesRow(operation)) rows.set(id, { ...blankRow(table), ...writtenBy(operation), id });
  }
  return [...rows.values()];
}
