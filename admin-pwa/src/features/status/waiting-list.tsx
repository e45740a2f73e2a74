import { i18n } from '@joinery/shared/i18n/i18n';
import { isPdfPath } from '@joinery/shared/photos/pdf-address';
import { Group, Progress, Stack, Text, Title } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import type { OutboxEntry } from '../../data/store/database.ts';
import { useStore } from '../../data/store/use-store.ts';
import { describeChange } from './work-items.ts';

const shownLimit = 30;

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
  const counts = { done, count: total };
  const hasPdf = [...paths].some(isPdfPath);
  return (
    <Stack gap={4}>
      <Text size="sm">
        {hasPdf
          ? i18n.t(
              '{done, number} of {count, plural, one {# file} other {# files}} uploaded',
              counts,
            )
          : i18n.t(
              '{done, number} of {count, plural, one {# photo} other {# photos}} uploaded',
              counts,
            )}
      </Text>
      <Progress
        aria-label={hasPdf ? i18n.t('Files uploaded') : i18n.t('Photos uploaded')}
        value={(100 * done) / total}
      />
    </Stack>
  );
}

export function WaitingList({ entries }: { entries: OutboxEntry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <Stack gap="xs">
      <Title order={3} size="h4">
        {i18n.t('Waiting on this device')}
      </Title>
      <PhotoProgress entries={entries} />
      <Stack component="ul" aria-label={i18n.t('Waiting on this device')} gap={6} m={0} p={0}>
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
        <Text c="dimmed">
          {i18n.t('and {count, plural, one {# more change} other {# more changes}}', {
            count: entries.length - shownLimit,
          })}
        </Text>
      )}
    </Stack>
  );
}
