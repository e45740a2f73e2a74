import { columnsOf } from '@joinery/shared/content/content-types';
import { followedValues } from '@joinery/shared/content/follow';
import { cascadesFrom, linksTo, partOf } from '@joinery/shared/content/links';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Trans } from '@lingui/react';
import type { Store } from '../data/store/database.ts';
import { deleteRows, undoDelete, type SeenRow } from '../data/store/deletion.ts';
import { readRows } from '../data/store/rows.ts';
import { confirmAction } from '../ui/confirm-action.tsx';
import { offerUndo } from '../ui/offer-undo.tsx';
import { showFailure } from '../ui/show-failure.ts';
import { splitRow, titleOf, type Collection, type ListedRow } from './description.ts';

const namedRedirects = 3;

/** True while the redirect warning is worked out, so that a second tap opens no second dialog. */
let isPreparing = false;

async function redirectWarning(store: Store, rows: SeenRow[]): Promise<string> {
  const mayHavePage = ({ table }: SeenRow): boolean =>
    table === 'pages' || columnsOf(table, 'slug').length > 0;
  if (!rows.some(mayHavePage)) return '';
  if ((await readRows(store, 'redirects')).length === 0) return '';
  // Loaded on demand, because it imports the code of every page on the site.
  const lost = await (await import('./lost-redirects.ts')).lostRedirects(store, rows);
  if (lost.length === 0) return '';
  const named = lost.slice(0, namedRedirects).join(', ');
  return i18n.t(
    '{count, plural, one {# redirect} other {# redirects}} to its page will stop working: {more, plural, =0 {{named}} other {{named} and # more}}. You can choose another page in Redirects.',
    { count: lost.length, named, more: Math.max(0, lost.length - namedRedirects) },
  );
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
  const redirects = await redirectWarning(store, rows).catch(() =>
    i18n.t('Any redirects to its page will stop working.'),
  );
  const home = await homeWarning(store, rows[0]).catch(() => '');
  isPreparing = false;
  confirmAction({
    title: i18n.t('Confirm deletion'),
    question: i18n.t(
      'Are you sure you want to delete “{title}”? {deleteWarning} {home} {redirects}',
      {
        title,
        home,
        deleteWarning,
        redirects,
      },
    ),
    action: i18n.t('Delete'),
    onConfirm() {
      deleteRows(store, title, rows).then(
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
