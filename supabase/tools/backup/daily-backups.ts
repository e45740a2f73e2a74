// The embedded backend's own backups: one for each day in Bahrain on which it runs.
import { mkdir, readdir, rename, rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { count } from '@joinery/shared/text/count';
import { todayInBahrain } from '@joinery/shared/text/dates';
import { errorMessage } from '@joinery/shared/text/error-message';
import type { SupabaseClient } from '@supabase/supabase-js';
import { sumBy } from 'es-toolkit';
import type { Query } from '../../local/project.ts';
import { listFiles } from '../stored.ts';
import { recordNote } from './backup-note.ts';
import { rowsByCursor } from './rows-by-cursor.ts';
import { recordBackup, writeBackup } from './write-backup.ts';

interface Embedded {
  service: SupabaseClient;
  query: Query;
}

const kept = 14;
const pauseMs = 30_000;
const retryPauseMs = 3_600_000;
/** Room for the backup's rows, and for the database to go on writing. */
const spareBytes = 200_000_000;

const wholeName = /^daily-\d{4}-\d\d-\d\d\.tar\.gz$/;
const incompleteName = /^daily-\d{4}-\d\d-\d\d-incomplete\.tar\.gz$/;
const unfinishedName = /^daily-\d{4}-\d\d-\d\d\.tar\.gz\.partial$/;

async function namesIn(folder: string, pattern: RegExp): Promise<string[]> {
  return (await readdir(folder)).filter((name) => pattern.test(name)).toSorted();
}

async function remove(folder: string, names: string[]): Promise<void> {
  for (const name of names) await rm(join(folder, name), { force: true });
}

/**
 * Only backups dated before the new one are counted. So a clock that has fallen behind removes no
 * later backup, and what a clock wrote while it was ahead takes no other backup's place.
 */
async function prune(folder: string, pattern: RegExp, newName: string): Promise<void> {
  const earlier = (await namesIn(folder, pattern)).filter((name) => name < newName);
  await remove(folder, earlier.slice(0, 1 - kept));
}

/** A backup that filled the disk would stop the database from storing enquiries. */
async function requireRoom(service: SupabaseClient, folder: string): Promise<void> {
  const needed = spareBytes + sumBy(await listFiles(service), ({ bytes }) => bytes ?? 0);
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= needed) return;
  const [free, wanted] = [bavail * bsize, needed].map((bytes) => Math.round(bytes / 1e6));
  throw new Error(`The disk is too full: ${folder} has ${free} MB free, and needs ${wanted} MB.`);
}

/** Does nothing if the day has its backup. Disposing of `owner` abandons an unfinished one. */
export async function backUpDay(
  { service, query }: Embedded,
  folder: string,
  day: string,
  owner: AsyncDisposableStack,
): Promise<void> {
  const [whole, incomplete] = [`daily-${day}.tar.gz`, `daily-${day}-incomplete.tar.gz`];
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // A power cut gives the writer no chance to tidy up.
  await remove(folder, await namesIn(folder, unfinishedName));
  if ((await readdir(folder)).some((name) => name === whole || name === incomplete)) return;

  await requireRoom(service, folder);
  const written = await writeBackup(service, join(folder, whole), owner, () => {}, {
    readTables: () => rowsByCursor(query),
  });
  const { missing } = written;
  if (missing.length === 0) {
    await prune(folder, wholeName, whole);
    console.log(`Wrote today’s backup to ${join(folder, whole)}`);
  } else {
    // It has its own name, so that it never pushes out a backup that still has the lost files.
    await rename(join(folder, whole), join(folder, incomplete));
    await prune(folder, incompleteName, incomplete);
    console.error(
      `${join(folder, incomplete)} lacks ${count(missing.length, 'file')} that Storage lists but did not give:\n${missing.join('\n')}`,
    );
  }
  await recordBackup(service, 'daily', written);
}

/**
 * Keeps the backups until it is disposed of. It begins with a pause, which leaves the first moments
 * after a start to visitors and devices.
 */
export function keepDailyBackups(backend: Embedded, folder: string): AsyncDisposable {
  let isStopped = false;
  let attempt: AsyncDisposableStack | undefined;
  let timer = setTimeout(() => void check(), pauseMs);
  recordNote(backend.service, folder).catch((error: unknown) => {
    if (!isStopped) console.error(`The last backup was not recorded: ${errorMessage(error)}`);
  });

  async function check(): Promise<void> {
    let nextMs = pauseMs;
    try {
      await using owner = (attempt = new AsyncDisposableStack());
      await backUpDay(backend, folder, todayInBahrain(), owner);
    } catch (error) {
      nextMs = retryPauseMs;
      if (!isStopped)
        console.error(
          `Today’s backup failed. ${errorMessage(error)}\nThe earlier backups are kept, and it will be tried again in an hour.`,
        );
    }
    if (!isStopped) timer = setTimeout(() => void check(), nextMs);
  }

  return {
    async [Symbol.asyncDispose]() {
      isStopped = true;
      clearTimeout(timer);
      await attempt?.disposeAsync();
    },
  };
}
