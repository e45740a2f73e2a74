import { i18n } from '@joinery/shared/i18n/i18n';
import { isEmpty, type Removal } from '@joinery/shared/sample/removal';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { useLiveQuery } from 'dexie-react-hooks';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { Change } from '../../data/store/outbox.ts';
import { useContentRevision, useFacts, useStore } from '../../data/store/use-store.ts';
import { openedFromList } from '../../editor/form-address.ts';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { offerUndo } from '../../ui/offer-undo.tsx';
import { navigate, useLocation } from '../../ui/router.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { RemovalPreview } from './removal-preview.tsx';
import { readRemoval, removeSample, undoRemoval } from './remove-sample.ts';
import classes from './sample.module.css';

function useRemoval(): [Removal | undefined, (read: Removal) => void] {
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
  return [removal, setRemoval];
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

/** The buttons change places after each step, so a double tap would press the next one too. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** It stays open after the removal, because a toast's ten seconds are too few to undo so much. */
export function SampleDialog(): ReactNode {
  const store = useStore();
  const { state } = useLocation();
  const [removal, setRemoval] = useRemoval();
  const facts = useFacts();
  // The tab keeps it, so that Undo is still here after Back or a reload.
  const [removed, setRemoved] = useSessionStorage<Change[]>({
    key: `${store.name}-removed-sample`,
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  const [isBusy, setIsBusy] = useState(false);
  const closeButton = useRef<HTMLButtonElement>(null);
  const isRemoved = removed.length > 0;

  async function undo(): Promise<void> {
    await undoRemoval(store, removed);
    setRemoved([]);
    notifications.show({ message: i18n.t('The sample content is back') });
  }
  // The checklist that led here may have gone with the sample, so closing offers Undo once more.
  const onClosed = useEffectEvent(() => {
    if (isRemoved) offerUndo(i18n.t('The sample content was removed'), undo);
  });
  useEffect(() => () => onClosed(), []);
  if (!removal || !facts) return null;

  const hasPulledAll = facts.hasPulledAll === true;
  const canRemove = hasPulledAll && !isEmpty(removal);
  const close = (): void =>
    state === openedFromList ? history.back() : navigate({ search: '' }, { replace: true });

  function run(failure: string, work: () => Promise<void>): void {
    setIsBusy(true);
    // The pressed button is about to go, and would take the keyboard's place with it.
    closeButton.current?.focus();
    work()
      .then(() => readRemoval(store).then(setRemoval))
      .catch((error: unknown) => showFailure(failure, error))
      .finally(() => setIsBusy(false));
  }
  const remove = (): void =>
    run(i18n.t('Nothing was removed'), async () => {
      const changes = await removeSample(store);
      setRemoved([...removed, ...changes]);
    });

  return (
    <LargeDialog title={i18n.t('Sample content')} size={640} onClose={close}>
      <Stack>
        <Text role="status">{introduction(removal, hasPulledAll, isRemoved && !canRemove)}</Text>
        {hasPulledAll && (
          <>
            <RemovalPreview {...removal} />
            <Alert color="yellow" role="note">
              {i18n.t(
                'Until you give your own, the website still shows a stand-in address, and its built-in founding year, lead times and story. Check them in Business and in Pages.',
              )}
            </Alert>
          </>
        )}
        <Group justify="end" className={classes.buttons} onClickCapture={ignoreSecondTap}>
          {isRemoved && !(isBusy && canRemove) && (
            <Button
              variant="default"
              loading={isBusy}
              onClick={() => run(i18n.t('It was not restored'), undo)}
            >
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
