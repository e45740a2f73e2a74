import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tryLockFolder } from '@joinery/supabase/local/folder-lock';
import { answer } from '@joinery/supabase/local/gateway';
import { openProject } from '@joinery/supabase/local/project';
import { readSecrets } from '@joinery/supabase/local/secrets';
import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import type { Settings } from './settings.ts';

const auth = { persistSession: false, autoRefreshToken: false };
const stackSchema = z.object({ apiUrl: z.string() });

/** A client with the secret key, for the backend that the settings name, running or not. */
export async function serviceClient(
  settings: Settings,
  owner: AsyncDisposableStack,
): Promise<SupabaseClient> {
  const { project: hosted, secretKey, dataDir } = settings;
  if (hosted) {
    if (secretKey === undefined)
      throw new Error(`Set SUPABASE_SECRET_KEY to the secret key of ${hosted.apiUrl}.`);
    return createClient(hosted.apiUrl, secretKey, { auth });
  }

  const folder = join(dataDir, 'backend');
  if (!existsSync(folder))
    throw new Error(`There is no backend in ${dataDir} yet. Run npm start once.`);
  const secrets = await readSecrets(folder);
  if (!owner.use(tryLockFolder(dataDir))) {
    const infoFile = join(dataDir, 'stack.json');
    if (!existsSync(infoFile))
      throw new Error('The stack is still starting. Try again when it is ready.');
    const { apiUrl } = stackSchema.parse(JSON.parse(readFileSync(infoFile, 'utf8')));
    return createClient(apiUrl, secrets.secretKey, { auth });
  }

  const apiUrl = `http://127.0.0.1:${settings.apiPort}`;
  const project = owner.use(
    await openProject(folder, { apiUrl, siteUrl: apiUrl }, { isNew: false }),
  );
  const inProcess: typeof fetch = (input, init) =>
    answer(project, new Request(input, init), '127.0.0.1');
  return createClient(apiUrl, secrets.secretKey, { auth, global: { fetch: inProcess } });
}
