import { count } from '@joinery/shared/text/count';
import type { Store } from '../data/store/database.ts';
import { deleteRows, undoDelete, type SeenRow } from '../data/store/deletion.ts';
import { readRows } from '../data/store/rows.ts';
import { confirmAction } from '../ui/confirm-action.tsx';
import { offerUndo } from '../ui/offer-undo.tsx';
import { showFailure } from '../ui/show-failure.ts';
import { splitRow, titleOf, type Collection, type ListedRow } from './description.ts';

const tablesWithPages = new Set([
  'blogs',
  'home_products',
  'maintenance_categories',
  'pages',
  'product_categories',
]);
const namedRedirects = 3;

/** The question waits for its warning, and a second tap meanwhile must not ask it twice. */
let isPreparing = false;

async function redirectWarning(store: Store, rows: SeenRow[]): Promise<string> {
  if (!rows.some(({ table }) => tablesWithPages.has(table))) return '';
  if ((await readRows(store, 'redirects')).length === 0) return '';
  // It needs the whole site's code, which the first screen does without.
  const lost = await (await import('./lost-redirects.ts')).lostRedirects(store, rows);
  if (lost.length === 0) return '';
  const named = lost.slice(0, namedRedirects).join(', ');
  const more = lost.length > namedRedirects ? ` and ${lost.length - namedRedirects} more` : '';
  return `${count(lost.length, 'redirect')} to its page will stop working: ${named}${more}. You can choose another page in Redirects.`;
}

async function ask(store: Store, collection: Collection, row: ListedRow): Promise<void> {
  const { table, noun, singular, deleteWarning = '' } = collection;
  const title = titleOf(collection, row);
  const { base } = splitRow(table, row);
  const rows: [SeenRow, ...SeenRow[]] = [
    { table, id: row.id, base },
    ...(collection.partsOf?.(row) ?? []),
  ];
  isPreparing = true;
  const redirects = await redirectWarning(store, rows).catch(
    () => 'Any redirects to its page will stop working.',
  );
  isPreparing = false;
  confirmAction({
    title: `Delete ${noun}`,
    question: `Are you sure you want to delete “${title}”? ${deleteWarning} ${redirects}`,
    action: 'Delete',
    onConfirm() {
      deleteRows(store, title, rows).then(
        (deletion) =>
          offerUndo(
            <>
              “<bdi>{deletion.title}</bdi>” was deleted
            </>,
            () => undoDelete(store, deletion),
          ),
        (error: unknown) => showFailure(`Error deleting ${singular}`, error),
      );
    },
  });
}

export function askToDelete(store: Store, collection: Collection, row: ListedRow): void {
  if (!isPreparing) void ask(store, collection, row);
}
