import { hash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import {
  manifestName,
  manifestSchema,
  partLimit,
  tablesName,
  type Manifest,
} from '@joinery/shared/backup/archive';
import { storedFormat } from '@joinery/shared/sync/formats/upgrade';
import { upgradeTables } from '@joinery/shared/sync/formats/upgrade-tables';
import { errorMessage } from '@joinery/shared/text/error-message';
import { extract } from 'tar';
import { z } from 'zod';
import { Locked, readPlain } from './encryption.ts';
import { tablesSchema, type Tables } from '../stored.ts';

export interface Backup {
  manifest: Manifest;
  /** In the present format, whichever the backup was written in. */
  tables: Tables;
  bytesOf: (digest: string) => Promise<Buffer>;
}

const partName = /^(\.\/)?(manifest\.json|tables\.json|files\/[\da-f]{64})$/;

class NewerFormat extends Error {}

async function unpack(file: string, folder: string, passphrase?: string): Promise<Backup> {
  await extract({
    input: await readPlain(file, passphrase),
    cwd: folder,
    strict: true,
    filter: (path, entry) =>
      partName.test(path) && 'type' in entry && entry.type === 'File' && entry.size <= partLimit,
  });
  const read = (name: string): Promise<Buffer> =>
    readFile(join(folder, name)).catch(() => Promise.reject(new Error(`it has no ${name}`)));
  async function checked(name: string, digest: string): Promise<Buffer> {
    const bytes = await read(name);
    if (hash('sha256', bytes) !== digest) throw new Error(`${name} has changed`);
    return bytes;
  }

  const stated: unknown = JSON.parse((await read(manifestName)).toString());
  if (z.object({ format: z.number().gt(storedFormat) }).safeParse(stated).success)
    throw new NewerFormat();
  const manifest = manifestSchema.safeParse(stated).data;
  if (!manifest) throw new Error(`its ${manifestName} is not ours`);
  const written = tablesSchema.parse(
    JSON.parse((await checked(tablesName, manifest.tablesDigest)).toString()),
  );
  const tables = tablesSchema.parse(upgradeTables(written, manifest.format));
  const bytesOf: Backup['bytesOf'] = (digest) => checked(`files/${digest}`, digest);
  for (const { digest } of manifest.files) await bytesOf(digest);
  return { manifest, tables, bytesOf };
}

/** Unpacks a backup into `folder`, and checks each part against its digest. */
export async function readBackup(
  file: string,
  folder: string,
  passphrase?: string,
): Promise<Backup> {
  if (!(await stat(file).catch(() => undefined))?.isFile())
    throw new Error(`There is no file ${file}.`);
  return unpack(file, folder, passphrase).catch((error: unknown) => {
    if (error instanceof Locked) throw new Error(`${file} ${error.message}. Nothing was changed.`);
    const fault =
      error instanceof NewerFormat
        ? 'was written by a newer version of this project'
        : `is damaged, or is not a backup (${errorMessage(error)})`;
    throw new Error(`${file} ${fault}. Nothing was changed.`);
  });
}
