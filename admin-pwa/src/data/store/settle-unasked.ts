// Parked mutations that need no question, and are settled as soon as the server's outcome arrives.
import { renumberedSlug } from '@joinery/shared/content/slug-stem';
import type { Operation } from '@joinery/shared/sync/protocol';
import type { Store } from './database.ts';
import { requeue, type Change } from './outbox.ts';
import { partOutbox, type Parking } from './overlay.ts';

function isUndoneDelete({ entry, followers }: Parking): boolean {
  const [deletion] = entry.operations;
  const next = followers.find(({ operations }) => operations[0]?.id === deletion?.id);
  return deletion?.kind === 'delete' && next?.operations[0]?.kind === 'restore';
}

/**
 * Drops each parked delete that the user has since undone, as there is nothing left to ask. The
 * restore that Undo queued is still sent, and has no effect on a row that exists.
 */
export async function dropUndoneDeletes(store: Store): Promise<void> {
  for (;;) {
    const undone = partOutbox(await store.outbox.toArray()).parked.find(isUndoneDelete);
    if (!undone) return;
    await requeue(store, [undone.entry, ...undone.followers], undone.followers);
  }
}

/** The parked entry and its followers with the next slug, if a generated one was its only fault. */
function renumbered({ entry, followers }: Parking): Change[] | undefined {
  const [refused] = entry.operations;
  if (entry.problem?.status !== 'refused' || refused?.kind !== 'create') return undefined;
  const next = renumberedSlug(refused.table, refused.values);
  const [column = ''] = Object.keys(next ?? {});
  if (entry.problem.constraint !== `${refused.table}_${column}_key`) return undefined;
  const isOwn = ({ id }: Operation): boolean => id === refused.id;
  const revise = (operation: Operation): Operation => {
    const { base, values } = operation;
    if (operation === refused) return { ...operation, values: { ...values, ...next } };
    // A later edit or delete that was based on the old slug would conflict with the new one.
    const isStale = isOwn(operation) && base[column] === refused.values[column];
    return isStale ? { ...operation, base: { ...base, ...next } } : operation;
  };
  return [entry, ...followers].map((held) =>
    held.operations.some(isOwn)
      ? { ...held, mutationId: undefined, operations: held.operations.map(revise) }
      : held,
  );
}

/**
 * Two devices that are offline can generate one slug. The later row takes the next number and is
 * sent again, as there is nothing to ask. If that number is taken too, it comes back here.
 */
export async function renumberTakenSlugs(store: Store): Promise<void> {
  for (const parking of partOutbox(await store.outbox.toArray()).parked) {
    const changes = renumbered(parking);
    if (!changes) continue;
    await requeue(store, [parking.entry, ...parking.followers], changes);
    // Two parked entries can share a follower, so the outbox is read again.
    return renumberTakenSlugs(store);
  }
  return undefined;
}
