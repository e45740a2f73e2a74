import { arabicColumn, typeOf } from '@joinery/shared/content/content-types';
import { partOf } from '@joinery/shared/content/links';
import { recordKinds } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { scheduleAuthor, type HistoryEntry } from '@joinery/shared/sync/history';
import type { Operation } from '@joinery/shared/sync/protocol';
import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useCallback, type ReactNode } from 'react';
import type { Server } from '../../data/backend/server.ts';
import { useStore } from '../../data/store/use-store.ts';
import { restoreVersion } from '../../data/store/versions.ts';
import { Comparison } from '../../editor/comparison/comparison.tsx';
import { fieldLabel } from '../../editor/comparison/field-label.ts';
import { pieceLabel } from '../../editor/comparison/piece-label.ts';
import { valueIn } from '../../editor/comparison/quotation-values.ts';
import type { HistoryDialogProps } from '../../editor/slots.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { describeEdit } from './describe-edit.ts';
import { useLog } from './use-log.tsx';

function kindOf({ data, earlier, isRestored }: HistoryEntry): Operation['kind'] {
  if (!data) return 'delete';
  if (isRestored) return 'restore';
  return earlier ? 'update' : 'create';
}

/** Who made the edit, and in a form of several rows, to which. */
function byline(email: string | null, label: string): string {
  if (email === scheduleAuthor)
    return label ? i18n.t('{label}, by the schedule', { label }) : i18n.t('by the schedule');
  if (email === null)
    return label ? i18n.t('{label}, outside this app', { label }) : i18n.t('outside this app');
  return label ? i18n.t('{label}, by {email}', { label, email }) : i18n.t('by {email}', { email });
}

/** The values that a new row's entry is shown as a change from. Most new rows show none. */
function beforeCreation({ table, data }: HistoryEntry): Fields {
  if (!data) return {};
  // A piece's row is created by its first edit.
  if (table === 'page_content') {
    const written = ['content_value', 'content_value_ar'].filter((column) => data[column] !== null);
    return Object.fromEntries(written.map((column) => [column, i18n.t('The original wording')]));
  }
  // A project's link is never edited, so only its arrival can say what it leads to.
  return partOf(table) === 'subject' ? { [data['trade'] ? 'trade' : 'product_id']: null } : {};
}

/** The English fields whose digest alone changed, which is what "Still right" does. */
function confirmedIn({ table, earlier }: HistoryEntry): string[] {
  const changed = Object.keys(earlier ?? {});
  return changed
    .flatMap((column) => typeOf(table).fields[column]?.digestOf ?? [])
    .filter((english) => !changed.includes(english) && !changed.includes(arabicColumn(english)));
}

interface EntryProps {
  entry: HistoryEntry;
  /** It is about another table than the form's own. */
  isPart: boolean;
  action: ReactNode;
}

function Entry({ entry, isPart, action }: EntryProps): ReactNode {
  const { table, data, earlier, changedAt, changedBy } = entry;
  const piece = table === 'page_content' && data ? pieceLabel(data) : undefined;
  const kind = isPart ? recordKinds[table] : '';
  const before = earlier ?? beforeCreation(entry);
  return (
    <Paper withBorder p="md" component="article">
      <Stack gap="sm">
        <Group justify="space-between" gap="xs">
          <div style={{ overflowWrap: 'anywhere' }}>
            <Text fw={600}>{describeEdit(kindOf(entry), changedAt)}</Text>
            <Text size="sm" c="dimmed">
              {byline(changedBy, piece ?? kind)}
            </Text>
          </div>
          {action}
        </Group>
        {confirmedIn(entry).map((field) => (
          <Text key={field}>
            {i18n.t('The Arabic was marked as still right: {label}', {
              label: fieldLabel(field, table),
            })}
          </Text>
        ))}
        {Object.keys(before).map((field) => (
          <Comparison
            key={field}
            table={table}
            field={field}
            first={{
              heading: i18n.t('Before'),
              value: valueIn(table, field, { ...data, ...before }),
            }}
            second={{ heading: i18n.t('After'), value: valueIn(table, field, data ?? {}) }}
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
  const { entries, footer } = useLog(i18n.t('History'), read);

  function restore(version: number): void {
    restoreVersion(store, title, entries ?? [], version).then(
      (isChanged) => {
        notifications.show({
          message: isChanged
            ? i18n.t('The earlier version was restored')
            : i18n.t('That version has the same words and pictures as the saved one'),
        });
        onRestored?.();
      },
      (error: unknown) => showFailure(i18n.t('It was not restored'), error),
    );
  }

  function askToRestore({ version }: HistoryEntry): void {
    if (!hasTyping) return restore(version);
    return confirmAction({
      title: i18n.t('Restore this version'),
      question: i18n.t(
        'What you have typed in the form has not been saved, and will be discarded.',
      ),
      action: i18n.t('Restore'),
      onConfirm: () => restore(version),
    });
  }

  return (
    <LargeDialog title={i18n.t('History of “{title}”', { title })} zIndex={250} onClose={onClose}>
      <Stack>
        {entries?.length === 0 && (
          <Text c="dimmed">{i18n.t('Nothing has reached the server yet.')}</Text>
        )}
        {entries?.map((entry, index) => {
          const action =
            index === 0 ? (
              <Text c="dimmed">{i18n.t('Latest')}</Text>
            ) : (
              onRestored && (
                <Button variant="default" onClick={() => askToRestore(entry)}>
                  {i18n.t('Restore this version')}
                </Button>
              )
            );
          return (
            <Entry
              key={entry.version}
              entry={entry}
              isPart={entry.table !== rows[0]?.table}
              action={entry.data && action}
            />
          );
        })}
        {footer}
      </Stack>
    </LargeDialog>
  );
}
