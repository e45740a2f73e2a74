// Reaches the backend that the settings name, running or not.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openEmbeddedBackend } from '@joinery/supabase/local/embedded-backend';
import { tryLockFolder } from '@joinery/supabase/local/folder-lock';
import { answer } from '@joinery/supabase/local/gateway';
import { readSecrets } from '@joinery/supabase/local/secrets';
import { toolTarget, type Target, type TargetParts } from '@joinery/supabase/tools/target';
import { z } from 'zod';
import type { Settings } from './settings.ts';

const stackSchema = z.object({ apiUrl: z.string(), siteUrl: z.string() });

interface Options {
  /** Whether an embedded backend that does not exist yet is made, empty. */
  mayCreate?: boolean;
}

export async function reach(
  settings: Settings,
  owner: AsyncDisposableStack,
  { mayCreate }: Options = {},
): Promise<TargetParts> {
  const { project: hosted, secretKey, siteUrl, dataDir } = settings;
  if (hosted) return { ...hosted, secretKey, siteUrl, fetch };

  const folder = join(dataDir, 'backend');
  if (!mayCreate && !existsSync(folder))
    throw new Error(`There is no backend in ${dataDir} yet. Run npm start once.`);
  if (!owner.use(tryLockFolder(dataDir))) {
    const infoFile = join(dataDir, 'stack.json');
    if (!existsSync(infoFile))
      throw new Error('The stack is still starting. Try again when it is ready.');
    const running = stackSchema.parse(JSON.parse(readFileSync(infoFile, 'utf8')));
    return {
      ...(await readSecrets(folder)),
      ...running,
      siteUrl: siteUrl ?? running.siteUrl,
      fetch,
    };
  }

  const addresses = {
    apiUrl: `http://127.0.0.1:${settings.apiPort}`,
    siteUrl: siteUrl ?? `http://127.0.0.1:${settings.port}`,
  };
  const backend = owner.use(
    await openEmbeddedBackend({ ...settings, ...addresses, sampleContent: false }),
  );
  return {
    ...backend.secrets,
    ...addresses,
    fetch: (input, init) => answer(backend, new Request(input, init), '127.0.0.1'),
  };
}

/** The same, for a command that needs the secret key. It says which, as that may be production. */
export async function connect(...parts: Parameters<typeof reach>): Promise<Target> {
  const target = toolTarget(await reach(...parts));
  const [{ project, dataDir }] = parts;
  console.error(`Backend: ${project?.apiUrl ?? dataDir}`);
  return target;
}
