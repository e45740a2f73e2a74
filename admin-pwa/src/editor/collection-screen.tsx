import { arrayMove } from '@dnd-kit/sortable';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Button, Group, Loader, Stack, Text } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { v7 as newId } from 'uuid';
import { useFacts, useStore } from '../data/store/use-store.ts';
import { useSearchedPages } from '../ui/lists/use-searched-pages.tsx';
import { showFailure } from '../ui/show-failure.ts';
import { askToDelete } from './ask-to-delete.tsx';
import type { Collection, ListedRow } from './description.ts';
import { useEditorAddress } from './editor-address.ts';
import { EditorDialog } from './editor-dialog.tsx';
import classes from './editor.module.css';
import { asText } from './fields/field.ts';
import { LiveStates } from './live-state.tsx';
import { BucketWarning } from './photos/bucket-warning.tsx';
import { saveOrder } from './reorder.ts';
import { RowTable, type RowAction } from './row-table.tsx';
import { UnfinishedForms } from './unfinished-forms.tsx';

/** An empty list means "there are none" only once the server has been heard out. */
function EmptyList({ plural, none }: { plural: string; none: string | undefined }): ReactNode {
  const facts = useFacts();
  const isKnown = none !== undefined && facts?.hasPulledAll === true;
  const isLoading = !isKnown && (facts?.connection?.state ?? 'online') === 'online';
  const absent = isLoading
    ? i18n.t('Loading {plural}...', { plural })
    : i18n.t('The {plural} have not reached this device yet.', { plural });
  return (
    <Group justify="center" py={64}>
      {isLoading && <Loader size="sm" />}
      <Text c="dimmed">{isKnown ? none : absent}</Text>
    </Group>
  );
}

function LoadingError({ plural }: { plural: string }): ReactNode {
  const connection = useFacts()?.connection;
  if (connection?.state !== 'failing') return null;
  return (
    <Alert color="red">
      {i18n.t('Error loading {plural}: {reason}', { plural, reason: connection.reason })}
    </Alert>
  );
}

interface CollectionScreenProps {
  collection: Collection;
  /** In order. Undefined while they are being read. */
  rows: ListedRow[] | undefined;
}

export function CollectionScreen({ collection, rows }: CollectionScreenProps): ReactNode {
  const { table, noun, singular, plural, fields, columns } = collection;
  const store = useStore();
  const { target, open, close } = useEditorAddress();
  const bucket = fields.find((field) => field.bucket)?.bucket;
  const searched = columns.filter(({ role }) => role !== 'picture');
  const { shown, isSearching, search, pages } = useSearchedPages(rows ?? [], plural, (row) =>
    searched.map(({ name }) => asText(row[name])).join(' '),
  );

  const onAction = useCallbackRef<RowAction>((action, row) =>
    action === 'edit' ? open({ id: row.id, isNew: false }) : askToDelete(store, collection, row),
  );

  const move = useCallbackRef((id: unknown, toPlaceOf: unknown): void => {
    if (!rows || id === toPlaceOf) return;
    const place = (wanted: unknown): number => rows.findIndex((row) => row.id === wanted);
    saveOrder(
      store,
      table,
      i18n.t('Order of {plural}', { plural }),
      arrayMove(rows, place(id), place(toPlaceOf)),
    ).catch((error: unknown) =>
      showFailure(i18n.t('Error saving {singular}', { singular }), error),
    );
  });

  const none = isSearching
    ? i18n.t('Nothing matches that search')
    : (collection.empty ?? i18n.t('No {plural} found', { plural }));
  return (
    <Stack>
      <LoadingError plural={plural} />
      {bucket && !target && <BucketWarning bucket={bucket} />}
      {!target && <UnfinishedForms collection={collection} onContinue={open} />}
      <div className={classes.toolbar}>
        {collection.canAdd !== false && (
          <Button
            leftSection={<IconPlus size={18} />}
            onClick={() => open({ id: newId(), isNew: true })}
          >
            {i18n.t('Add New {noun}', { noun })}
          </Button>
        )}
        {search}
      </div>
      {shown.length > 0 ? (
        <LiveStates description={collection} rows={shown}>
          <RowTable
            collection={collection}
            rows={shown}
            onAction={onAction}
            onMove={collection.isReorderable && !isSearching ? move : undefined}
          />
        </LiveStates>
      ) : (
        <EmptyList plural={plural} none={rows && none} />
      )}
      {pages}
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
