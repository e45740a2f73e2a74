import { columnsOf } from '@joinery/shared/content/content-types';
import { followedValues } from '@joinery/shared/content/follow';
import { cascadesFrom, linksTo, partOf } from '@joinery/shared/content/links';
import { mayWrite } from '@joinery/shared/content/roles';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Operation } from '@joinery/shared/sync/protocol';
import { Trans } from '@lingui/react';
import { createRef, type ReactNode } from 'react';
import { backendSettings } from '../data/settings.ts';
import type { Store } from '../data/store/database.ts';
import { deleteRows, undoDelete, type SeenRow } from '../data/store/deletion.ts';
import { readFacts } from '../data/store/facts.ts';
import { readContent, readRows } from '../data/store/rows.ts';
import { confirmAction } from '../ui/confirm-action.tsx';
import { offerUndo } from '../ui/offer-undo.tsx';
import { showFailure } from '../ui/show-failure.ts';
import { splitRow, titleOf, type Collection, type ListedRow } from './description.ts';

const namedRedirects = 3;

/** True while the dialog is worked out, so that a second tap opens no second one. */
let isPreparing = false;

function redirectWarning(lost: string[]): string {
  if (lost.length === 0) return '';
  const named = lost.slice(0, namedRedirects).join(', ');
  return i18n.t(
    '{count, plural, one {# redirect} other {# redirects}} to its page will stop working: {more, plural, =0 {{named}} other {{named} and # more}}. You can choose another page in Redirects.',
    { count: lost.length, named, more: Math.max(0, lost.length - namedRedirects) },
  );
}

/** What the dialog says of a page's visitors: a warning, or a question and what its answer writes. */
interface Visitors {
  warning?: string;
  question?: ReactNode;
  answer?: () => Operation[];
}

async function visitorsOf(store: Store, rows: [SeenRow, ...SeenRow[]]): Promise<Visitors> {
  const mayHavePage = ({ table }: SeenRow): boolean =>
    table === 'pages' || columnsOf(table, 'slug').length > 0;
  if (!rows.some(mayHavePage)) return {};
  // Loaded on demand, because they import the code of every page on the site.
  const [{ departureOf }, { VisitorsQuestion }, content, { role }] = await Promise.all([
    import('./departure.ts'),
    import('./visitors-question.tsx'),
    readContent(store),
    readFacts(store),
  ]);
  const { lost, forwarding } = departureOf(content, rows, backendSettings().siteUrl);
  if (!forwarding || (role && !mayWrite(role, 'redirects')))
    return { warning: redirectWarning(lost) };
  const select = createRef<HTMLSelectElement>();
  return {
    question: (
      <VisitorsQuestion
        key={forwarding.path}
        ref={select}
        forwarding={forwarding}
        warning={(isForwarded) => redirectWarning(isForwarded ? forwarding.stillLost : lost)}
      />
    ),
    answer: () => forwarding.operationsFor(select.current?.value ?? forwarding.suggested),
  };
}

async function homeWarning(store: Store, { table, id, base }: SeenRow): Promise<string> {
  for (const { from, column } of linksTo(table).filter((link) => partOf(link.from) === 'home')) {
    const shown: Fields[] = await readRows(store, from);
    // The database matches a row that has no link by its slug or its name.
    const copied = followedValues(from, base);
    const isCopy = (row: Fields): boolean =>
      ['slug', 'category_name'].some((key) => row['slug'] && row[key] && row[key] === copied[key]);
    if (shown.some((row) => (row[column] ? row[column] === id : isCopy(row))))
      return i18n.t('It will leave the home page too. Trash brings everything back.');
  }
  return '';
}

async function ask(store: Store, collection: Collection, row: ListedRow): Promise<void> {
  const { table } = collection;
  const { deleteWarning = '', deleteFailed = i18n.t('Error deleting') } = collection.wording;
  const title = titleOf(collection, row);
  const { base } = splitRow(table, row);
  // The database deletes and restores the rows that link to this one, however many they are.
  const isLinked = (part: SeenRow): boolean =>
    cascadesFrom(table).some(
      ({ from, column }) => from === part.table && part.base[column] === row.id,
    );
  const unlinked = collection.partsOf?.(row).filter((part) => !isLinked(part)) ?? [];
  const rows: [SeenRow, ...SeenRow[]] = [{ table, id: row.id, base }, ...unlinked];
  isPreparing = true;
  const visitors = await visitorsOf(store, rows).catch((): Visitors => ({
    warning: i18n.t('Any redirects to its page will stop working.'),
  }));
  const home = await homeWarning(store, rows[0]).catch(() => '');
  isPreparing = false;
  confirmAction({
    title: i18n.t('Confirm deletion'),
    question: (
      <>
        {i18n.t('Are you sure you want to delete “{title}”? {deleteWarning} {home} {redirects}', {
          title,
          home,
          deleteWarning,
          redirects: visitors.warning ?? '',
        })}
        {visitors.question}
      </>
    ),
    action: i18n.t('Delete'),
    onConfirm() {
      deleteRows(store, title, rows, visitors.answer?.()).then(
        (deletion) =>
          offerUndo(
            <Trans id="“{title}” was deleted" values={{ title: <bdi>{deletion.title}</bdi> }} />,
            () => undoDelete(store, deletion),
          ),
        (error: unknown) => showFailure(deleteFailed, error),
      );
    },
  });
}

export function askToDelete(store: Store, collection: Collection, row: ListedRow): void {
  if (!isPreparing) void ask(store, collection, row);
}
