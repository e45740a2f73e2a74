// Keeps each picture's sizes between publishes. Files are named by content; a stored path is
// fetched once, so a picture is replaced by uploading under a new name, as the admin does.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { kindIn } from '@joinery/shared/photos/photo-kinds';
import { splitStoragePath } from '@joinery/shared/photos/storage-path';
import { errorMessage } from '@joinery/shared/text/error-message';
import { reasonFor } from '@joinery/shared/text/reasons';
import { cachedSchema, type CachedPicture } from './cached-picture.ts';
import type { ContentSource } from './content-source.ts';
import type { LivePictures } from './live-pictures.ts';
import { makeSizes, recipeVersion } from './picture-sizes.ts';

/** A social card or an icon. It is made from one of a picture's sizes. */
export interface DerivedFile {
  file: string;
  from: CachedPicture;
  make: (size: Buffer) => Promise<Buffer>;
}

interface Unusable {
  problem: string;
  isAbsent?: true;
}

export interface PictureCache {
  folder: string;
  /** For an unusable picture, returns the reason. Throws on an outage. */
  get: (path: string) => Promise<CachedPicture | Unusable>;
  ensureDerived: (derived: DerivedFile) => Promise<void>;
  /** Removes everything but these pictures' sizes, and these derived files. */
  keepOnly: (paths: string[], derivedFiles: string[]) => Promise<void>;
}

/** A failed picture is retried only after this long, since it may have failed by timing out. */
const retryAfter = 60 * 60_000;

function digest(label: string | number, content: string | Buffer): string {
  const hash = createHash('sha256').update(`${recipeVersion}/${label}/`).update(content);
  return hash.digest('hex').slice(0, 16);
}

function recordFile(path: string): string {
  return `${digest('path', path)}.json`;
}

function problemOf(error: unknown): string {
  const message = errorMessage(error);
  return message.startsWith('timeout')
    ? reasonFor('pictureSlow')
    : reasonFor('pictureUnread', { said: message });
}

export function pictureCache(
  folder: string,
  source: ContentSource,
  live?: LivePictures,
): PictureCache {
  const known = new Map<string, CachedPicture>();
  const failed = new Map<string, Unusable & { until: number }>();
  const has = (file: string): boolean => existsSync(join(folder, file));

  async function write(file: string, content: Buffer | string): Promise<void> {
    const partial = join(folder, `${file}~${randomUUID()}`);
    await mkdir(folder, { recursive: true });
    await writeFile(partial, content);
    await rename(partial, join(folder, file));
  }

  /** Anyone may empty the folder at any time, so a record counts only while its files are there. */
  async function recall(path: string): Promise<CachedPicture | undefined> {
    const cached =
      known.get(path) ??
      (await readFile(join(folder, recordFile(path)), 'utf8')
        .then((text) => cachedSchema.parse(JSON.parse(text)))
        .catch(() => undefined));
    return cached?.files.every(has) ? cached : undefined;
  }

  async function remember(path: string, cached: CachedPicture): Promise<CachedPicture> {
    await write(recordFile(path), JSON.stringify(cached));
    return cached;
  }

  async function borrow(path: string): Promise<CachedPicture | undefined> {
    const cached = live?.find(path);
    if (!cached) return undefined;
    for (const file of cached.files) {
      const bytes = await live?.download(file);
      if (!bytes) return undefined;
      await write(file, bytes);
    }
    return remember(path, cached);
  }

  async function make(path: string): ReturnType<PictureCache['get']> {
    const failure = failed.get(path);
    if (failure && failure.until > performance.now()) return failure;
    const master = await source.download(path);
    if (!master) return { problem: reasonFor('pictureAbsent'), isAbsent: true };
    const quality = kindIn(splitStoragePath(path).bucket).siteQuality;
    const name = digest(quality, master);

    const sizes = await makeSizes(master, name, quality).catch(problemOf);
    if (typeof sizes === 'string') {
      failed.set(path, { problem: sizes, until: performance.now() + retryAfter });
      return { problem: sizes };
    }
    for (const [file, bytes] of sizes.files) await write(file, bytes);
    return remember(path, { name, picture: sizes.picture, files: [...sizes.files.keys()] });
  }

  return {
    folder,
    async get(path) {
      const found = (await recall(path)) ?? (await borrow(path)) ?? (await make(path));
      if ('picture' in found) known.set(path, found);
      return found;
    },
    async ensureDerived({ file, from, make: derive }) {
      if (has(file)) return;
      const size = join(folder, basename(from.picture.src));
      await write(file, (await live?.download(file)) ?? (await derive(await readFile(size))));
    },
    async keepOnly(paths, derivedFiles) {
      const wanted = new Set(paths);
      for (const memory of [known, failed]) {
        for (const path of memory.keys()) if (!wanted.has(path)) memory.delete(path);
      }
      const kept = new Set([
        ...[...known].flatMap(([path, { files }]) => [recordFile(path), ...files]),
        ...derivedFiles,
      ]);
      for (const file of existsSync(folder) ? await readdir(folder) : []) {
        // Keep the temporary (`~`) copy of a wanted file: another build may be writing it.
        if (!kept.has(file.replace(/~.*/, '')))
          await rm(join(folder, file), { recursive: true, force: true });
      }
    },
  };
}
