import { addressOf } from '@joinery/shared/content/address-of';
import { typeOf } from '@joinery/shared/content/content-types';
import { parentOf } from '@joinery/shared/content/links';
import type { Role } from '@joinery/shared/content/roles';
import { periodOf, scheduledTime } from '@joinery/shared/content/timing';
import { i18n, languageOf, type Language } from '@joinery/shared/i18n/i18n';
import { inLanguage } from '@joinery/shared/routes/in-language';
import { useLiveQuery } from 'dexie-react-hooks';
import { createContext, use, type ReactNode } from 'react';
import { readRowStates, type RowState, type Sources } from '../data/store/row-state.ts';
import { useNow } from '../data/store/use-now.ts';
import { useRows, useStore } from '../data/store/use-store.ts';
import { useRole } from '../data/use-role.ts';
import type { FormDescription, ListedRow } from './description.ts';
import classes from './live-state.module.css';
import { offSiteState } from './timing-words.ts';

const labels: Record<RowState, string> = {
  'on-device': i18n.t('On this device'),
  synced: i18n.t('Synced'),
  live: i18n.t('Live'),
  draft: i18n.t('Draft'),
  held: i18n.t('Waiting for approval'),
};

/** The workshop cannot publish a draft, so to it each one waits for approval. */
export function stateLabel(state: RowState, role: Role): string {
  return labels[state === 'draft' && role === 'photos' ? 'held' : state];
}

const StatesContext = createContext<Map<string | undefined, RowState> | undefined>(undefined);

/** The edition that "View on site" opens: the admin's own language, if that is published. */
const EditionContext = createContext<Language>('en');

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
  const isEnglishOnly = useRows('site_settings')?.[0]?.is_arabic_published === false;
  return (
    <EditionContext value={isEnglishOnly ? 'en' : languageOf(i18n)}>
      <StatesContext value={states}>{children}</StatesContext>
    </EditionContext>
  );
}

/** Shown instead of the row's state, above a form that has unsaved changes. */
export function NotSaved(): ReactNode {
  return <StateText state="not-saved" label={i18n.t('Not saved')} />;
}

interface LiveStateProps {
  table: FormDescription['table'];
  row: ListedRow;
  isUnused?: boolean | undefined;
}

function StateText({
  state,
  label,
}: {
  state?: string | undefined;
  label?: string | undefined;
}): ReactNode {
  return (
    <span className={classes.state} data-state={state}>
      <span>{label}</span>
    </span>
  );
}

function PlainState({ table, row, isUnused }: LiveStateProps): ReactNode {
  const sent = use(StatesContext)?.get(row.id);
  const role = useRole();
  const isOffSite = isUnused === true || typeOf(table).audience !== 'visitors';
  const state = isOffSite && sent === 'live' ? 'synced' : sent;
  if (state !== 'live') return <StateText state={state} label={state && stateLabel(state, role)} />;
  const href = inLanguage(addressOf(table, row), use(EditionContext));
  return (
    <a className={classes.state} data-state={state} href={href} target="_blank">
      <span>{periodOf(row) ? i18n.t('Showing') : labels.live}</span> <u>{i18n.t('View on site')}</u>
    </a>
  );
}

/** "On this device" comes first: the schedule cannot act on what the server has not heard of. */
function TimedState(props: LiveStateProps): ReactNode {
  const sent = use(StatesContext)?.get(props.row.id);
  const offSite = offSiteState(props.row, useNow());
  return offSite && sent && sent !== 'on-device' ? (
    <StateText {...offSite} />
  ) : (
    <PlainState {...props} />
  );
}

export function LiveState(props: LiveStateProps): ReactNode {
  const isTimed = (scheduledTime(props.row) ?? periodOf(props.row)) !== undefined;
  return isTimed ? <TimedState {...props} /> : <PlainState {...props} />;
}
