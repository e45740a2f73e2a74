import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isSameVersion, versionPath } from '@joinery/shared/content/site-version';
import type { PublishState } from '@joinery/shared/sync/publish-state';
import { count } from '@joinery/shared/text/count';
import { errorMessage } from '@joinery/shared/text/error-message';
import { beforePictures } from './processor.ts';
import type { Publication, Publisher } from './publish.ts';
import { openReleases, type Release, type Serve } from './releases.ts';
import { siteMedia } from './site-media.ts';

interface Options {
  root: string;
  pollMs: number;
  serve: Serve;
  log: (line: string) => void;
}

export interface Publishing extends AsyncDisposable {
  /** The state of publishing. With `isUrgent`, a failed publish is retried first. */
  state: (isUrgent: boolean) => Promise<PublishState>;
  /** Looks for changes now, or as soon as the publish under way ends, unless the last one failed. */
  wake: () => void;
}

const slowestRetry = 15_000;

/**
 * Serves the current admin at once, then publishes, and publishes again whenever the content
 * changes. Resolves after the first try, whether or not that failed.
 */
export async function keepPublished(
  publisher: Publisher,
  { root, pollMs, serve, log }: Options,
): Promise<Publishing> {
  let lastFailure: string | undefined;
  let woken = Promise.withResolvers<void>();
  function wake(): void {
    if (lastFailure === undefined) woken.resolve();
  }
  const media = siteMedia(publisher, wake);
  const releases = openReleases({ ...publisher, media }, root, serve);
  const first = await releases.admin();
  const whatIsUp = (): string =>
    live || existsSync(join(first, versionPath))
      ? 'the last site stays up'
      : 'only the admin is up';

  let live: Release | undefined;
  let running: Promise<void> | undefined;
  let delay = pollMs;
  let lastOutage: string | undefined;
  let isUnfinished = false;
  let looks = { count: 0, at: 0 };

  /**
   * A file can reach Storage after the row that refers to it. That does not change the site's
   * version, so missing files are polled separately, one at a time.
   */
  async function lookForAbsent({ absentFiles }: Publication): Promise<void> {
    const path = absentFiles[looks.count % absentFiles.length];
    const pause = Math.max((pollMs * 10) / absentFiles.length, 1000);
    if (path === undefined || performance.now() - looks.at < pause) return;
    looks = { count: looks.count + 1, at: performance.now() };
    await media.lookAgain(path);
  }

  async function publishIfChanged(): Promise<void> {
    if (
      live &&
      !isUnfinished &&
      !media.hasBatch() &&
      existsSync(live.folder) &&
      isSameVersion(live.version, await publisher.source.version())
    )
      return lookForAbsent(live);
    const started = performance.now();
    isUnfinished = true;
    const release = await beforePictures(releases.publish);
    isUnfinished = false;
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    log(`Published ${count(release.pageCount, 'page')} in ${seconds} s`);
    for (const warning of release.warnings) {
      if (!live?.warnings.includes(warning)) log(`Warning: ${warning}`);
    }
    live = release;
  }

  async function attempt(): Promise<void> {
    try {
      await publishIfChanged();
      lastFailure = undefined;
      delay = pollMs;
      const outage = media.outage();
      if (outage !== undefined && outage !== lastOutage)
        log(`Publishing failed for a file, so its page is up without it. ${outage}`);
      lastOutage = outage;
    } catch (error) {
      const failure = errorMessage(error);
      if (failure !== lastFailure) log(`Publishing failed; ${whatIsUp()}. ${failure}`);
      lastFailure = failure;
      delay = Math.min(delay * 2, slowestRetry);
    }
  }

  function tryPublishing(): Promise<void> {
    return (running ??= attempt().finally(() => (running = undefined)));
  }

  await tryPublishing();

  let isStopping = false;
  async function watch(): Promise<void> {
    for (;;) {
      const poll = setTimeout(woken.resolve, delay);
      await woken.promise;
      clearTimeout(poll);
      // An attempt that is under way may have read the content before the change.
      await running;
      if (isStopping) return;
      woken = Promise.withResolvers();
      await tryPublishing();
    }
  }
  const watching = watch();

  return {
    async state(isUrgent) {
      if (isUrgent) await tryPublishing();
      const reason = lastFailure ?? lastOutage;
      if (reason !== undefined) return { state: 'failed', reason };
      return { state: running || media.isBusy() ? 'publishing' : 'live' };
    },
    wake,
    async [Symbol.asyncDispose]() {
      isStopping = true;
      woken.resolve();
      await watching;
      await media[Symbol.asyncDispose]();
    },
  };
}
