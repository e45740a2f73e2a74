import { recordKinds } from '@joinery/shared/content/record-name';
import { count } from '@joinery/shared/text/count';
import { Group, Progress, Stack, Text, Title } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import type { OutboxEntry } from '../../data/store/database.ts';
import { isMove } from '../../data/store/operations.ts';
import { useStore } from '../../data/store/use-store.ts';
import { when } from '../../ui/when.ts';

const shownLimit = 30;
const deeds = { create: 'added', update: 'changed', delete: 'deleted', restore: 'restored' };

export function describeChange({
  operations,
  savedAt,
}: Pick<OutboxEntry, 'operations' | 'savedAt'>): string {
  const [first] = operations;
  if (!first || operations.every(isMove)) return `Changed ${when(savedAt)}`;
  return `${recordKinds[first.table]} ${deeds[first.kind]} ${when(savedAt)}`;
}

function PhotoProgress({ entries }: { entries: OutboxEntry[] }): ReactNode {
  const store = useStore();
  const paths = new Set(entries.flatMap(({ photoPaths }) => photoPaths));
  const photos = useLiveQuery(() => store.photos.toArray(), [store], []);
  const unsent = photos.filter(
    ({ path, state }) => path && paths.has(path) && state !== 'uploaded',
  );
  // Uploaded photos leave the list, so the total is the most that were waiting while this was open.
  const [total, setTotal] = useState(0);
  if (unsent.length > total) setTotal(unsent.length);
  if (unsent.length === 0) return null;

  const done = total - unsent.length;
  return (
    <Stack gap={4}>
      <Text size="sm">{`${done} of ${count(total, 'photo')} uploaded`}</Text>
      <Progress aria-label="Photos uploaded" value={(100 * done) / total} />
    </Stack>
  );
}

export function WaitingList({ entries }: { entries: OutboxEntry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <Stack gap="xs">
      <Title order={3} size="h4">
        Waiting on this device
      </Title>
      <PhotoProgress entries={entries} />
      <Stack component="ul" aria-label="Waiting on this device" gap={6} m={0} p={0}>
        {entries.slice(0, shownLimit).map((entry) => (
          <Group component="li" key={entry.sequence} justify="space-between" gap="0 1rem">
            <Text truncate maw="100%">
              <bdi>{entry.title}</bdi>
            </Text>
            <Text size="sm" c="dimmed">
              {describeChange(entry)}
            </Text>
          </Group>
        ))}
      </Stack>
      {entries.length > shownLimit && (
        <Text c="dimmed">and {count(entries.length - shownLimit, 'more change')}</Text>
      )}
    </Stack>
  );
}
