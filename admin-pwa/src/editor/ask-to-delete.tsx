import { Button, Group, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { v7 as newId } from 'uuid';
import { confirmAction } from '../feedback/confirm-action.tsx';
import { showFailure } from '../feedback/show-failure.ts';
import type { Store } from '../store/database.ts';
import { deleteRows, undoDelete } from '../store/deletion.ts';
import type { Change } from '../store/outbox.ts';
import { splitRow, titleOf, type Collection, type ListedRow } from './description.ts';

let shownToast: string | undefined;

/** One toast, so that several deletes do not bury the list. Earlier ones are in the trash. */
function offerUndo(store: Store, deletion: Change): void {
  const id = newId();
  function undo(): void {
    notifications.hide(id);
    undoDelete(store, deletion).catch((error: unknown) =>
      showFailure('It was not restored', error),
    );
  }
  if (shownToast) notifications.hide(shownToast);
  shownToast = notifications.show({
    id,
    autoClose: 10_000,
    message: (
      <Group justify="space-between" wrap="nowrap">
        <Text lineClamp={2}>
          “<bdi>{deletion.title}</bdi>” was deleted
        </Text>
        <Button variant="default" flex="none" onClick={undo}>
          Undo
        </Button>
      </Group>
    ),
  });
}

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
        (deletion) => offerUndo(store, deletion),
        (error: unknown) => showFailure(`Error deleting ${singular}`, error),
      );
    },
  });
}
