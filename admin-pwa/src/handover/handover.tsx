import { count } from '@joinery/shared/text/count';
import { todayInBahrain } from '@joinery/shared/text/dates';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { useIdentity } from '../auth/identity.ts';
import { download } from '../device/download.ts';
import { storageErrorMessage } from '../store/storage-error.ts';
import { useStore } from '../store/use-store.ts';
import type { Loaded } from './load-work.ts';

function describe({ changes, drafts, uploadCards, clashingDrafts }: Loaded): string {
  const parts = [
    changes > 0 && count(changes, 'change'),
    drafts > 0 && count(drafts, 'half-written form'),
    uploadCards > 0 && `${count(uploadCards, 'photo')} for Bulk Upload`,
  ].filter((part) => part !== false);
  const loaded =
    parts.length > 0
      ? `Loaded ${new Intl.ListFormat('en-GB').format(parts)}.`
      : 'Nothing in the file was new to this device.';
  if (clashingDrafts === 0) return loaded;
  return `${loaded} Left in the file: ${count(clashingDrafts, 'half-written form')} for something you are also editing here. Save or cancel yours, then load the file again.`;
}

/** Carries unsent work to another device, for when this one cannot send it. */
export function Handover(): ReactNode {
  const store = useStore();
  const account = useIdentity()?.email ?? '';
  const input = useRef<HTMLInputElement>(null);
  const [isBusy, setIsBusy] = useState(false);
  const [result, setResult] = useState<{ message: string; isFailure?: boolean }>();

  async function run(failure: string, work: () => Promise<string>): Promise<void> {
    setIsBusy(true);
    setResult(undefined);
    try {
      setResult({ message: await work() });
    } catch (error) {
      setResult({ message: `${failure} ${storageErrorMessage(error)}`, isFailure: true });
    }
    setIsBusy(false);
  }

  async function save(): Promise<string> {
    const file = await (await import('./save-work.ts')).saveWork(store, account);
    if (!file) return 'There is no unsent work on this device.';
    download(`unsent-work-${todayInBahrain()}.zip`, file);
    return 'The file is in your downloads. This device keeps the work too, and it is applied only once.';
  }

  function load(file: File): Promise<void> {
    return run('The file was not loaded.', async () =>
      describe(await (await import('./load-work.ts')).loadWork(store, account, file)),
    );
  }

  return (
    <Stack gap="xs">
      <Text size="sm" c="dimmed">
        If this device cannot get online, save its unsent work, photos included, and load the file
        on one that can.
      </Text>
      <Group gap="xs">
        <Button
          variant="default"
          disabled={isBusy}
          onClick={() => void run('The file was not saved.', save)}
        >
          Save unsent work to a file
        </Button>
        <Button variant="default" disabled={isBusy} onClick={() => input.current?.click()}>
          Load from a file
        </Button>
        <input
          ref={input}
          type="file"
          hidden
          accept=".zip,application/zip"
          onChange={({ target }) => {
            const file = target.files?.[0];
            target.value = '';
            if (file) void load(file);
          }}
        />
      </Group>
      {result && <Alert color={result.isFailure ? 'red' : 'gray'}>{result.message}</Alert>}
    </Stack>
  );
}
