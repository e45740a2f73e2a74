import { i18n } from '@joinery/shared/i18n/i18n';
import { todayInBahrain } from '@joinery/shared/text/dates';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import type { Store } from '../../data/store/database.ts';
import { useFacts, useStore } from '../../data/store/use-store.ts';
import { describeWork, totalOf } from '../../data/store/work-on-device.ts';
import { useEngine } from '../../data/use-engine.ts';
import { useRole } from '../../data/use-role.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { download } from '../../ui/download.ts';
import { storageErrorMessage } from '../../ui/storage-error.ts';
import { useIdentity } from '../auth/identity.ts';
import type { OtherWork } from '../status/use-other-work.ts';
import { ReviewWork } from './review-work.tsx';
import type { Work } from './work-file.ts';

const notLoaded = i18n.t('The file was not loaded.');
const unnamed = i18n.t('another account');

/** Moves unsent work from a device or an account that cannot send it to one that can. */
export function Handover({ otherWork }: { otherWork: OtherWork[] }): ReactNode {
  const store = useStore();
  const engine = useEngine();
  const role = useRole();
  const isOnline = useFacts()?.connection?.state === 'online';
  const account = useIdentity()?.email ?? '';
  const input = useRef<HTMLInputElement>(null);
  const [isBusy, setIsBusy] = useState(false);
  const [result, setResult] = useState<{ message: string; isFailure?: boolean }>();
  /** `from` is the other account's database. It is undefined if the work came from a file. */
  const [review, setReview] = useState<{ work: Work; from: Store | undefined }>();
  /** How many items of the work last opened are beyond this role. */
  const [withheld, setWithheld] = useState(0);

  async function run(failure: string, work: () => Promise<string | undefined>): Promise<void> {
    setIsBusy(true);
    setResult(undefined);
    setReview(undefined);
    setWithheld(0);
    try {
      const message = await work();
      if (message) setResult({ message });
    } catch (error) {
      setResult({ message: `${failure} ${storageErrorMessage(error)}`, isFailure: true });
    }
    setIsBusy(false);
  }

  async function save(): Promise<string> {
    const file = await (await import('./save-work.ts')).saveWork(store, account);
    if (!file) return i18n.t('There is no unsent work on this device.');
    download(`unsent-work-${todayInBahrain()}.zip`, file);
    return i18n.t(
      'The file is in your downloads. This device keeps the work too, and it is applied only once.',
    );
  }

  async function take(work: Work, from?: Store): Promise<string> {
    const { loadWork, forgetTaken } = await import('./load-work.ts');
    const loaded = await loadWork(store, work, isOnline ? engine?.server.unapplied : undefined);
    if (from) await forgetTaken(from, work);
    return totalOf(loaded) > 0
      ? i18n.t('Loaded: {work}.', { work: describeWork(loaded) })
      : i18n.t('Nothing in it was new: it has already been sent, or is waiting on this device.');
  }

  async function open(file: Blob, from?: Store): Promise<string | undefined> {
    const { withheld: count, ...work } = await (
      await import('./open-work.ts')
    ).openWork(store, file, role);
    setWithheld(count);
    const { changes, drafts, uploadCards } = work;
    if (count > 0 && [...changes, ...drafts, ...uploadCards].length === 0) return undefined;
    if (!from && work.account.toLowerCase() === account.toLowerCase()) return take(work);
    setReview({ work, from });
    return undefined;
  }

  async function openOther({
    store: from,
    account: name = unnamed,
  }: OtherWork): Promise<undefined> {
    const file = await (await import('./save-work.ts')).saveWork(from, name);
    if (file) await open(file, from);
    return undefined;
  }

  function askToDiscard({ store: from, account: name = unnamed, work }: OtherWork): void {
    const tables = [from.outbox, from.drafts, from.uploadCards, from.photos, from.photoBytes];
    const discard = (): Promise<undefined> =>
      from
        .transaction('rw', tables, () => Promise.all(tables.map((table) => table.clear())))
        .then(() => undefined);
    confirmAction({
      title: i18n.t('Discard unsent work'),
      question: i18n.t('Discard the work left by {name} ({work})? This cannot be undone.', {
        work: describeWork(work),
        name,
      }),
      action: i18n.t('Discard'),
      onConfirm: () => void run(i18n.t('It was not discarded.'), discard),
    });
  }

  return (
    <Stack gap="xs">
      {!review &&
        otherWork.map((other) => (
          <Alert key={other.store.name} color="yellow">
            <Stack gap="xs">
              <Text style={{ overflowWrap: 'anywhere' }}>
                {i18n.t(
                  'This device has work left by {account}: {work}. They can log in here to send their work, or you can review it and take it over.',
                  { work: describeWork(other.work), account: other.account ?? unnamed },
                )}
              </Text>
              <Group gap="xs">
                <Button
                  disabled={isBusy}
                  onClick={() => void run(i18n.t('It was not opened.'), () => openOther(other))}
                >
                  {i18n.t('Review')}
                </Button>
                {/* Another role could throw away work that it is not even shown. */}
                {role === 'owner' && (
                  <Button variant="default" disabled={isBusy} onClick={() => askToDiscard(other)}>
                    {i18n.t('Discard')}
                  </Button>
                )}
              </Group>
            </Stack>
          </Alert>
        ))}
      <Text size="sm" c="dimmed">
        {i18n.t(
          'If this device cannot get online, save its unsent work, photos included, and load the file on one that can.',
        )}
      </Text>
      <Group gap="xs">
        <Button
          variant="default"
          disabled={isBusy}
          onClick={() => void run(i18n.t('The file was not saved.'), save)}
        >
          {i18n.t('Save unsent work to a file')}
        </Button>
        <Button variant="default" disabled={isBusy} onClick={() => input.current?.click()}>
          {i18n.t('Load from a file')}
        </Button>
        <input
          ref={input}
          type="file"
          hidden
          accept=".zip,application/zip"
          onChange={({ target }) => {
            const file = target.files?.[0];
            target.value = '';
            if (file) void run(notLoaded, () => open(file));
          }}
        />
      </Group>
      {withheld > 0 && (
        <Alert color="gray">
          {i18n.t(
            '{count, plural, one {# item is} other {# items are}} left for an owner to take over, because your role does not allow such changes.',
            { count: withheld },
          )}
        </Alert>
      )}
      {review && (
        <ReviewWork
          work={review.work}
          onTake={(chosen) =>
            void run(i18n.t('It was not taken over.'), () => take(chosen, review.from))
          }
          onCancel={() => setReview(undefined)}
        />
      )}
      {result && <Alert color={result.isFailure ? 'red' : 'gray'}>{result.message}</Alert>}
    </Stack>
  );
}
