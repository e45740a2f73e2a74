import type { Row, TableName } from '@joinery/shared/content/rows';
import type { ReactNode } from 'react';
import { useRows } from '../store/use-store.ts';
import { CollectionScreen } from './collection-screen.tsx';
import type { Collection, ColumnName, Section } from './description.ts';

type Description<Table extends TableName> = Collection<Table, ColumnName<Table>> &
  Omit<Section, 'Screen'> & { order: (first: Row<Table>, second: Row<Table>) => number };

/** Makes a section that lists a table's rows, and adds, edits and deletes them. */
export function collection<Table extends TableName>(description: Description<Table>): Section {
  function Screen(): ReactNode {
    const rows = useRows(description.table)?.toSorted(description.order);
    return <CollectionScreen collection={description} rows={rows} />;
  }
  return { ...description, Screen };
}
