// A section that lists a table's rows, and adds, edits and deletes them.
import { byIdentity } from '@joinery/shared/content/by-identity';
import { hasColumn, type EditedTable } from '@joinery/shared/content/content-types';
import { byPosition } from '@joinery/shared/content/order';
import type { Row } from '@joinery/shared/content/rows';
import type { ComponentType, ReactNode } from 'react';
import { useRows } from '../data/store/use-store.ts';
import { CollectionScreen } from './collection-screen.tsx';
import { defaultColumns } from './columns.tsx';
import type { Collection } from './description.ts';
import { formFields } from './fields/defaults.tsx';

/** What a section adds to its table's definition. Its `fields` replace only the columns they edit. */
type Departures = Partial<Omit<Collection, 'table'>>;

export function describeCollection(table: EditedTable, own: Departures = {}): Collection {
  return {
    table,
    wording: {},
    columns: defaultColumns(table),
    isReorderable: hasColumn(table, 'position'),
    ...own,
    fields: formFields(table, own.fields),
  };
}

/** Makes the section's screen. The default order is by `position`, and then oldest first. */
export function collection<Table extends EditedTable>(
  table: Table,
  {
    order = byPosition(),
    ...own
  }: Departures & { order?: (first: Row<Table>, second: Row<Table>) => number } = {},
): ComponentType {
  const description = describeCollection(table, own);
  const inOrder = byIdentity((rows: Row<Table>[]) => rows.toSorted(order));
  return function Screen(): ReactNode {
    const stored = useRows(table);
    const rows = stored && inOrder(stored);
    return <CollectionScreen collection={description} rows={rows} />;
  };
}
