import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import { removeCopy } from './backup-copy.ts';
import { serverTables, type Facts, type Store } from './database.ts';
import { readFacts } from './facts.ts';
import { trimmedDraft, trimmedOperation } from './role-change.ts';
import { forgetRows } from './row-cache.ts';

/**
 * Removes what came from the server, enquiries and any backup included, and replaces the facts with the given
 * ones. Unsent work stays for this account.
 */
export function forgetServerContent(store: Store, facts: Facts = {}): Promise<void> {
  removeCopy();
  const tables = serverTables(store);
  const isOfCustomer = ({ table }: { table: TableName }): boolean =>
    typeOf(table).area === 'customers';
  return store.transaction('rw', [...tables, store.outbox, store.drafts], async () => {
    await store.outbox
      .filter(({ operations }) => operations.some(isOfCustomer))
      .modify((entry) => {
        entry.operations = entry.operations.map(trimmedOperation);
        // A conflict quotes someone else's words. The server reports it again when it is resent.
        if (entry.state === 'parked')
          Object.assign(entry, { state: 'waiting', problem: undefined });
      });
    const forms = await store.drafts.filter((form) => isOfCustomer(form) && !form.isNew).toArray();
    await store.drafts.bulkPut(forms.map(trimmedDraft));
    const { account } = await readFacts(store);
    await Promise.all(tables.map((table) => table.clear()));
    await store.facts.put({ account, ...facts }, 'facts');
    forgetRows(store);
  });
}
