// The company's main phone is in two tables, and the database writes both when either is changed.
import type { TableName } from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import type { Operation } from '@joinery/shared/sync/protocol';

const columns: Partial<Record<TableName, string>> = {
  contact_info: 'phone',
  site_settings: 'primary_phone',
};

/** The operations that change a table's rows, including what the other table's do to the phone. */
export function operationsOn(table: TableName, operations: Operation[]): Operation[] {
  const own = columns[table];
  return operations.flatMap((operation): Operation[] => {
    if (operation.table === table) return [operation];
    const other = columns[operation.table];
    if (!own || !other || !(other in operation.values)) return [];
    const [base, values] = [{ [own]: operation.base[other] }, { [own]: operation.values[other] }];
    return [{ kind: 'update', table, id: derivedId(table), base, values }];
  });
}
