import { hash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { App } from '@supabase/lite';
import { z } from 'zod';

type Adapter = NonNullable<App['_storageAdapter']>;
type Metadata = Awaited<ReturnType<Adapter['headObject']>>;

const metadataSchema = z.object({
  cacheControl: z.string(),
  mimetype: z.string(),
  size: z.number(),
  contentLength: z.number(),
  eTag: z.string(),
  lastModified: z.coerce.date(),
});

async function writeWhole(file: string, content: string | Uint8Array): Promise<void> {
  const partial = `${file}.${randomUUID()}`;
  await writeFile(partial, content, { flush: true });
  await rename(partial, file);
}

/**
 * Keeps uploads on disk. Lite has such an adapter, but does not export it, and it forgets
 * `cacheControl`. Versions are ignored, because lite passes one on reading but not on writing.
 */
export function fileStorage(folder: string): Adapter {
  // Hashed, so that no key can be too long for a file name or climb out of the folder.
  const fileOf = (bucket: string, key: string): string =>
    join(folder, hash('sha256', `${bucket}/${key}`));

  async function headObject(bucket: string, key: string): Promise<Metadata> {
    return metadataSchema.parse(JSON.parse(await readFile(`${fileOf(bucket, key)}.json`, 'utf8')));
  }

  async function deleteObject(bucket: string, key: string): Promise<void> {
    await rm(fileOf(bucket, key), { force: true });
    await rm(`${fileOf(bucket, key)}.json`, { force: true });
  }

  async function store(file: string, bytes: Uint8Array, metadata: Metadata): Promise<Metadata> {
    await mkdir(folder, { recursive: true });
    await writeWhole(file, bytes);
    await writeWhole(`${file}.json`, JSON.stringify(metadata));
    return metadata;
  }

  return {
    driver: null,
    headObject,
    deleteObject,
    async deleteObjects(bucket, keys) {
      await Promise.all(keys.map((key) => deleteObject(bucket, key)));
    },
    async getObject(bucket, key) {
      const metadata = await headObject(bucket, key);
      return { httpStatusCode: 200, metadata, body: await readFile(fileOf(bucket, key)) };
    },
    async uploadObject(bucket, key, _version, body, mimetype, cacheControl) {
      const bytes = body instanceof Uint8Array ? body : await buffer(body);
      return store(fileOf(bucket, key), bytes, {
        cacheControl,
        mimetype,
        size: bytes.length,
        contentLength: bytes.length,
        eTag: `"${hash('sha256', bytes)}"`,
        lastModified: new Date(),
      });
    },
    async copyObject(bucket, key, _version, toBucket, toKey) {
      const bytes = await readFile(fileOf(bucket, key));
      return store(fileOf(toBucket, toKey), bytes, await headObject(bucket, key));
    },
    privateAssetUrl: (bucket, key) => Promise.resolve(fileOf(bucket, key)),
  };
}
