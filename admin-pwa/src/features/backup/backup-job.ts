// The one backup that this tab is making. It is kept outside React, so it carries on while the
// owner works in other sections.
import { datedName } from '@joinery/shared/backup/archive';
import { lastBackupsSchema } from '@joinery/shared/backup/last-backups';
import type { BackupProgress, WrittenBackup } from '@joinery/shared/backup/write-archive';
import { i18n } from '@joinery/shared/i18n/i18n';
import { notifications } from '@mantine/notifications';
import { liveQuery } from 'dexie';
import { useSyncExternalStore } from 'react';
import type { Server } from '../../data/backend/server.ts';
import { isSafari } from '../../data/offline-support.ts';
import { copyName, removeCopy } from '../../data/store/backup-copy.ts';
import type { Store } from '../../data/store/database.ts';
import { readFacts, recordFacts } from '../../data/store/facts.ts';
import { Interruption } from '../../data/sync/transport.ts';
import { download } from '../../ui/download.ts';
import { storageErrorMessage } from '../../ui/storage-error.ts';
import { explainServerFailure } from '../status/server-request.ts';
import { gather } from './gather.ts';

export interface Finished {
  /** It is "unrecorded" if the file was saved but the server could not be told. */
  stage: 'ready' | 'saved' | 'unrecorded';
  name: string;
  bytes: number;
  written: WrittenBackup;
  save: () => void;
}

export type Job =
  | { stage: 'idle'; failure?: string | undefined }
  | { stage: 'gathering'; progress?: BackupProgress; cancel: () => void }
  | Finished;

/** The browser reads the copy while it saves, and does not say when it has finished. */
const keptAfterSaving = 10 * 60_000;

let job: Job = { stage: 'idle' };
/** Ends the latest job, and resolves once it has let go of its copy. */
let endLatest = (): Promise<void> => Promise.resolve();
const watchers = new Set<() => void>();

function show(next: Job): void {
  const hasEnded = job.stage === 'gathering' && next.stage !== 'gathering';
  job = next;
  for (const watcher of watchers) watcher();
  if (!hasEnded || watchers.size > 0) return;
  const message =
    next.stage === 'idle' ? next.failure : i18n.t('Your backup is ready. See it under Backups.');
  if (message) notifications.show({ message, autoClose: false });
}

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function useBackupJob(): Job {
  return useSyncExternalStore(watch, () => job);
}

function explain(error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Interruption ? error.cause : error;
  const heading = i18n.t('No backup was made');
  return cause instanceof Interruption
    ? explainServerFailure(heading, cause)
    : `${heading}: ${storageErrorMessage(error)}`;
}

/** The copy goes at once if work needs its space, or if the owner logs out or loses the role. */
function giveWay(store: Store, stop: AbortController): void {
  const { signal } = stop;
  const full = new DOMException('', 'QuotaExceededError');
  store.space.addEventListener('full', () => stop.abort(full), { signal });
  const facts = liveQuery(() => readFacts(store)).subscribe(
    ({ role }) => role === 'owner' || stop.abort(),
  );
  signal.addEventListener('abort', () => facts.unsubscribe());
}

/** Resolves when the copy is no longer needed. */
async function make(store: Store, server: Server, stop: AbortController): Promise<void> {
  const { signal } = stop;
  const showOwn = (next: Job): void => (signal.aborted ? undefined : show(next));
  const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
  signal.throwIfAborted();

  // A tablet that locks its screen suspends the app.
  const awake = navigator.wakeLock?.request('screen').catch(() => undefined);
  const { file, written } = await gather(server, signal, (progress) =>
    showOwn({ stage: 'gathering', progress, cancel: () => stop.abort() }),
  ).finally(() => void awake?.then((lock) => lock?.release()));
  signal.throwIfAborted();

  const finished = { name: datedName('backup'), bytes: file.size, written, save };
  let removal: ReturnType<typeof setTimeout> | undefined;
  function save(): void {
    download(finished.name, file);
    showOwn({ stage: 'saved', ...finished });
    clearTimeout(removal);
    removal = setTimeout(() => stop.abort(), keptAfterSaving);
    const request = { takenAt: written.takenAt, missing: written.missing.length };
    server
      .call('record_backup', { request })
      .then((reply) => recordFacts(store, { lastBackups: lastBackupsSchema.parse(reply) }))
      .catch(() => showOwn({ stage: 'unrecorded', ...finished }));
  }
  // Safari may ignore a download that no tap began, which would be recorded though never saved.
  if (isSafari()) show({ stage: 'ready', ...finished });
  else save();
  await stopped;
}

async function makeAlone(store: Store, server: Server, stop: AbortController): Promise<void> {
  if (!isSecureContext)
    throw new Error(
      i18n.t('This needs an up-to-date browser, and an address that begins with https.'),
    );
  await navigator.locks.request(copyName, { ifAvailable: true }, async (lock) => {
    if (!lock) throw new Error(i18n.t('Another tab has a backup open. Use that tab, or close it.'));
    await make(store, server, stop).finally(removeCopy);
  });
}

export function startBackup(store: Store, server: Server): void {
  if (job.stage === 'gathering') return;
  const stop = new AbortController();
  const ended = endLatest()
    .then(() => makeAlone(store, server, stop))
    .catch((error: unknown) => stop.abort(error));
  endLatest = () => {
    stop.abort();
    return ended;
  };
  stop.signal.addEventListener('abort', () => {
    const reason: unknown = stop.signal.reason;
    const isWanted = reason instanceof DOMException && reason.name === 'AbortError';
    const isSaved = job.stage === 'saved' || job.stage === 'unrecorded';
    show({ stage: 'idle', failure: isWanted || isSaved ? undefined : explain(reason) });
  });
  giveWay(store, stop);
  show({ stage: 'gathering', cancel: () => stop.abort() });
}
