import type { TableName } from '@joinery/shared/content/content-types';
import { useEffect, useState } from 'react';
import type { FormDraft } from '../data/store/database.ts';
import { useStore } from '../data/store/use-store.ts';
import { draftToOpen } from './draft-keeper.ts';

/** The half-written form of a row, read once: undefined while looking, null if there is none. */
export function useStoredDraft(table: TableName, id: string): FormDraft | null | undefined {
  const store = useStore();
  const [draft, setDraft] = useState<FormDraft | null>();
  useEffect(() => {
    draftToOpen(store, { table, id }).then(
      (stored) => setDraft(stored ?? null),
      () => setDraft(null),
    );
  }, [store, table, id]);
  return draft;
}
