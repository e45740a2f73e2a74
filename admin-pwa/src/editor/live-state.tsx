import { addressOf } from '@joinery/shared/content/address-of';
import { parentOf } from '@joinery/shared/content/links';
import { i18n } from '@joinery/shared/i18n/i18n';
import { useLiveQuery } from 'dexie-react-hooks';
import { createContext, use, type ReactNode } from 'react';
import { readRowStates, type RowState, type Sources } from '../data/store/row-state.ts';
import { useStore } from '../data/store/use-store.ts';
import type { FormDescription, ListedRow } from './description.ts';
import classes from './live-state.module.css';

const labels: Record<RowState, string> = {
  'on-device': i18n.t('On this device'),
  synced: i18n.t('Synced'),
  live: i18n.t('Live'),
  draft: i18n.t('Draft'),
};

const StatesContext = createContext<Map<string | undefined, RowState> | undefined>(undefined);

interface LiveStatesProps {
  description: FormDescription;
  rows: ListedRow[];
  children: ReactNode;
}

/** Reads all the rows' states in one query. They go by context, so a new state redraws no row. */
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

/** Shown instead of the row's state, above a form that has unsaved changes. */
export function NotSaved(): ReactNode {
  return (
    <span className={classes.state} data-state="not-saved">
      <span>{i18n.t('Not saved')}</span>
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
  const state = isUnused && sent === 'live' ? 'synced' : sent;
  if (state !== 'live')
    return (
      <span className={classes.state} data-state={state}>
        <span>{state && labels[state]}</span>
      </span>
    );
  return (
    <a className={classes.state} data-state={state} href={addressOf(table, row)} target="_blank">
      <span>{labels.live}</span> <u>{i18n.t('View on site')}</u>
    </a>
  );
}
