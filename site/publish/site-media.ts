// Decides which pictures and PDFs a publish waits for. The rest are made in the background, and their
// pages go out without them until a later publish.
import { setTimeout as wait } from 'node:timers/promises';
import {
  isSameVersion,
  versionPath,
  type ServedVersion,
  type SiteVersion,
} from '@joinery/shared/content/site-version';
import type { Warn } from '@joinery/shared/content/stored-json';
import type { FindPdf } from '@joinery/shared/photos/pdf-address';
import type { PictureSource } from '@joinery/shared/photos/picture';
import { pictureKey } from '@joinery/shared/photos/picture-key';
import type { Checked } from '@joinery/shared/review/finding';
import { unusedPicturesPath } from '@joinery/shared/sync/publish-state';
import { backlogOf } from './backlog.ts';
import type { ContentSource } from './content-source.ts';
import type { SiteFiles } from './files.ts';
import { fileFinder, type LeaveOut, type NamedFiles } from './named-files.ts';
import type { PdfCache } from './pdf-cache.ts';
import type { PictureCache } from './picture-cache.ts';
import { withPictures } from './processor.ts';
import { isUnusable } from './shelf.ts';
import { sitePdfs } from './site-pdfs.ts';
import { sitePictures } from './site-pictures.ts';

export interface MediaSources {
  source: ContentSource;
  cache: PictureCache;
  pdfCache: PdfCache;
}

/** The files of one publish. */
interface PageMedia {
  pictures: PictureSource;
  findPdf: FindPdf;
  /** Call it once the pages are modelled. Its files include `version.json`. */
  finish: () => Promise<{ parts: SiteFiles[]; absentFiles: string[] }>;
}

export interface SiteMedia extends AsyncDisposable {
  open: (rows: Checked[], version: SiteVersion, warn: Warn) => Promise<PageMedia>;
  /** Whether a batch of files is ready, so that the same content is worth publishing again. */
  hasBatch: () => boolean;
  /** Whether any file is being made, or is made and not yet published. */
  isBusy: () => boolean;
  /** Fetches a file again that was not in Storage, if it is there now. */
  lookAgain: (path: string) => Promise<void>;
  /** Why a file cannot be fetched, if Storage is failing. */
  outage: () => string | undefined;
}

/** An edit with no more new files than this may wait for them, so that it goes out in one piece. */
const few = 4;
const longestHold = 500;
/** A picture that replaces another is worth a longer wait, or its page would show none meanwhile. */
const replacementHold = 3000;
const holdPoll = 50;
/** Files that follow others within this time are taken to be a part of one large upload. */
const quietAfter = 2000;
const batchEvery = 5000;

/**
 * With `onBatch`, only the first publish waits for every file. It is called when the last of those
 * that were made in the background is ready.
 */
