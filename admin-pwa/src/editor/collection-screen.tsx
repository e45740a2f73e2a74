import { arabicColumn } from '@joinery/shared/content/content-types';
import { mayWrite } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Button, Group, Loader, Stack, Text } from '@mantine/core';
import { useCallbackRef, useFocusReturn } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { v7 as newId } from 'uuid';
import { useFacts, useStore } from '../data/store/use-store.ts';
import { useRole } from '../data/use-role.ts';
import { useSearchedPages } from '../ui/lists/use-searched-pages.tsx';
import { askToDelete } from './ask-to-delete.tsx';
import type { Collection, ListedRow, Wording } from './description.ts';
import { useEditorAddress } from './editor-address.ts';
import { EditorDialog } from './editor-dialog.tsx';
import classes from './editor.module.css';
import { asText } from './fields/field.ts';
import { LiveStates } from './live-state.tsx';
import { BucketWarning } from './photos/bucket-warning.tsx';
import { RowTable, type RowAction } from './row-table.tsx';
import { RowViewer } from './row-viewer.tsx';
import { UnfinishedForms } from './unfinished-forms.tsx';
import { useReordering } from './use-reordering.tsx';

/** Shows `none` only after a complete pull. Before that, the server may still have rows to send. */
function EmptyList({ none }: { none: string | undefined }): ReactNode {
  const facts = useFacts();
  const isKnown = none !== undefined && facts?.hasPulledAll === true;
  const isLoading = !isKnown && (facts?.connection?.state ?? 'online') === 'online';
  const absent = isLoading
    ? i18n.t('Loading...')
    : i18n.t('This list has not reached this device yet.');
  return (
    <Group justify="center" py={64}>
      {isLoading && <Loader size="sm" />}
      <Text c="dimmed">{isKnown ? none : absent}</Text>
    </Group>
  );
}

function LoadingError({ wording }: { wording: Wording }): ReactNode {
  const connection = useFacts()?.connection;
  if (connection?.state !== 'failing') return null;
  const { reason } = connection;
  return (
    <Alert color="red">
      {wording.loadFailed?.(reason) ?? i18n.t('Error loading this list: {reason}', { reason })}
    </Alert>
  );
}

interface CollectionScreenProps {
  collection: Collection;
  /** In order. Undefined while they are being read. */
  rows: ListedRow[] | undefined;
  /** More buttons, beside the one that adds a row. */
  actions?: ReactNode;
}

export function CollectionScreen({ collection, rows, actions }: CollectionScreenProps): ReactNode {
  const { wording, fields, columns } = collection;
  const store = useStore();
  const isReadOnly = !mayWrite(useRole(), collection.table);
  const isReorderable = collection.isReorderable && !isReadOnly;
  const Dialog = isReadOnly ? RowViewer : EditorDialog;
  const { target, open, close } = useEditorAddress();
  useFocusReturn({ opened: target !== undefined });
  const bucket = fields.find((field) => field.bucket)?.bucket;
  const searched = columns.filter(({ role }) => role !== 'picture');
  const { shown, isSearching, noMatch, search, pages, turnTo } = useSearchedPages(
    rows ?? [],
    i18n.t('Search'),
    (row) =>
      searched.flatMap(({ name }) => [row[name], row[arabicColumn(name)]].map(asText)).join(' '),
  );

  const reordering = useReordering(collection, rows ?? [], isSearching ? undefined : turnTo);

  const onAction = useCallbackRef<RowAction>((action, row) => {
    if (action === 'edit') open({ id: row.id, isNew: false });
    else if (action === 'move') reordering.ask(row);
    else askToDelete(store, collection, row);
  });

  const none = isSearching
    ? noMatch
    : ((isReadOnly ? undefined : wording.empty) ?? i18n.t('Nothing here yet'));
  return (
    <Stack>
      <LoadingError wording={wording} />
      {bucket && !target && !isReadOnly && <BucketWarning bucket={bucket} />}
      {!target && !isReadOnly && <UnfinishedForms collection={collection} onContinue={open} />}
      <div className={classes.toolbar}>
        {collection.canAdd !== false && !isReadOnly && (
          <Button
            leftSection={<IconPlus size={18} />}
            onClick={() => open({ id: newId(), isNew: true })}
          >
            {wording.add ?? i18n.t('Add')}
          </Button>
        )}
        {!isReadOnly && actions}
        {search}
      </div>
      {isReorderable && shown.length > 1 && (
        <Text size="sm" c="dimmed">
          {i18n.t('To change the order, drag a row by its handle, or tap the handle.')}
        </Text>
      )}
      {shown.length > 0 ? (
        <LiveStates description={collection} rows={shown}>
          <RowTable
            collection={collection}
            rows={shown}
            onAction={onAction}
            isReadOnly={isReadOnly}
            onMove={isReorderable ? reordering.onDrop : undefined}
          />
        </LiveStates>
      ) : (
        <EmptyList none={rows && none} />
      )}
      {pages}
      {isReorderable && reordering.dialog}
      {target && rows && (
        <Dialog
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
