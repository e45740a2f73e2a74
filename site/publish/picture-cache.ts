// Keeps each picture's sizes between publishes. Files are named by content; a stored path is
// fetched once, so a picture is replaced by uploading under a new name, as the admin does.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Focus } from '@joinery/shared/photos/focus';
import { kindIn } from '@joinery/shared/photos/photo-kinds';
import type { PictureFile } from '@joinery/shared/photos/picture';
import { splitStoragePath } from '@joinery/shared/photos/storage-path';
import { errorMessage } from '@joinery/shared/text/error-message';
import { z } from 'zod';
import type { ContentSource } from './content-source.ts';
import { makeSizes, makeSocialCard, recipeVersion } from './picture-sizes.ts';

export interface CachedPicture {
  name: string;
  picture: PictureFile;
  files: string[];
}

export interface SocialCard {
  name: string;
  focus: Focus;
}

export interface PictureCache {
  folder: string;
  /** A picture that cannot be used comes back as the reason. An outage throws. */
  get: (path: string) => Promise<CachedPicture | { problem: string; isAbsent?: true }>;
  ensureSocialCard: (card: SocialCard) => Promise<void>;
}

const cachedSchema = z.object({
  name: z.string(),
  files: z.array(z.string()),
  picture: z.object({
    src: z.string(),
    srcWidth: z.number(),
    avifSrcset: z.string(),
    width: z.number(),
    height: z.number(),
  }),
});

export function socialCardFile({ name, focus }: SocialCard): string {
  return `${name}-card-${focus.x}-${focus.y}.jpg`;
}

function digest(label: string | number, content: string | Buffer): string {
  const hash = createHash('sha256').update(`${recipeVersion}/${label}/`).update(content);
  return hash.digest('hex').slice(0, 16);
}

export function pictureCache(folder: string, source: ContentSource): PictureCache {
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

  async function make(path: string): ReturnType<PictureCache['get']> {
    const master = await source.download(path);
    if (!master) return { problem: 'it is not in Storage', isAbsent: true };
    const quality = kindIn(splitStoragePath(path).bucket).siteQuality;
    const name = digest(quality, master);

    const sizes = await makeSizes(master, name, quality).catch(errorMessage);
    if (typeof sizes === 'string') return { problem: `it cannot be read (${sizes})` };
    await write(`${name}.master`, master);
    for (const [file, bytes] of sizes.files) await write(file, bytes);

    // The record goes last, so that one is never found without its files.
    const cached = { name, picture: sizes.picture, files: [...sizes.files.keys()] };
    await write(`${digest('path', path)}.json`, JSON.stringify(cached));
    return cached;
  }

  return {
    folder,
    async get(path) {
      const found =
        known.get(path) ?? (await recall(`${digest('path', path)}.json`)) ?? (await make(path));
      if ('picture' in found) known.set(path, found);
      return found;
    },
    async ensureSocialCard(card) {
      if (existsSync(join(folder, socialCardFile(card)))) return;
      const master = await readFile(join(folder, `${card.name}.master`));
      await write(socialCardFile(card), await makeSocialCard(master, card.focus));
    },
  };
}
