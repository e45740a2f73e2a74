// Keeps each picture's sizes between publishes. Files are named by content; a stored path is
// fetched once, so a picture is replaced by uploading under a new name, as the admin does.
import { createHash, hash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { kindIn } from '@joinery/shared/photos/photo-kinds';
import { splitStoragePath } from '@joinery/shared/photos/storage-path';
import { errorMessage } from '@joinery/shared/text/error-message';
import { reasonFor } from '@joinery/shared/text/reasons';
import { cachedSchema, type CachedPicture } from './cached-picture.ts';
import type { ContentSource } from './content-source.ts';
import type { LivePictures } from './live-pictures.ts';
import { makeSizes, recipeVersion } from './picture-sizes.ts';
import { inTurn } from './processor.ts';
import type { Unusable } from './shelf.ts';

/** A social card or an icon. It is made from one of a picture's sizes. */
export interface DerivedFile {
  file: string;
  from: CachedPicture;
  make: (size: Buffer) => Promise<Buffer>;
}

export interface PictureCache {
  folder: string;
  /** For an unusable picture, returns the reason. Throws on an outage. */
  get: (path: string) => Promise<CachedPicture | Unusable>;
  /** Makes nothing if the size has left the cache. The next publish finds both lost, and mends that. */
  ensureDerived: (derived: DerivedFile) => Promise<void>;
  /** Removes everything but these pictures' sizes, and these derived files. */
  keepOnly: (
    pictures: ReadonlyMap<string, CachedPicture | Unusable>,
    derivedFiles: string[],
  ) => Promise<void>;
}

/** A picture that timed out may only have met a busy machine, so it is tried again after this long. */
const retryAfter = 60 * 60_000;

function digest(label: number, content: Buffer): string {
  const whole = createHash('sha256').update(`${recipeVersion}/${label}/`).update(content);
  return whole.digest('hex').slice(0, 16);
}

function recordFile(path: string): string {
  return `${hash('sha256', `${recipeVersion}/path/${path}`).slice(0, 16)}.json`;
}

function problemOf(error: unknown): Unusable {
  const message = errorMessage(error);
  return message.startsWith('timeout')
    ? { problem: reasonFor('pictureSlow'), retryAt: Date.now() + retryAfter }
    : { problem: reasonFor('pictureUnread', { said: message }) };
}

export function pictureCache(
  folder: string,
  source: ContentSource,
  live?: LivePictures,
): PictureCache {
  // Flushing thousands of files would be slow, so a power cut may leave some empty.
  const has = (file: string): boolean =>
    Boolean(statSync(join(folder, file), { throwIfNoEntry: false })?.size);

  /** The files are small, and handing each call to a thread would cost more than the call does. */
  function write(file: string, content: Buffer | string): void {
    const partial = join(folder, `${file}~${randomUUID()}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(partial, content);
    renameSync(partial, join(folder, file));
  }

  /** Anyone may empty the folder at any time, so a record counts only while its files are there. */
  async function recall(path: string): Promise<CachedPicture | undefined> {
    const cached = await readFile(join(folder, recordFile(path)), 'utf8')
      .then((text) => cachedSchema.parse(JSON.parse(text)))
      .catch(() => undefined);
    return cached?.files.every(has) ? cached : undefined;
  }

  function remember(path: string, cached: CachedPicture): CachedPicture {
    write(recordFile(path), JSON.stringify(cached));
    return cached;
  }

  async function borrow(path: string): Promise<CachedPicture | Unusable | undefined> {
    const cached = live?.find(path);
    if (!cached) return undefined;
    if ('problem' in cached) return (cached.retryAt ?? Infinity) > Date.now() ? cached : undefined;
    const copied = await Promise.all(
      cached.files.map(async (file) => {
        const bytes = await live?.download(file);
        if (bytes) write(file, bytes);
        return bytes !== undefined;
      }),
    );
    return copied.includes(false) ? undefined : remember(path, cached);
  }

  async function make(path: string): ReturnType<PictureCache['get']> {
    const master = await source.download(path);
    if (!master) return { problem: reasonFor('pictureAbsent'), isAbsent: true };
    const quality = kindIn(splitStoragePath(path).bucket).siteQuality;
    const name = digest(quality, master);

    const sizes = await makeSizes(master, name, quality).catch(problemOf);
    if ('problem' in sizes) return sizes;
    for (const [file, bytes] of sizes.files) write(file, bytes);
    // Parsing orders the keys as in a record that was read, so the published index is the same.
    return remember(
      path,
      cachedSchema.parse({ name, picture: sizes.picture, files: [...sizes.files.keys()] }),
    );
  }

  return {
    folder,
    get: async (path) => (await recall(path)) ?? (await borrow(path)) ?? make(path),
    async ensureDerived({ file, from, make: derive }) {
      if (has(file)) return;
      const size = join(folder, basename(from.picture.src));
      const borrowed = await live?.download(file);
      const made =
        borrowed ??
        (await inTurn(() =>
          readFile(size).then(derive, (error: unknown) => {
            if (existsSync(size)) throw error;
            return undefined;
          }),
        ));
      if (made) write(file, made);
    },
    async keepOnly(pictures, derivedFiles) {
      const kept = new Set([
        ...[...pictures].flatMap(([path, found]) =>
          'files' in found ? [recordFile(path), ...found.files] : [],
        ),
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
