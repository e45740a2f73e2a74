// What waits for the owner's approval. Today and Content Review both list it.
import { hasColumn, isTableName, tableNames } from '@joinery/shared/content/content-types';
import { isHeld } from '@joinery/shared/content/held';
import { mayWrite } from '@joinery/shared/content/roles';
import type { Row } from '@joinery/shared/content/rows';
import { useMemo } from 'react';
import { useRole } from '../use-role.ts';
import { useRows, useRowsOf } from './use-store.ts';

const tablesWithDrafts = tableNames.filter((table) => hasColumn(table, 'is_draft'));

export type TableRow = NonNullable<ReturnType<typeof useRowsOf>>[number];

/** `timed` are the rows that the clock puts on the site, so a scheduled draft awaits nobody. */
export function useAwaiting(): Record<'drafts' | 'held' | 'timed', TableRow[]> | undefined {
  const role = useRole();
  // A draft is no concern of a role that cannot publish it.
  const rows = useRowsOf(tablesWithDrafts)?.filter(
    ({ table, row }) => !row['is_draft'] || mayWrite(role, table),
  );
  return (
    rows && {
      drafts: rows.filter(
        ({ table, row }) => row['is_draft'] && !row['publish_at'] && !isHeld(table, row),
      ),
      held: rows.filter(({ table, row }) => isHeld(table, row)),
      timed: rows.filter(({ row }) =>
        row['is_draft'] ? row['publish_at'] : 'starts_at' in row || 'starts_on' in row,
      ),
    }
  );
}

/** A suggestion outlives the row that it is for, but is then no longer offered. */
export function usePendingSuggestions(): Row<'content_suggestions'>[] | undefined {
  const role = useRole();
  const pending = useRows('content_suggestions')?.filter(
    ({ status, subject_table: table }) =>
      status === 'pending' && isTableName(table) && mayWrite(role, table),
  );
  // Only the tables that have suggestions are read. As text, the list stays the same between renders.
  const names = [...new Set(pending?.map(({ subject_table }) => subject_table))].join();
  const subjects = useRowsOf(useMemo(() => names.split(',').filter(isTableName), [names]));
  return (
    subjects &&
    pending?.filter(({ subject_id }) => subjects.some(({ row }) => row.id === subject_id))
  );
}
