import type { HistoryEntry } from '@joinery/shared/sync/history';
import { firstText } from '@joinery/shared/text/stored-text';
import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useCallback, type ReactNode } from 'react';
import type { Server } from '../../data/backend/server.ts';
import { useStore } from '../../data/store/use-store.ts';
import { restoreVersion } from '../../data/store/versions.ts';
import { Comparison } from '../../editor/comparison/comparison.tsx';
import { fieldLabel } from '../../editor/comparison/field-label.ts';
import type { HistoryDialogProps } from '../../editor/slots.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { byWhom, when } from '../../ui/when.ts';
import { useLog } from './use-log.tsx';

function deed({ data, earlier, isRestored }: HistoryEntry): string {
  if (!data) return 'Deleted';
  if (isRestored) return 'Restored';
  return earlier ? 'Changed' : 'Added';
}

function Entry({ entry, action }: { entry: HistoryEntry; action: ReactNode }): ReactNode {
  const { table, data, earlier, changedAt, changedBy } = entry;
  const piece = table === 'page_content' ? (firstText(data?.['section_identifier']) ?? 'copy') : '';
  // A piece's row is created by its first edit, so show that entry as a change from the default.
  const before = earlier ?? (piece && data ? { content_value: 'The original wording' } : {});
  return (
    <Paper withBorder p="md" component="article">
      <Stack gap="sm">
        <Group justify="space-between" gap="xs">
          <div style={{ overflowWrap: 'anywhere' }}>
            <Text fw={600}>{`${deed(entry)} ${when(changedAt)}`}</Text>
            <Text size="sm" c="dimmed">
              {piece && `${fieldLabel(piece)}, `}
              {byWhom(changedBy)}
            </Text>
          </div>
          {action}
        </Group>
        {Object.entries(before).map(([field, value]) => (
          <Comparison
            key={field}
            field={field}
            first={{ heading: 'Before', value }}
            second={{ heading: 'After', value: data?.[field] }}
          />
        ))}
      </Stack>
    </Paper>
  );
}

export function HistoryDialog(props: HistoryDialogProps): ReactNode {
  const { title, rows, hasTyping, onRestored, onClose } = props;
  const store = useStore();
  const read = useCallback(
    (server: Server, before?: number) => server.history(rows, before),
    [rows],
  );
  const { entries, footer } = useLog('History', read);

  function restore(version: number): void {
    restoreVersion(store, title, entries ?? [], version).then(
      (isChanged) => {
        notifications.show({
          message: isChanged
            ? 'The earlier version was restored'
            : 'That version has the same words and pictures as the saved one',
        });
        onRestored();
      },
      (error: unknown) => showFailure('It was not restored', error),
    );
  }

  function askToRestore({ version }: HistoryEntry): void {
    if (!hasTyping) return restore(version);
    return confirmAction({
      title: 'Restore this version',
      question: 'What you have typed in the form has not been saved, and will be discarded.',
      action: 'Restore',
      onConfirm: () => restore(version),
    });
  }

  return (
    <LargeDialog title={`History of “${title}”`} zIndex={250} onClose={onClose}>
      <Stack>
        {entries?.length === 0 && <Text c="dimmed">Nothing has reached the server yet.</Text>}
        {entries?.map((entry, index) => {
          const action =
            index === 0 ? (
              <Text c="dimmed">Latest</Text>
            ) : (
              <Button variant="default" onClick={() => askToRestore(entry)}>
                Restore this version
              </Button>
            );
          return <Entry key={entry.version} entry={entry} action={entry.data && action} />;
        })}
        {footer}
      </Stack>
    </LargeDialog>
  );
}
