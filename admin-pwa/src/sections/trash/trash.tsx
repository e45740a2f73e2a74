import { isTableName, tableNames, typeOf } from '@joinery/shared/content/content-types';
import { cascadesFrom, links, partOf } from '@joinery/shared/content/links';
import { recordKinds, recordName, recordPicture } from '@joinery/shared/content/record-name';
import { mayWrite } from '@joinery/shared/content/roles';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { TrashEntry } from '@joinery/shared/sync/history';
import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import { tryAgain } from '../../data/store/answers.ts';
import type { OutboxEntry, Store } from '../../data/store/database.ts';
import { restorationOf, undoDelete } from '../../data/store/deletion.ts';
import { queueChanges } from '../../data/store/outbox.ts';
import { partOutbox } from '../../data/store/overlay.ts';
import { questionsOf } from '../../data/store/questions.ts';
import type { RowKey } from '../../data/store/rows.ts';
import { useRowsOf, useStore } from '../../data/store/use-store.ts';
import { useEngine } from '../../data/use-engine.ts';
import { useRole } from '../../data/use-role.ts';
import { tradeOptions } from '../../editor/fields/trade.ts';
import { parentName } from '../../editor/gallery/galleries.ts';
import { StoredPicture } from '../../editor/photos/stored-picture.tsx';
import { useLog, type ReadLog } from '../../features/history/use-log.tsx';
import { explainServerFailure } from '../../features/status/server-request.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { dayAndTimeOf, formatList } from '../../ui/formats.ts';
import { announceRestore, reasonFor, refusalOf } from './restoring.ts';

interface Item extends RowKey {
  data: Fields;
  notes: string[];
  restore: (store: Store) => Promise<void>;
  /** Absent until the server has the deletion. */
  version?: number;
}

const readTrash: ReadLog<TrashEntry> = (server, before) => server.trash(before);

function companionsOf({ table: deleted, companions }: TrashEntry): string[] {
  return Object.entries(companions).map(([table, count]) => {
    const part = isTableName(table) ? partOf(table) : undefined;
    if (part === 'gallery')
      return i18n.t('{count, plural, one {# photo} other {# photos}} went with it.', { count });
    if (table === 'menu_items') return i18n.t('Its place in the menus went with it.');
    if (table === 'downloads')
      return i18n.t('{count, plural, one {# download} other {# downloads}} went with it.', {
        count,
      });
    if (part === 'subject')
      return deleted === 'projects'
        ? i18n.t('Its links to products and trades went with it.')
        : i18n.t('Its links to projects went with it.');
    if (part === 'home') return i18n.t('Its place on the home page went with it.');
    return part === 'details'
      ? i18n.t('Its details went with it.')
      : i18n.t('Its copy went with it.');
  });
}

function deletedOnServer(entry: TrashEntry): Item {
  const { day, time } = dayAndTimeOf(entry.changedAt);
  const parents = entry.missingParents.flatMap((parent) =>
    parent.last ? restorationOf(parent, parent.last) : [],
  );
  return {
    ...entry,
    notes: [
      entry.changedBy === null
        ? i18n.t(
            '{day, select, today {Deleted today at {time} outside this app.} other {Deleted {time} outside this app.}}',
            { day, time },
          )
        : i18n.t(
            '{day, select, today {Deleted today at {time} by {email}.} other {Deleted {time} by {email}.}}',
            { day, time, email: entry.changedBy },
          ),
      ...companionsOf(entry),
      ...parents.map(({ title }) =>
        i18n.t('“{title}” is in the trash too, and comes back with it.', { title }),
      ),
    ],
    restore: (store) => queueChanges(store, [...parents, restorationOf(entry, entry.data)]),
  };
}

function deletedHere(entry: OutboxEntry): Item[] {
  const [first] = entry.operations;
  if (first?.kind !== 'delete' || typeOf(first.table).isErasedOnDeletion) return [];
  const notes = [
    i18n.t(
      '{day, select, today {Deleted today at {time} on this device.} other {Deleted {time} on this device.}}',
      dayAndTimeOf(entry.savedAt),
    ),
  ];
  return [{ ...first, data: first.base, notes, restore: (store) => undoDelete(store, entry) }];
}

const ownerTables = tableNames.filter((table) => cascadesFrom(table).length > 0);

/** Adds in brackets what a row such as a photo or a tile belongs to, as it may have no other name. */
function useNames(): (item: Item) => string {
  const owners = useRowsOf(ownerTables);
  return ({ table, data }) => {
    const linked = links[table].flatMap(({ column, to }) => {
      const owner = owners?.find(({ row }) => row.id === data[column]);
      return owner ? parentName(to, owner.row) : [];
    });
    const trade = tradeOptions().find(({ value }) => value === data['trade'])?.label;
    const about = formatList(trade ? [...linked, trade] : linked, 'unit');
    const name = recordName(table, data);
    return about ? `${name} (${about})` : name;
  };
}

