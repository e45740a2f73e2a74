import { i18n } from '@joinery/shared/i18n/i18n';
import { ActionIcon, Table, Text } from '@mantine/core';
import { shallowEqual } from '@mantine/hooks';
import { IconEye, IconPencil, IconTrash } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { useFirstScreenful } from '../ui/lists/use-first-screenful.ts';
import { titleOf, type Collection, type ListedRow } from './description.ts';
import classes from './editor.module.css';
import { LiveState } from './live-state.tsx';
import { Sortable, useMovable } from './sortable.tsx';

export type RowAction = (action: 'edit' | 'delete' | 'move', row: ListedRow) => void;

interface RowProps {
  collection: Collection;
  row: ListedRow;
  /** The row can only be opened, to look at. */
  isReadOnly?: boolean;
  onAction: RowAction;
}

// Memoised, so that a save redraws only the row it changed.
const Cells = memo(function Cells({ collection, row, isReadOnly, onAction }: RowProps): ReactNode {
  const title = titleOf(collection, row);
  return (
    <>
      {collection.columns.map(({ name, role, render }) => (
        <Table.Td key={name} data-role={role}>
          {render(row)}
          {role === 'title' && row['is_noindex'] === true && (
            <Text size="sm" c="dimmed">
              {i18n.t('Kept out of search engines')}
            </Text>
          )}
        </Table.Td>
      ))}
      <Table.Td data-role="actions">
        <div>
          <LiveState table={collection.table} row={row} isUnused={collection.isUnused?.(row)} />
          <ActionIcon
            aria-label={
              isReadOnly ? i18n.t('View {title}', { title }) : i18n.t('Edit {title}', { title })
            }
            onClick={() => onAction('edit', row)}
          >
            {isReadOnly ? <IconEye size={20} /> : <IconPencil size={20} />}
          </ActionIcon>
          {!isReadOnly && collection.canDelete?.(row) !== false && (
            <ActionIcon
              aria-label={i18n.t('Delete {title}', { title })}
              onClick={() => onAction('delete', row)}
            >
              <IconTrash size={20} />
            </ActionIcon>
          )}
        </div>
      </Table.Td>
    </>
  );
});

const MovableRow = memo(function MovableRow(props: RowProps): ReactNode {
  const { row, handle } = useMovable(props.row.id);
  return (
    <tr {...row}>
      <td data-role="handle">
        <button
          type="button"
          aria-label={i18n.t('Move {title}', { title: titleOf(props.collection, props.row) })}
          {...handle}
          onClick={() => props.onAction('move', props.row)}
        />
      </td>
      <Cells {...props} />
    </tr>
  );
});

interface RowTableProps extends Omit<RowProps, 'row'> {
  rows: ListedRow[];
  /** Absent when the rows cannot be reordered. */
  onMove?: (id: unknown, toPlaceOf: unknown) => void;
}

function SortableTable({ rows, onMove, ...props }: RowTableProps): ReactNode {
  const drawn = useFirstScreenful(rows, 12);
  return (
    <Sortable ids={rows.map(({ id }) => id)} onMove={onMove}>
      <Table className={classes.table} verticalSpacing="sm" horizontalSpacing="sm" fz="md">
        <Table.Thead>
          <tr>
            {onMove && <td data-role="handle" aria-hidden />}
            {props.collection.columns.map(({ name, heading, role }) => (
              <Table.Th key={name} data-role={role}>
                {heading}
              </Table.Th>
            ))}
            <Table.Th data-role="actions">{i18n.t('Actions')}</Table.Th>
          </tr>
        </Table.Thead>
        <tbody>
          {drawn.map((row) =>
            onMove ? (
              <MovableRow key={row.id} row={row} {...props} />
            ) : (
              <tr key={row.id}>
                <Cells row={row} {...props} />
              </tr>
            ),
          )}
        </tbody>
      </Table>
    </Sortable>
  );
}

/** Compares `rows` item by item: opening or closing a form passes a new array of the same rows. */
export const RowTable = memo(
  SortableTable,
  ({ rows, ...before }, { rows: nextRows, ...after }) =>
    shallowEqual(before, after) && shallowEqual(rows, nextRows),
);
