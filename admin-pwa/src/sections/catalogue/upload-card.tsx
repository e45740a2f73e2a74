import {
  ActionIcon,
  Badge,
  Button,
  Group,
  Loader,
  Paper,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import type { UploadCard } from '../../data/store/database.ts';
import { isSameValue } from '../../data/store/same-value.ts';
import { useStore } from '../../data/store/use-store.ts';
import { StoredPicture } from '../../editor/photos/stored-picture.tsx';
import { removeCard } from '../../features/uploads/remove-card.ts';
import { offerUndo } from '../../ui/offer-undo.tsx';
import { showFailure } from '../../ui/show-failure.ts';

function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1024).toLocaleString('en')} KB`;
}

function StateBadge({ card }: { card: UploadCard }): ReactNode {
  if (card.error !== undefined) return <Badge color="red.9">Error</Badge>;
  if (card.isUploaded) return <Badge color="#1f7a4d">Uploaded</Badge>;
  return card.destination && <Badge>Uploading</Badge>;
}

function report(error: unknown): void {
  showFailure('Database error', error);
}

/** `suggested` is its place in the gallery, unless one is typed. */
function Card({ card, suggested }: { card: UploadCard; suggested: number }): ReactNode {
  const store = useStore();
  const { id, fileName, compressed, error } = card;
  const isLocked = card.destination !== undefined && error === undefined;
  const keep = (changes: Partial<UploadCard>): void =>
    void store.uploadCards.update(id, changes).catch(report);
  const sizes = [card.bytesBefore, ...(compressed ? [compressed.bytes] : [])]
    .map(kilobytes)
    .join(' → ');

  async function remove(): Promise<void> {
    const putBack = await removeCard(store, id);
    if (putBack)
      offerUndo(
        <>
          “<bdi>{fileName}</bdi>” was removed
        </>,
        putBack,
      );
  }

  return (
    <Paper withBorder p="sm" component="article" aria-label={fileName}>
      <Stack gap="xs">
        <Group wrap="nowrap" align="start" gap="sm">
          {compressed && (
            <StoredPicture url={compressed.url} alt={`Preview of ${fileName}`} shape="thumbnail" />
          )}
          {!compressed && error === undefined && (
            <Loader m={14} aria-label="Preparing" role="img" />
          )}
          <Stack gap={2} flex={1} miw={0} align="start">
            <Text fw={600} truncate maw="100%">
              <bdi>{fileName}</bdi>
            </Text>
            <Text size="sm" c="dimmed">
              {sizes}
            </Text>
            <StateBadge card={card} />
          </Stack>
          <ActionIcon
            aria-label={`Remove ${fileName}`}
            disabled={isLocked}
            onClick={() => void remove().catch(report)}
          >
            <IconX size={20} />
          </ActionIcon>
        </Group>
        {error === undefined ? (
          <>
            <TextInput
              label="Alt Text"
              placeholder="Image description for SEO"
              dir="auto"
              maxLength={500}
              disabled={isLocked}
              defaultValue={card.altText}
              onChange={({ target }) => keep({ altText: target.value })}
            />
            <Group wrap="nowrap" align="end" gap="xs">
              <TextInput
                label="Caption"
                flex={1}
                dir="auto"
                maxLength={1000}
                disabled={isLocked}
                defaultValue={card.caption}
                onChange={({ target }) => keep({ caption: target.value })}
              />
              <TextInput
                key={suggested}
                label="Display Position"
                w={132}
                type="number"
                min={0}
                disabled={isLocked}
                defaultValue={card.position ?? suggested}
                onChange={({ target }) =>
                  keep({ position: target.value === '' ? undefined : target.valueAsNumber })
                }
              />
            </Group>
          </>
        ) : (
          <>
            <Text c="var(--mantine-color-error)">{error}</Text>
            {card.canRetry && (
              <Button variant="default" onClick={() => keep({ error: undefined })}>
                Try again
              </Button>
            )}
          </>
        )}
      </Stack>
    </Paper>
  );
}

/** Every change to one card reads them all afresh, so they are compared by value. */
export const UploadCardView = memo(Card, isSameValue);
