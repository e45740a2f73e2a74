import type { Fields } from '@joinery/shared/sync/protocol';
import { ActionIcon, Group, Table } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { titleOf, type Collection } from './description.ts';
import classes from './editor.module.css';

export type ListedRow = Fields & { id: string };

interface RowTableProps {
  collection: Collection;
  rows: ListedRow[];
  onEdit: (row: ListedRow) => void;
  onDelete: (row: ListedRow) => void;
}

export function RowTable({ collection, rows, onEdit, onDelete }: RowTableProps): ReactNode {
  const { columns } = collection;
  return (
    <Table className={classes.table} verticalSpacing="sm" horizontalSpacing="md" fz="md">
      <Table.Thead>
        <Table.Tr>
          {columns.map(({ name, heading, role }) => (
            <Table.Th key={name} data-role={role}>
              {heading}
            </Table.Th>
          ))}
          <Table.Th data-role="actions">Actions</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => (
          <Table.Tr key={row.id}>
            {columns.map(({ name, role, render }) => (
              <Table.Td key={name} data-role={role}>
                {render(row)}
              </Table.Td>
            ))}
            <Table.Td data-role="actions">
              <Group gap="xs" wrap="nowrap">
                <ActionIcon
                  aria-label={`Edit ${titleOf(collection, row)}`}
                  onClick={() => onEdit(row)}
                >
                  <IconPencil size={20} />
                </ActionIcon>
                <ActionIcon
                  aria-label={`Delete ${titleOf(collection, row)}`}
                  onClick={() => onDelete(row)}
                >
                  <IconTrash size={20} />
                </ActionIcon>
              </Group>
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
