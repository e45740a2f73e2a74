import { recordKinds, recordName } from '@joinery/shared/content/record-name';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { count } from '@joinery/shared/text/count';
import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { FormDraft, Store } from '../../data/store/database.ts';
import { dropDrafts } from '../../data/store/kept-drafts.ts';
import { isMarked } from '../../data/store/tab-marks.ts';
import { useStore } from '../../data/store/use-store.ts';
import { draftAddress } from '../../editor/form-address.ts';
import { freePhotosIn } from '../../editor/photos/free-photos.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { showFailure } from '../../ui/show-failure.ts';

interface ItemProps {
  name: string;
  note: string;
  address: string;
  onLeave: () => void;
  onDiscard?: () => void;
}

/** Refuses if the form is open: it would still show the typing, and could save a deleted photo. */
async function discard(store: Store, draft: FormDraft): Promise<void> {
  if (draft.writer !== undefined && (await isMarked(draft.writer)))
    throw new Error('Its form is still open, here or in another tab. Cancel it there.');
  await dropDrafts(store, draft, ({ writer }) => writer === draft.writer);
  await freePhotosIn(store, draft);
}

function Item({ name, note, address, onLeave, onDiscard }: ItemProps): ReactNode {
  return (
    <Group component="li" gap={4} wrap="nowrap">
      <Stack gap={0} flex={1} miw={0}>
        <Text truncate>
          <bdi>{name}</bdi>
        </Text>
        <Text size="sm" c="dimmed">
          {note}
        </Text>
      </Stack>
      {onDiscard && (
        <Button variant="subtle" px="xs" aria-label={`Discard ${name}`} onClick={onDiscard}>
          Discard
        </Button>
      )}
      <Button
        component={Link}
        to={address}
        variant="default"
        aria-label={`Open ${name}`}
        onClick={onLeave}
      >
        Open
      </Button>
    </Group>
  );
}

/** The work that is not sent automatically: half-written forms, and photos in Bulk Upload. */
export function UnfinishedList({
  photos,
  onLeave,
}: {
  photos: number;
  onLeave: () => void;
}): ReactNode {
  const store = useStore();
  const drafts = useLiveQuery(() => store.drafts.toArray(), [store], []);
  if (drafts.length + photos === 0) return null;

  function formItem(draft: FormDraft): ReactNode {
    const { table, id, base, preset, values } = draft;
    const name = recordName(table, { ...base, ...preset, ...values });
    const askToDiscard = (): void =>
      confirmAction({
        title: 'Discard changes',
        question: `Discard what you typed in “${name}” and have not saved?`,
        action: 'Discard',
        onConfirm: () =>
          void discard(store, draft).catch((error: unknown) =>
            showFailure('It was not discarded', error),
          ),
      });
    return (
      <Item
        key={id}
        name={name}
        note={`${recordKinds[table]}, not saved yet`}
        address={draftAddress(draft)}
        onLeave={onLeave}
        onDiscard={askToDiscard}
      />
    );
  }

  return (
    <Stack gap="xs">
      <Title order={3} size="h4">
        Not finished
      </Title>
      <Stack component="ul" aria-label="Not finished" gap="xs" m={0} p={0}>
        {drafts.map(formItem)}
        {photos > 0 && (
          <Item
            name="Bulk Upload"
            note={`${count(photos, 'photo')}, not uploaded yet`}
            address={`${adminPath}/product-gallery`}
            onLeave={onLeave}
          />
        )}
      </Stack>
    </Stack>
  );
}
