// Each redirect is a change of its own, so that one which the server refuses holds up no other.
import { readableAddress } from '@joinery/shared/routes/address';
import { ruleKey } from '@joinery/shared/routes/old-address';
import type { Redirect } from '@joinery/shared/site/redirects';
import { v7 as newId } from 'uuid';
import type { Store } from '../../data/store/database.ts';
import { createOperation } from '../../data/store/drafts.ts';
import { queueChanges, type Change } from '../../data/store/outbox.ts';
import { readRows } from '../../data/store/rows.ts';

/** The new address of each redirect that was saved, by the row's id. */
export type SavedMoves = Record<string, string>;

/** Decides in the transaction that queues them, so a second tap or tab finds nothing to add. */
export function saveMoves(store: Store, redirects: Redirect[]): Promise<SavedMoves> {
  return store.transaction('rw', store.rows, store.facts, store.outbox, async () => {
    const taken = new Set(
      (await readRows(store, 'redirects')).map((row) => ruleKey(row.from_path)),
    );
    const added = redirects
      .filter(({ from }) => !taken.has(ruleKey(from)))
      .map(({ from, to }) => ({ id: newId(), from, to }));
    await queueChanges(
      store,
      added.map(({ id, from, to }) => ({
        title: readableAddress(from),
        operations: [createOperation('redirects', id, { from_path: from, to_path: to })],
      })),
    );
    return Object.fromEntries(added.map(({ id, to }) => [id, to]));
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
