import { addressOf } from '@joinery/shared/content/address-of';
import { useLiveQuery } from 'dexie-react-hooks';
import { createContext, use, type ReactNode } from 'react';
import { parentOf, readRowStates, type RowState, type Sources } from '../data/store/row-state.ts';
import { useStore } from '../data/store/use-store.ts';
import type { FormDescription, ListedRow } from './description.ts';
import classes from './live-state.module.css';

const StatesContext = createContext<Map<string | undefined, RowState> | undefined>(undefined);

interface LiveStatesProps {
  description: FormDescription;
  rows: ListedRow[];
  children: ReactNode;
}

/** Reads the states of a page of rows together. They change without their rows being redrawn. */
export function LiveStates({
  description: { table, partsOf },
  rows,
  children,
}: LiveStatesProps): ReactNode {
  const store = useStore();
  const records = rows.map((row): Sources => ({
    own: [{ table, id: row.id }, ...(partsOf?.(row) ?? [])].map((part) => ({
      table: part.table,
      id: part.id,
    })),
    parent: parentOf(table, row),
  }));
  const states = useLiveQuery(
    () =>
      readRowStates(store, records).then(
        (read) => new Map(read.map((state, index) => [rows[index]?.id, state])),
      ),
    [store, JSON.stringify(records)],
  );
  return <StatesContext value={states}>{children}</StatesContext>;
}

/** In place of the saved row's state, above a form that differs from it. */
export function NotSaved(): ReactNode {
  return (
    <span className={classes.state} data-state="Not saved">
      <span>Not saved</span>
    </span>
  );
}

interface LiveStateProps {
  table: FormDescription['table'];
  row: ListedRow;
  isUnused?: boolean | undefined;
}

export function LiveState({ table, row, isUnused }: LiveStateProps): ReactNode {
  const sent = use(StatesContext)?.get(row.id);
  const state = isUnused && sent === 'Live' ? 'Synced' : sent;
  if (state !== 'Live')
    return (
      <span className={classes.state} data-state={state}>
        <span>{state}</span>
      </span>
    );
  return (
    <a className={classes.state} data-state={state} href={addressOf(table, row)} target="_blank">
      <span>Live</span> <u>View on site</u>
    </a>
  );
}
