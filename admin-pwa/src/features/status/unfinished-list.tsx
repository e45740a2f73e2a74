import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import type { FormDraft, Store } from '../../data/store/database.ts';
import { dropDrafts } from '../../data/store/kept-drafts.ts';
import { isMarked } from '../../data/store/tab-marks.ts';
import { useStore } from '../../data/store/use-store.ts';
import { freePhotosIn } from '../../editor/photos/free-photos.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { Link } from '../../ui/router.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { bulkUploadItem, halfWrittenItem, type WorkItem } from './work-items.ts';

interface ItemProps extends WorkItem {
  onLeave: () => void;
  onDiscard?: () => void;
}

/** Refuses if the form is open: it would still show the typing, and could save a deleted photo. */
async function discard(store: Store, draft: FormDraft): Promise<void> {
  if (draft.writer !== undefined && (await isMarked(draft.writer)))
    throw new Error(i18n.t('Its form is still open, here or in another tab. Cancel it there.'));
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
        <Button
          variant="subtle"
          px="xs"
          aria-label={i18n.t('Discard {name}', { name })}
          onClick={onDiscard}
        >
          {i18n.t('Discard')}
        </Button>
      )}
      <Button
        component={Link}
        to={address}
        variant="default"
        aria-label={i18n.t('Open {name}', { name })}
        onClick={onLeave}
      >
        {i18n.t('Open')}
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
    const item = halfWrittenItem(draft);
    const { name } = item;
    const askToDiscard = (): void =>
      confirmAction({
        title: i18n.t('Discard changes'),
        question: i18n.t('Discard what you typed in “{name}” and have not saved?', { name }),
        action: i18n.t('Discard'),
        onConfirm: () =>
          void discard(store, draft).catch((error: unknown) =>
            showFailure(i18n.t('It was not discarded'), error),
          ),
      });
    return <Item key={draft.id} {...item} onLeave={onLeave} onDiscard={askToDiscard} />;
  }

  return (
    <Stack gap="xs">
      <Title order={3} size="h4">
        {i18n.t('Not finished')}
      </Title>
      <Stack component="ul" aria-label={i18n.t('Not finished')} gap="xs" m={0} p={0}>
        {drafts.map(formItem)}
        {photos > 0 && <Item {...bulkUploadItem(photos)} onLeave={onLeave} />}
      </Stack>
    </Stack>
  );
}
