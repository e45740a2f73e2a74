import { arrayMove } from '@dnd-kit/sortable';
import { i18n } from '@joinery/shared/i18n/i18n';
import { useCallbackRef } from '@mantine/hooks';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { saveOrder } from '../data/store/positions.ts';
import { useStore } from '../data/store/use-store.ts';
import { showFailure } from '../ui/show-failure.ts';
import { titleOf, type Collection, type ListedRow } from './description.ts';
import { MoveDialog } from './move-dialog.tsx';

interface Reordering {
  onDrop: (id: unknown, toPlaceOf: unknown) => void;
  /** Opens the dialog that asks where to move this row. */
  ask: (row: ListedRow) => void;
  dialog: ReactNode;
}

/** `turnTo` shows the page of the list that holds an index. */
export function useReordering(
  collection: Collection,
  rows: ListedRow[],
  turnTo?: (index: number) => void,
): Reordering {
  const { table, wording } = collection;
  const store = useStore();
  const [asked, setAsked] = useState<ListedRow>();
  const [moved, setMoved] = useState<{ id: string; index: number }>();
  const indexOf = (wanted: unknown): number => rows.findIndex(({ id }) => id === wanted);

  function move(from: number, to: number): void {
    if (from === to || from < 0) return;
    const title = wording.reordered ?? i18n.t('Order of a list');
    const order = arrayMove(rows, from, to);
    (collection.saveOrder?.(store, order) ?? saveOrder(store, table, title, order)).catch(
      (error: unknown) => showFailure(wording.saveFailed ?? i18n.t('Error saving'), error),
    );
  }
  const onDrop = useCallbackRef((id: unknown, toPlaceOf: unknown) =>
    move(indexOf(id), indexOf(toPlaceOf)),
  );

  function answer({ id }: ListedRow, index: number): void {
    move(indexOf(id), index);
    turnTo?.(index);
    setAsked(undefined);
    setMoved({ id, index });
  }

  // The handle gets the focus back, once the list shows the row in its new place.
  const arrived = moved && indexOf(moved.id) === moved.index ? moved : undefined;
  const focused = useRef(moved);
  useEffect(() => {
    if (!arrived || focused.current === arrived) return;
    focused.current = arrived;
    document.querySelector<HTMLElement>(`[data-handle="${arrived.id}"]`)?.focus();
  }, [arrived]);

  const dialog = asked && indexOf(asked.id) >= 0 && (
    <MoveDialog
      title={titleOf(collection, asked)}
      place={indexOf(asked.id) + 1}
      total={rows.length}
      onMove={(place) => answer(asked, place - 1)}
      onClose={() => answer(asked, indexOf(asked.id))}
    />
  );
  return { onDrop, ask: setAsked, dialog };
}
