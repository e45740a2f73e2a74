import { confirmAction } from '../feedback/confirm-action.tsx';
import { offerUndo } from '../feedback/offer-undo.tsx';
import { showFailure } from '../feedback/show-failure.ts';
import type { Store } from '../store/database.ts';
import { deleteRows, undoDelete } from '../store/deletion.ts';
import { splitRow, titleOf, type Collection, type ListedRow } from './description.ts';

export function askToDelete(store: Store, collection: Collection, row: ListedRow): void {
  const { table, noun, singular, deleteWarning = '' } = collection;
  const title = titleOf(collection, row);
  const { base } = splitRow(table, row);
  confirmAction({
    title: `Delete ${noun}`,
    question: `Are you sure you want to delete “${title}”? ${deleteWarning}`,
    action: 'Delete',
    onConfirm() {
      const parts = collection.partsOf?.(row) ?? [];
      deleteRows(store, title, [{ table, id: row.id, base }, ...parts]).then(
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
