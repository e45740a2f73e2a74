import { Alert, Button, Group, Loader, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { v7 as newId } from 'uuid';
import { confirmAction } from '../feedback/confirm-action.tsx';
import { showFailure } from '../feedback/show-failure.ts';
import { BucketWarning } from '../photos/bucket-warning.tsx';
import type { Facts } from '../store/database.ts';
import { queueChange } from '../store/outbox.ts';
import { useFacts, useStore } from '../store/use-store.ts';
import { titleOf, type Collection } from './description.ts';
import { useEditorAddress } from './editor-address.ts';
import { EditorDialog } from './editor-dialog.tsx';
import { RowTable, type ListedRow } from './row-table.tsx';
import { UnfinishedForms } from './unfinished-forms.tsx';

/** An empty list means "there are none" only once the server has been heard out. */
function EmptyList({ plural, facts }: { plural: string; facts: Facts | undefined }): ReactNode {
  const state = facts?.connection?.state ?? 'online';
  const isLoading = !facts?.hasPulledAll && state === 'online';
  const absent = isLoading
    ? `Loading ${plural}...`
    : `The ${plural} have not reached this device yet. You can still add new ones.`;
  return (
    <Group justify="center" py={64} component="output">
      {isLoading && <Loader size="sm" />}
      <Text c="dimmed">{facts?.hasPulledAll ? `No ${plural} found` : absent}</Text>
    </Group>
  );
}

interface CollectionScreenProps {
  collection: Collection;
  rows: ListedRow[] | undefined;
}

export function CollectionScreen({ collection, rows }: CollectionScreenProps): ReactNode {
  const { table, noun, singular, plural, fields, deleteWarning = '' } = collection;
  const store = useStore();
  const facts = useFacts();
  const { target, open, close } = useEditorAddress();
  const bucket = fields.find((field) => field.bucket)?.bucket;

  function askToDelete(row: ListedRow): void {
    const title = titleOf(collection, row);
    confirmAction({
      title: `Delete ${noun}`,
      question: `Are you sure you want to delete “${title}”? ${deleteWarning}`,
      action: 'Delete',
      onConfirm() {
        queueChange(store, {
          title,
          operations: [{ kind: 'delete', table, id: row.id, base: row, values: {} }],
        }).catch((error: unknown) => showFailure(`Error deleting ${singular}`, error));
      },
    });
  }

  return (
    <Stack>
      {facts?.connection?.state === 'failing' && (
        <Alert color="red">
          Error loading {plural}: {facts.connection.reason}
        </Alert>
      )}
      {bucket && !target && <BucketWarning bucket={bucket} />}
      {!target && <UnfinishedForms collection={collection} onContinue={open} />}
      <Group>
        <Button
          leftSection={<IconPlus size={18} />}
          onClick={() => open({ id: newId(), isNew: true })}
        >
          Add New {noun}
        </Button>
      </Group>
      {rows?.length ? (
        <RowTable
          collection={collection}
          rows={rows}
          onEdit={({ id }) => open({ id, isNew: false })}
          onDelete={askToDelete}
        />
      ) : (
        <EmptyList plural={plural} facts={rows && facts} />
      )}
      {target && rows && (
        <EditorDialog
          key={target.id}
          collection={collection}
          target={target}
          rows={rows}
          onClose={close}
        />
      )}
    </Stack>
  );
}
