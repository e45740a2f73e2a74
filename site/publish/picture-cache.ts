// Keeps each picture's sizes between publishes. Files are named by content; a stored path is
// fetched once, so a picture is replaced by uploading under a new name, as the admin does.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Focus } from '@joinery/shared/photos/focus';
import { kindIn } from '@joinery/shared/photos/photo-kinds';
import { splitStoragePath } from '@joinery/shared/photos/storage-path';
import { errorMessage } from '@joinery/shared/text/error-message';
import { cachedSchema, type CachedPicture } from './cached-picture.ts';
import type { ContentSource } from './content-source.ts';
import type { LivePictures } from './live-pictures.ts';
import { makeSizes, makeSocialCard, recipeVersion } from './picture-sizes.ts';

export interface SocialCard {
  name: string;
  /** In Storage. */
  path: string;
  focus: Focus;
}

export interface PictureCache {
  folder: string;
  /** A picture that cannot be used comes back as the reason. An outage throws. */
  get: (path: string) => Promise<CachedPicture | { problem: string; isAbsent?: true }>;
  ensureSocialCard: (card: SocialCard) => Promise<void>;
}

export function socialCardFile({ name, focus }: SocialCard): string {
  return `${name}-card-${focus.x}-${focus.y}.jpg`;
}

function digest(label: string | number, content: string | Buffer): string {
  const hash = createHash('sha256').update(`${recipeVersion}/${label}/`).update(content);
  return hash.digest('hex').slice(0, 16);
}

export function pictureCache(
  folder: string,
  source: ContentSource,
  live?: LivePictures,
): PictureCache {
  const known = new Map<string, CachedPicture>();

  async function write(file: string, content: Buffer | string): Promise<void> {
    const partial = join(folder, `${randomUUID()}.partial`);
    await mkdir(folder, { recursive: true });
    await writeFile(partial, content);
    await rename(partial, join(folder, file));
  }

  async function recall(record: string): Promise<CachedPicture | undefined> {
    try {
      return cachedSchema.parse(JSON.parse(await readFile(join(folder, record), 'utf8')));
    } catch {
      return undefined;
    }
  }

  /** The record goes last, so that one is never found without its files. */
  async function remember(path: string, cached: CachedPicture): Promise<CachedPicture> {
    await write(`${digest('path', path)}.json`, JSON.stringify(cached));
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

  async function makeCard({ name, path, focus }: SocialCard): Promise<Buffer> {
    // A borrowed picture came without its master.
    const master = await readFile(join(folder, `${name}.master`)).catch(() =>
      source.download(path),
    );
    return makeSocialCard(
      master ?? (await readFile(join(folder, known.get(path)?.files[0] ?? ''))),
      focus,
    );
  }

  async function make(path: string): ReturnType<PictureCache['get']> {
    const master = await source.download(path);
    if (!master) return { problem: 'it is not in Storage', isAbsent: true };
    const quality = kindIn(splitStoragePath(path).bucket).siteQuality;
    const name = digest(quality, master);

    const sizes = await makeSizes(master, name, quality).catch(errorMessage);
    if (typeof sizes === 'string') return { problem: `it cannot be read (${sizes})` };
    await write(`${name}.master`, master);
    for (const [file, bytes] of sizes.files) await write(file, bytes);
    return remember(path, { name, picture: sizes.picture, files: [...sizes.files.keys()] });
  }

  return {
    folder,
    async get(path) {
      const found =
        known.get(path) ??
        (await recall(`${digest('path', path)}.json`)) ??
        (await borrow(path)) ??
        (await make(path));
      if ('picture' in found) known.set(path, found);
      return found;
    },
    async ensureSocialCard(card) {
      const file = socialCardFile(card);
      if (!existsSync(join(folder, file)))
        await write(file, (await live?.download(file)) ?? (await makeCard(card)));
    },
  };
}
