// Each redirect is a change of its own, so that one which the server refuses holds up no other.
import { readableAddress } from '@joinery/shared/routes/address';
import { ruleKey } from '@joinery/shared/routes/old-address';
import type { PlannedRedirect } from '@joinery/shared/site/moving/plan-moves';
import type { Store } from '../../data/store/database.ts';
import { redirectMaker } from '../../data/store/forwarding.ts';
import { queueChanges, type Change } from '../../data/store/outbox.ts';
import { readRows } from '../../data/store/rows.ts';

/** The new address of each redirect that was saved, by the row's id. */
export type SavedMoves = Record<string, string>;

/** Decides in the transaction that queues them, so a second tap or tab finds nothing to add. */
export function saveMoves(store: Store, redirects: PlannedRedirect[]): Promise<SavedMoves> {
  return store.transaction('rw', store.rows, store.facts, store.outbox, async () => {
    const rows = await readRows(store, 'redirects');
    const taken = new Set(rows.map((row) => ruleKey(row.from_path)));
    const creation = redirectMaker(rows);
    const added = redirects
      .filter(({ from }) => !taken.has(ruleKey(from)))
      .map(({ from, to, hasEndSlash }) => ({
        from,
        to,
        operation: creation(from, to, { has_end_slash: hasEndSlash }),
      }));
    await queueChanges(
      store,
      added.map(({ from, operation }) => ({
        title: readableAddress(from),
        operations: [operation],
      })),
    );
    return Object.fromEntries(added.map(({ operation, to }) => [operation.id, to]));
  });
}

/**
 * Undo may come long after, so a redirect that has been edited or deleted since is left alone.
 * Returns how many were removed.
 */
export function undoMoves(store: Store, saved: SavedMoves): Promise<number> {
  return store.transaction('rw', store.rows, store.facts, store.outbox, async () => {
    const rows = (await readRows(store, 'redirects')).filter(
      (row) => saved[row.id] === row.to_path,
    );
    const changes = rows.map((row): Change => ({
      title: readableAddress(row.from_path),
      operations: [{ kind: 'delete', table: 'redirects', id: row.id, base: row, values: {} }],
    }));
    await queueChanges(store, changes);
    return changes.length;
  });
}
