import { i18n } from '@joinery/shared/i18n/i18n';
import { isEmpty, type Removal } from '@joinery/shared/sample/removal';
import { Button, Group, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Change } from '../../data/store/outbox.ts';
import { useContentRevision, useFacts, useStore } from '../../data/store/use-store.ts';
import { openedFromList } from '../../editor/editor-address.ts';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { navigate, useLocation } from '../../ui/router.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { RemovalPreview } from './removal-preview.tsx';
import { readRemoval, removeSample, undoRemoval } from './remove-sample.ts';
import classes from './sample.module.css';

function useRemoval(): Removal | undefined {
  const store = useStore();
  const revision = useContentRevision();
  const forms = useLiveQuery(() => store.drafts.count(), [store]);
  const [removal, setRemoval] = useState<Removal>();
  useEffect(() => {
    let isCurrent = true;
    if (revision !== undefined && forms !== undefined)
      readRemoval(store).then(
        (read) => isCurrent && setRemoval(read),
        (error: unknown) => showFailure(i18n.t('The sample content could not be read'), error),
      );
    return () => void (isCurrent = false);
  }, [store, revision, forms]);
  return removal;
}

function introduction(removal: Removal, hasPulledAll: boolean, isRemoved: boolean): string {
  if (!hasPulledAll) return i18n.t('The website’s content has not reached this device yet.');
  if (isRemoved)
    return i18n.t(
      'The sample content has been removed. Undo brings it all back. Later, you will find each product, service and post in Trash.',
    );
  if (isEmpty(removal)) return i18n.t('There is no sample content to remove.');
  return i18n.t('Anything that you have written or changed stays. You can undo this.');
}

/** It stays open after the removal, because a toast's ten seconds are too few to undo so much. */
export function SampleDialog(): ReactNode {
  const store = useStore();
  const { state } = useLocation();
  const removal = useRemoval();
  const facts = useFacts();
  const [removed, setRemoved] = useState<Change[]>();
  const [isBusy, setIsBusy] = useState(false);
  const closeButton = useRef<HTMLButtonElement>(null);
  if (!removal || !facts) return null;

  const hasPulledAll = facts.hasPulledAll === true;
  const canRemove = hasPulledAll && !removed && !isEmpty(removal);
  const close = (): void =>
    state === openedFromList ? history.back() : navigate({ search: '' }, { replace: true });

  function run(failure: string, work: () => Promise<void>): void {
    setIsBusy(true);
    // The pressed button is about to go, and would take the keyboard's place with it.
    closeButton.current?.focus();
    work()
      .catch((error: unknown) => showFailure(failure, error))
      .finally(() => setIsBusy(false));
  }
  const remove = (): void =>
    run(i18n.t('Nothing was removed'), async () => {
      const changes = await removeSample(store);
      if (changes.length > 0) setRemoved(changes);
    });
  const undo = (changes: Change[]): void =>
    run(i18n.t('It was not restored'), async () => {
      await undoRemoval(store, changes);
      setRemoved(undefined);
      notifications.show({ message: i18n.t('The sample content is back') });
    });

  return (
    <LargeDialog title={i18n.t('Sample content')} size={640} onClose={close}>
      <Stack>
        <Text role="status">{introduction(removal, hasPulledAll, removed !== undefined)}</Text>
        {hasPulledAll && (
          <RemovalPreview {...removal} {...(removed && { going: [], clearing: [] })} />
        )}
        <Group justify="end" className={classes.buttons}>
          {removed && (
            <Button variant="default" loading={isBusy} onClick={() => undo(removed)}>
              {i18n.t('Undo')}
            </Button>
          )}
          <Button ref={closeButton} variant={canRemove ? 'default' : 'filled'} onClick={close}>
            {canRemove ? i18n.t('Cancel') : i18n.t('Done')}
          </Button>
          {canRemove && (
            <Button color="red.9" loading={isBusy} onClick={remove}>
              {i18n.t('Remove sample content')}
            </Button>
          )}
        </Group>
      </Stack>
    </LargeDialog>
  );
}
