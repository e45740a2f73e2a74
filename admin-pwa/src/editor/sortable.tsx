import {
  closestCenter,
  DndContext,
  KeyboardCode,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
} from '@dnd-kit/core';
import {
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { i18n } from '@joinery/shared/i18n/i18n';
import { IconGripVertical } from '@tabler/icons-react';
import { useMemo, type ComponentProps, type ReactNode } from 'react';
import classes from './sortable.module.css';

// A tap on the handle, or Enter, starts no drag. It asks where to move the row.
const pointerOptions = { activationConstraint: { distance: 6 } };
const keyboardOptions = {
  coordinateGetter: sortableKeyboardCoordinates,
  keyboardCodes: {
    start: [KeyboardCode.Space],
    cancel: [KeyboardCode.Esc],
    end: [KeyboardCode.Space, KeyboardCode.Enter, KeyboardCode.Tab],
  },
};

interface SortableProps {
  ids: string[];
  onMove?: ((id: unknown, toPlaceOf: unknown) => void) | undefined;
  children: ReactNode;
}

/** Lets the rows inside it, which call `useMovable`, be dragged by touch, mouse or keyboard. */
export function Sortable({ ids, onMove, children }: SortableProps): ReactNode {
  const sensors = useSensors(
    useSensor(PointerSensor, pointerOptions),
    useSensor(KeyboardSensor, keyboardOptions),
  );
  // A new `items` array makes dnd-kit redraw every row, so it is made only when the order changes.
  const order = ids.join();
  const items = useMemo(() => order.split(','), [order]);
  const place = (id: unknown): Record<string, number> => ({
    place: ids.indexOf(String(id)) + 1,
    total: ids.length,
  });
  const announcements: Announcements = {
    onDragStart: ({ active }) =>
      i18n.t('Picked up, at position {place} of {total}.', place(active.id)),
    onDragOver: ({ over }) =>
      over ? i18n.t('At position {place} of {total}.', place(over.id)) : undefined,
    onDragEnd: ({ over }) =>
      over ? i18n.t('Put down at position {place} of {total}.', place(over.id)) : undefined,
    onDragCancel: () => i18n.t('Put back.'),
  };

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{
        announcements,
        screenReaderInstructions: {
          draggable: i18n.t(
            'To pick up a draggable item, press the space bar. While dragging, use the arrow keys to move the item. Press space again to drop the item in its new position, or press escape to cancel. To type its new place instead, press enter.',
          ),
        },
      }}
      onDragEnd={({ active, over }) => over && onMove?.(active.id, over.id)}
    >
      <SortableContext items={items} strategy={verticalListSortingStrategy}>
        {children}
      </SortableContext>
    </DndContext>
  );
}

interface Movable {
  row: Pick<ComponentProps<'li'>, 'style'> & {
    ref: (element: HTMLElement | null) => void;
    'data-dragging': true | undefined;
  };
  handle: ComponentProps<'button'> & { 'data-handle': string };
}

/** The props of a row inside `Sortable`, and of the button that drags it. */
export function useMovable(id: string): Movable {
  const sortable = useSortable({ id, attributes: { roleDescription: i18n.t('sortable') } });
  const { transform, transition, attributes, listeners } = sortable;
  return {
    row: {
      ref: sortable.setNodeRef,
      style: { transform: transform ? `translateY(${transform.y}px)` : undefined, transition },
      'data-dragging': sortable.isDragging || undefined,
    },
    handle: {
      ref: sortable.setActivatorNodeRef,
      'data-handle': id,
      className: classes.handle,
      children: <IconGripVertical size={20} />,
      ...attributes,
      ...listeners,
    },
  };
}
