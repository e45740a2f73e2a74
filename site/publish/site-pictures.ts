// The pictures of one publish: made first, then looked up by the pages, then shipped if used.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Content } from '@joinery/shared/content/snapshot';
import type { Warn } from '@joinery/shared/content/stored-json';
import { centre, focusOf } from '@joinery/shared/photos/focus';
import type { PictureSource } from '@joinery/shared/photos/picture';
import { storagePathOf, storagePathsIn } from '@joinery/shared/photos/storage-path';
import type { UnusedPictures } from '@joinery/shared/publishing/publish-state';
import { shorten } from '@joinery/shared/text/stored-text';
import pLimit from 'p-limit';
import type { CachedPicture } from './cached-picture.ts';
import { linkInto, writeInto } from './files.ts';
import { pictureIndex, pictureIndexPath } from './live-pictures.ts';
import { socialCardFile, type PictureCache, type SocialCard } from './picture-cache.ts';
import { picturesPath } from './picture-sizes.ts';

export interface SitePictures extends PictureSource {
  /** Named by the content, but not in Storage. */
  absentPaths: string[];
  /** Those that a page has asked for, and could not be given. */
  unused: () => UnusedPictures;
  writeUsed: (siteFolder: string) => Promise<void>;
}

export async function sitePictures(
  content: Content,
  cache: PictureCache,
  warn: Warn,
): Promise<SitePictures> {
  const fewAtOnce = pLimit(availableParallelism() + 1);
  const paths = storagePathsIn(content);
  const results = await fewAtOnce.map(paths, cache.get).finally(fewAtOnce.clearQueue);
  const byPath = new Map(paths.map((path, index) => [path, results[index]]));
  const used = new Map<string, CachedPicture>();
  const problems = new Map<string, string>();
  const usedCards = new Map<string, SocialCard>();

  function lookUp(url: string): CachedPicture | undefined {
    const found = byPath.get(storagePathOf(url) ?? '') ?? { problem: 'it is not in our Storage' };
    if ('picture' in found) return found;
    problems.set(url, found.problem);
    warn(`The picture ${shorten(url, 200)} is left out, because ${found.problem}`);
    return undefined;
  }

  return {
    absentPaths: [...byPath].flatMap(([path, found]) => (found && 'isAbsent' in found ? path : [])),
    unused: () => [...problems].map(([url, problem]) => ({ url, problem })),
    find(url) {
      const cached = lookUp(url);
      if (cached) used.set(storagePathOf(url) ?? '', cached);
      return cached?.picture;
    },
    socialCard(url) {
      const name = lookUp(url)?.name;
      if (name === undefined) return undefined;
      const card = { name, path: storagePathOf(url) ?? '', focus: focusOf(url) ?? centre };
      usedCards.set(socialCardFile(card), card);
      return picturesPath + socialCardFile(card);
    },
    async writeUsed(siteFolder) {
      await fewAtOnce.map(usedCards.values(), cache.ensureSocialCard);
      writeInto(siteFolder, pictureIndexPath, pictureIndex(used));
      for (const file of new Set([
        ...[...used.values()].flatMap(({ files }) => files),
        ...usedCards.keys(),
      ])) {
        linkInto(siteFolder, picturesPath + file, join(cache.folder, file));
      }
    },
  };
}
