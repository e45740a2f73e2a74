import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import type { Facts, Store } from './database.ts';
import { readFacts } from './facts.ts';

/**
 * Removes what came from the server, enquiries included, and replaces the facts with the given
 * ones. Unsent work stays for this account.
 */
export function forgetServerContent(store: Store, facts: Facts = {}): Promise<void> {
  const tables = [store.rows, store.facts, store.thumbnails, store.attachments];
  return store.transaction('rw', [...tables, store.outbox], async () => {
    // A parked enquiry edit quotes someone else's note in its conflict, so clear the conflict. When
    // the edit is sent again, the server reports the conflict again.
    await store.outbox
      .filter(
        ({ state, operations }) => state === 'parked' && operations[0]?.table === enquiriesTable,
      )
      .modify({ state: 'waiting', problem: undefined });
    const { account } = await readFacts(store);
    await Promise.all(tables.map((table) => table.clear()));
    await store.facts.put({ account, ...facts }, 'facts');
  });
}
