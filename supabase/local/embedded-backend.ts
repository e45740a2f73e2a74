import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { functionSettingsSchema, type FunctionSettings } from '../functions/runtime/settings.ts';
import { setUpProject } from './first-setup.ts';
import { mountFunctions, type CallFunction } from './functions.ts';
import { answer } from './gateway.ts';
import { openProject, type Addresses, type Project } from './project.ts';

export interface EmbeddedBackend extends Project {
  listener: RequestListener;
  callFunction: CallFunction;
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
  return { ...project, listener: (request, response) => void listener(request, response) };
}
