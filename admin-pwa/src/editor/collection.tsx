import type { EditedTable, forms } from '@joinery/shared/content/forms';
import type { Row } from '@joinery/shared/content/rows';
import type { ComponentType, ReactNode } from 'react';
import { useRows } from '../data/store/use-store.ts';
import { CollectionScreen } from './collection-screen.tsx';
import type { Collection } from './description.ts';

/** The values in a table's form. */
export type FormName<Table extends EditedTable> = Table extends EditedTable
  ? keyof (typeof forms)[Table]['shape'] & string
  : never;

type Description<Table extends EditedTable> = Collection<Table, FormName<Table>> & {
  order: (first: Row<Table>, second: Row<Table>) => number;
};

/** Makes a section that lists a table's rows, and adds, edits and deletes them. */
export function collection<Table extends EditedTable>(
  description: Description<Table>,
): ComponentType {
  return function Screen(): ReactNode {
    const rows = useRows(description.table)?.toSorted(description.order);
    return <CollectionScreen collection={description} rows={rows} />;
  };
}
