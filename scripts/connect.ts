// Connects a command to the backend that the settings name, whether or not the stack is running.
import { existsSync, readFileSync } from 'node:fs';
import { cp, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { tryLockFolder } from '@joinery/supabase/local/folder-lock';
import { readSecrets } from '@joinery/supabase/local/secrets';
import { toolTarget, type Target, type TargetParts } from '@joinery/supabase/tools/target';
import { workFolder } from '@joinery/supabase/tools/work-folder';
import { z } from 'zod';
import { watchedFetch } from './outage.ts';
import type { Settings } from './settings.ts';

const stackSchema = z.object({ apiUrl: z.string(), siteUrl: z.string() });

interface Options {
  /** Whether to create an empty embedded backend if there is none yet. */
  mayCreate?: boolean;
  /** If set, an embedded backend that is not running is opened as a temporary copy. */
  onlyReads?: boolean;
}

/**
 * Copies a data folder for reading. Uploads are linked, since they are large and are not changed.
 */
async function temporaryCopy(folder: string, owner: AsyncDisposableStack): Promise<string> {
  const { path } = owner.use(workFolder());
  if (existsSync(folder)) {
    const uploads = join(folder, 'storage');
    await cp(folder, join(path, 'backend'), {
      recursive: true,
      dereference: true,
      filter: (file) => file !== uploads,
    });
    await symlink(uploads, join(path, 'backend/storage'), 'junction');
  }
  return path;
}

export async function reach(
  settings: Settings,
  owner: AsyncDisposableStack,
  { mayCreate, onlyReads }: Options = {},
): Promise<TargetParts> {
  const { project: hosted, secretKey, siteUrl, dataDir } = settings;
  if (hosted) {
    const remedy = 'Check SUPABASE_URL, your connection, and that the project is not paused.';
    return { ...hosted, secretKey, siteUrl, fetch: watchedFetch(hosted.apiUrl, remedy) };
  }

  const folder = join(dataDir, 'backend');
  const exists = existsSync(folder);
  if (!mayCreate && !exists)
    throw new Error(`There is no backend in ${dataDir} yet. Run npm start once.`);
  // A dry run must not make the data folder, even for a lock.
  if ((exists || !onlyReads) && !owner.use(tryLockFolder(dataDir))) {
    const infoFile = join(dataDir, 'stack.json');
    if (!existsSync(infoFile))
      throw new Error(
        `Another command is using ${dataDir}, or the stack is still starting. Try again when it has finished.`,
      );
    const running = stackSchema.parse(JSON.parse(readFileSync(infoFile, 'utf8')));
    return {
      ...(await readSecrets(folder)),
      ...running,
      siteUrl: siteUrl ?? running.siteUrl,
      fetch: watchedFetch(
        running.apiUrl,
        'It has stopped. Commands also work while it is stopped.',
      ),
    };
  }

  // These take most of a command's start, and a backend that is running does not need them.
  const { openEmbeddedBackend } = await import('@joinery/supabase/local/embedded-backend');
  const { answer } = await import('@joinery/supabase/local/gateway');
  const addresses = {
    apiUrl: `http://127.0.0.1:${settings.apiPort}`,
    siteUrl: siteUrl ?? `http://127.0.0.1:${settings.port}`,
  };
  const copy = onlyReads && { dataDir: await temporaryCopy(folder, owner), isTemporary: true };
  const backend = owner.use(
    await openEmbeddedBackend({ ...settings, ...addresses, ...copy, sampleContent: false }),
  );
  return {
    ...backend.secrets,
    ...addresses,
    fetch: (input, init) => answer(backend, new Request(input, init), '127.0.0.1'),
  };
}

/**
 * Like `reach`, for a command that needs the secret key. It prints which backend it uses, since
 * that may be production.
 */
export async function connect(...parts: Parameters<typeof reach>): Promise<Target> {
  const target = toolTarget(await reach(...parts));
  const [{ project, dataDir }] = parts;
  console.error(`Backend: ${project?.apiUrl ?? dataDir}`);
  return target;
}
