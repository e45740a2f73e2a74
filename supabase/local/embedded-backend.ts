import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { splitStoragePath } from '@joinery/shared/photos/storage-path';
import { functionSettingsSchema, type FunctionSettings } from '../functions/runtime/settings.ts';
import { fileStorage } from './file-storage.ts';
import { setUpProject } from './first-setup.ts';
import { mountFunctions, type CallFunction } from './functions.ts';
import { answer } from './gateway.ts';
import { openProject, type Addresses, type Project } from './project.ts';

export interface EmbeddedBackend extends Project {
  listener: RequestListener;
  callFunction: CallFunction;
  /**
   * Reads a file that any visitor may, at a fraction of a request's cost. Undefined is no answer:
   * the API then says why there is none.
   */
  readPublic: (path: string) => Promise<Buffer | undefined>;
}

export interface EmbeddedOptions extends Addresses {
  /** The caller holds this folder's lock. */
  dataDir: string;
  /** Whether to load the sample. It has an effect only on the first start. */
  sampleContent: boolean;
  /** If set, the folder is migrated without first being copied. */
  isTemporary?: boolean;
  functionSettings?: FunctionSettings;
}

export async function openEmbeddedBackend(options: EmbeddedOptions): Promise<EmbeddedBackend> {
  const folder = join(options.dataDir, 'backend');
  if (!existsSync(folder)) await setUpProject(folder, options, options.sampleContent);

  const opened = await openProject(folder, options, {
    isNew: false,
    isTemporary: options.isTemporary,
  });
  const settings = options.functionSettings ?? functionSettingsSchema.parse({});
  const project = { ...opened, callFunction: mountFunctions(opened, options, settings) };
  const listener = getRequestListener(
    (request, { incoming }) => answer(project, request, incoming.socket.remoteAddress ?? ''),
    { overrideGlobalObjects: false },
  );
  const storage = fileStorage(join(folder, 'storage'));

  async function readPublic(path: string): Promise<Buffer | undefined> {
    // An address with escapes is left to the API, which decodes them.
    if (path.includes('%')) return undefined;
    const { bucket, key } = splitStoragePath(path);
    const found = await project.query(
      `select 1 from storage.objects join storage.buckets on buckets.id = bucket_id
       where buckets.public and bucket_id = $1 and objects.name = $2`,
      [bucket, key],
    );
    if (found.length === 0) return undefined;
    const file = await storage.getObject(bucket, key, undefined).catch(() => undefined);
    return Buffer.isBuffer(file?.body) ? file.body : undefined;
  }

  return {
    ...project,
    readPublic,
    listener: (request, response) => void listener(request, response),
  };
}