export function Trash(): ReactNode {
  const store = useStore();
  const server = useEngine()?.server;
  const { entries, footer, reload } = useLog(i18n.t('Trash'), readTrash);
  const outbox = useLiveQuery(() => store.outbox.toArray(), [store], []);
  const nameOf = useNames();
  const role = useRole();
  /** The versions of the entries that are being deleted for good, or have been. */
  const [going, setGoing] = useState<number[]>([]);

  // A row's latest unsent change overrides the server's list: a queued restore hides its entry.
  const { flowing } = partOutbox(outbox);
  const questions = questionsOf(outbox);
  const lastUnsent = new Map(flowing.map((entry) => [entry.operations[0]?.id, entry]));
  const items = [
    ...[...lastUnsent.values()].toReversed().flatMap(deletedHere),
    ...(entries ?? []).filter(({ id }) => !lastUnsent.has(id)).map(deletedOnServer),
  ].filter(({ table }) => mayWrite(role, table));

  function restore(item: Item): void {
    const refusal = refusalOf(questions, item.id);
    (refusal ? tryAgain(store, refusal) : item.restore(store)).then(
      () => announceRestore(store, item, nameOf(item)),
      (error: unknown) => showFailure(i18n.t('It was not restored'), error),
    );
  }

  async function deleteForGood(item: Item, version: number): Promise<void> {
    if (!server) return;
    setGoing((versions) => [...versions, version]);
    try {
      const areFilesGone = await server.deleteForGood(item, version);
      const named = { name: nameOf(item) };
      const message = areFilesGone
        ? i18n.t('“{name}” was deleted for good', named)
        : i18n.t('“{name}” was deleted for good. Its pictures will follow shortly.', named);
      notifications.show({ id: item.id, message });
    } catch (error) {
      setGoing((versions) => versions.filter((other) => other !== version));
      notifications.show({
        color: 'red',
        message: explainServerFailure(i18n.t('Deleting for good'), error),
      });
    }
    reload();
  }

  function askToDelete(item: Item, version: number): void {
    confirmAction({
      title: i18n.t('Delete for good'),
      question: i18n.t(
        'Delete “{name}” for good? Its history, whatever was deleted with it and the pictures that nothing else uses go too. This cannot be undone.',
        { name: nameOf(item) },
      ),
      action: i18n.t('Delete for good'),
      onConfirm: () => void deleteForGood(item, version),
    });
  }

  return (
    <Stack gap="xs">
      {entries && items.length === 0 && (
        <Text c="dimmed" ta="center" py={64}>
          {i18n.t('The trash is empty.')}
        </Text>
      )}
      {items.map((item) => {
        const { id, version } = item;
        const refusal = refusalOf(questions, id);
        const isGoing = version !== undefined && going.includes(version);
        return (
          <Paper key={id} withBorder p="sm" component="article">
            <Group gap="sm">
              <StoredPicture
                url={recordPicture(item.table, item.data) ?? null}
                alt=""
                shape="thumbnail"
              />
              <Stack gap={0} flex="1 1 12rem" style={{ overflowWrap: 'anywhere' }}>
                <Text fw={600} lineClamp={2}>
                  <bdi>{nameOf(item)}</bdi>
                </Text>
                <Text size="sm" c="dimmed">
                  {recordKinds[item.table]}. {item.notes.join(' ')}
                </Text>
                {refusal && (
                  <Text size="sm" c="var(--mantine-color-error)">
                    {i18n.t('It was not restored. {reason}', { reason: reasonFor(refusal) })}
                  </Text>
                )}
              </Stack>
              <Group gap="xs" ms="auto">
                {version !== undefined && !refusal && (
                  <Button
                    variant="subtle"
                    c="var(--mantine-color-error)"
                    loading={isGoing}
                    aria-label={i18n.t('Delete for good: {name}', { name: nameOf(item) })}
                    onClick={() => askToDelete(item, version)}
                  >
                    {i18n.t('Delete for good')}
                  </Button>
                )}
                <Button
                  variant="default"
                  disabled={isGoing}
                  aria-label={i18n.t('Restore {name}', { name: nameOf(item) })}
                  onClick={() => restore(item)}
                >
                  {i18n.t('Restore')}
                </Button>
              </Group>
            </Group>
          </Paper>
        );
      })}
      {footer}
    </Stack>
  );
}