export function siteMedia(sources: MediaSources, onBatch?: () => void): SiteMedia {
  const { source } = sources;
  let busyAt = -Infinity;
  const backlog = backlogOf(() => {
    busyAt = performance.now();
    onBatch?.();
  });
  const pictures = sitePictures(sources.cache, backlog);
  const pdfs = sitePdfs(sources.pdfCache, backlog);
  const shelves = [pictures.sizes, pdfs.shelf, pictures.derived];
  const filesIn = fileFinder();
  /** The last version that was published with all of its files. */
  let whole: SiteVersion | undefined;
  let needsSweep = true;
  const lost = new Set<string>();

  const arrivedAt = (): number => Math.min(...shelves.map((shelf) => shelf.arrivedAt()));
  const isBusy = (): boolean => !backlog.isEmpty() || arrivedAt() < Infinity;
  const hasBatch = (): boolean =>
    arrivedAt() <= performance.now() - (backlog.isEmpty() ? 0 : batchEvery);
  function reveal(keys?: string[]): void {
    for (const shelf of shelves) shelf.reveal(keys);
  }

  async function waitFor(keys: string[]): Promise<void> {
    if (keys.length === 0) return;
    await withPictures(() =>
      backlog.hurry(keys).catch(async (error: unknown) => {
        await backlog.clear();
        throw error;
      }),
    );
    reveal(keys);
  }

  /** Waits a moment for these files. A later edit ends the wait, unless they replace others. */
  async function holdFor(keys: string[], version: SiteVersion, replaces: boolean): Promise<void> {
    const until = performance.now() + (replaces ? replacementHold : longestHold);
    const ended = backlog.hurry(keys).then(
      () => true,
      () => true,
    );
    await withPictures(async () => {
      while (!(await Promise.race([ended, wait(holdPoll)])) && performance.now() < until)
        if (!replaces && !isSameVersion(version, await source.version())) return;
    });
    reveal(keys);
  }

  /** Orders each file that is new, and each unusable one that deserves another try. */
  function orderNew(named: NamedFiles, isPatient: boolean): string[] {
    const edited = new Set(named.edited.flat());
    const ordered: string[] = [];
    for (const [shelf, paths] of [
      [pictures.sizes, named.pictures],
      [pdfs.shelf, named.pdfs],
    ] as const) {
      for (const path of paths.keys()) {
        const found = shelf.ready.get(path);
        if (found && !isUnusable(found)) continue;
        const isDue = found
          ? found.isAbsent
            ? isPatient || edited.has(path)
            : (found.retryAt ?? Infinity) < Date.now()
          : !shelf.knows(path);
        if (!isDue) continue;
        shelf.order(path);
        ordered.push(path);
      }
    }
    return ordered;
  }

  /** Returns how many cards and icons the publish may still wait for. */
  async function prepare(named: NamedFiles, version: SiteVersion): Promise<number> {
    const isQuiet = backlog.isEmpty() && performance.now() - busyAt > quietAfter;
    const hasDropped = [
      pictures.sizes.keepOnly(named.pictures),
      pdfs.shelf.keepOnly(named.pdfs),
    ].includes(true);
    needsSweep ||= hasDropped;
    if (hasBatch()) reveal();
    // The live site has the files that the cache has lost, and a publish must not take them away.
    for (const key of shelves.flatMap((shelf) => shelf.takeLost())) lost.add(key);
    const isPatient = !onBatch || !whole;
    const ordered = orderNew(named, isPatient);
    if (isPatient || lost.size > 0) {
      await waitFor(isPatient ? [...named.pictures.keys(), ...named.pdfs.keys()] : [...lost]);
      return Infinity;
    }
    if (ordered.length > 0 && ordered.length <= few) {
      const isOwnEdit = named.edited.every((paths) => paths.some((path) => ordered.includes(path)));
      if (isQuiet || isOwnEdit) {
        await holdFor(ordered, version, hasDropped);
        if (!ordered.some(backlog.has)) return few;
      }
    }
    return backlog.isEmpty() ? few : 0;
  }

  async function open(rows: Checked[], version: SiteVersion, warn: Warn): Promise<PageMedia> {
    const named = filesIn(rows);
    const allowance = await prepare(named, version);
    const problems = new Map<string, string>();
    const leaveOut: LeaveOut = (url, path, problem, warning) => {
      problems.set(url, problem);
      const row = rows[named.pictures.get(path) ?? named.pdfs.get(path) ?? -1];
      warn(warning(row ? ` of ${row.name}` : ''));
    };
    const pagePictures = pictures.forPages(allowance, leaveOut);
    const pagePdfs = pdfs.forPages(leaveOut);

    async function finish(): ReturnType<PageMedia['finish']> {
      const { promised, waitingPaths, hasDropped } = pagePictures.orderDerived();
      await waitFor(promised);
      lost.clear();
      needsSweep ||= hasDropped;
      // The cache would lose what has been made and is not yet in use.
      if (needsSweep && !isBusy()) {
        await Promise.all([pictures.sweep(), pdfs.sweep()]);
        needsSweep = false;
      }

      const waiting = new Set([
        ...waitingPaths,
        ...pictures.sizes.waiting(),
        ...pdfs.shelf.waiting(),
      ]);
      if (waiting.size === 0 || !whole) whole = version;
      const served: ServedVersion =
        waiting.size === 0
          ? version
          : { ...whole, ahead: { ...version, waitingRows: named.rowsWith(waiting) } };
      const byKey = new Map([...problems].map(([url, problem]) => [pictureKey(url), problem]));
      const unused = [...byKey.keys()].toSorted().map((key) => ({ key, problem: byKey.get(key) }));
      const reports = new Map([
        [unusedPicturesPath, JSON.stringify(unused)],
        [versionPath, JSON.stringify(served)],
      ]);
      return {
        parts: [...pagePictures.files(), pagePdfs.files(), reports],
        absentFiles: [...pictures.sizes.absent(), ...pdfs.shelf.absent()],
      };
    }
    return { pictures: pagePictures, findPdf: pagePdfs.find, finish };
  }

  return {
    open,
    hasBatch,
    isBusy,
    async lookAgain(path) {
      if (!(await source.download(path))) return;
      (pdfs.shelf.wants(path) ? pdfs.shelf : pictures.sizes).order(path);
    },
    outage: backlog.outage,
    [Symbol.asyncDispose]: backlog.clear,
  };
}
