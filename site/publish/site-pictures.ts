// The pictures of one publish. All are resized first, pages then look them up, and only those that
// a page used are written to the site.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Warn } from '@joinery/shared/content/stored-json';
import { centre, focusOf } from '@joinery/shared/photos/focus';
import { isPdfPath } from '@joinery/shared/photos/pdf-address';
import type { PictureSource } from '@joinery/shared/photos/picture';
import { pictureKey } from '@joinery/shared/photos/picture-key';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import type { Checked } from '@joinery/shared/review/finding';
import type { UnusedPictures } from '@joinery/shared/sync/publish-state';
import { reasonFor } from '@joinery/shared/text/reasons';
import { shorten } from '@joinery/shared/text/stored-text';
import pLimit from 'p-limit';
import type { CachedPicture } from './cached-picture.ts';
import type { Content, SiteFiles } from './files.ts';
import { filesNamedIn } from './named-files.ts';
import { pictureIndex, pictureIndexPath } from './live-pictures.ts';
import type { DerivedFile, PictureCache } from './picture-cache.ts';
import { makeSocialCard, picturesPath } from './picture-sizes.ts';
import { makeTabIcon, makeTouchIcon } from './site-icon.ts';

export interface SitePictures extends PictureSource {
  /** Pictures that the content refers to, but that are not in Storage. */
  absentPaths: string[];
  /** The pictures that a page asked for and that could not be used. */
  unused: () => UnusedPictures;
  /**
   * Gives the pictures that pages used, and clears from the cache any that the content no longer
   * has.
   */
  files: () => Promise<SiteFiles>;
}

export async function sitePictures(
  rows: Checked[],
  cache: PictureCache,
  warn: Warn,
): Promise<SitePictures> {
  const fewAtOnce = pLimit(availableParallelism() + 1);
  const rowNames = filesNamedIn(rows);
  const paths = [...rowNames.keys()].filter((path) => !isPdfPath(path));
  const results = await fewAtOnce.map(paths, cache.get).finally(fewAtOnce.clearQueue);
  const byPath = new Map(paths.map((path, index) => [path, results[index]]));
  const used = new Map<string, CachedPicture>();
  const problems = new Map<string, string>();
  const derived = new Map<string, DerivedFile>();

  function lookUp(url: string): CachedPicture | undefined {
    const path = storagePathOf(url) ?? '';
    const found = byPath.get(path) ?? { problem: reasonFor('pictureElsewhere') };
    if ('picture' in found) return found;
    problems.set(pictureKey(url), found.problem);
    const whose = rowNames.has(path) ? ` of ${rowNames.get(path)}` : '';
    warn(`The picture ${shorten(url, 200)}${whose} is left out, because ${found.problem}`);
    return undefined;
  }

  function derive(from: CachedPicture, ending: string, make: DerivedFile['make']): string {
    const file = `${from.name}-${ending}`;
    derived.set(file, { file, from, make });
    return picturesPath + file;
  }

  return {
    absentPaths: [...byPath].flatMap(([path, found]) => (found && 'isAbsent' in found ? path : [])),
    unused: () => [...problems].map(([key, problem]) => ({ key, problem })),
    find(url) {
      const cached = lookUp(url);
      if (cached) used.set(storagePathOf(url) ?? '', cached);
      return cached?.picture;
    },
    socialCard(url) {
      const from = lookUp(url);
      const focus = focusOf(url) ?? centre;
      const ending = `card-${focus.x}-${focus.y}.jpg`;
      return from && derive(from, ending, (size) => makeSocialCard(size, focus));
    },
    icon(url) {
      const [from, focus] = [lookUp(url), focusOf(url)];
      const crop = focus ? `-${focus.x}-${focus.y}` : '';
      return (
        from && {
          tab: derive(from, `tab${crop}.png`, (size) => makeTabIcon(size, focus)),
          touch: derive(from, `touch${crop}.png`, (size) => makeTouchIcon(size, focus)),
        }
      );
    },
    async files() {
      await fewAtOnce.map(derived.values(), cache.ensureDerived);
      const site = new Map<string, Content>([[pictureIndexPath, pictureIndex(used)]]);
      const derivedFiles = [...derived.keys()];
      for (const file of [...[...used.values()].flatMap(({ files }) => files), ...derivedFiles]) {
        site.set(picturesPath + file, { original: join(cache.folder, file) });
      }
      await cache.keepOnly(paths, derivedFiles);
      return site;
    },
  };
}
