import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { isSameVersion, versionPath } from '@joinery/shared/content/site-version';
import type { PublishState } from '@joinery/shared/sync/publish-state';
import { count } from '@joinery/shared/text/count';
import { errorMessage } from '@joinery/shared/text/error-message';
import type { Publication, Publisher } from './publish.ts';
import { openReleases, type Release, type Serve } from './releases.ts';

interface Options {
  root: string;
  pollMs: number;
  serve: Serve;
  log: (line: string) => void;
}

export interface Publishing extends AsyncDisposable {
  /** The state of publishing. With `isUrgent`, a failed publish is retried first. */
  state: (isUrgent: boolean) => Promise<PublishState>;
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
  const releases = openReleases(publisher, root, serve);
  const first = await releases.admin();
  const whatIsUp = (): string =>
    live || existsSync(join(first, versionPath))
      ? 'the last site stays up'
      : 'only the admin is up';

  let live: Release | undefined;
  let lastFailure: string | undefined;
  let running: Promise<void> | undefined;
  let delay = pollMs;
  let filesCheckedAt = 0;

  /**
   * A file can reach Storage after the row that refers to it. That does not change the site's
   * version, so missing files are polled separately.
   */
  async function hasFileArrived({ absentFiles }: Publication): Promise<boolean> {
    if (performance.now() - filesCheckedAt < Math.max(pollMs * 10, absentFiles.length * 1000))
      return false;
    filesCheckedAt = performance.now();
    for (const path of absentFiles) {
      if (await publisher.source.download(path)) return true;
    }
    return false;
  }

  async function publishIfChanged(): Promise<void> {
    const isCurrent =
      live &&
      existsSync(live.folder) &&
      isSameVersion(live.version, await publisher.source.version());
    if (live && isCurrent && !(await hasFileArrived(live))) return;
    const started = performance.now();
    const release = await releases.publish();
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

  const stopping = new AbortController();
  async function watch(): Promise<void> {
    const { signal } = stopping;
    while (await wait(delay, true, { signal }).catch(() => false)) await tryPublishing();
  }
  const watching = watch();

  return {
    async state(isUrgent) {
      if (isUrgent) await tryPublishing();
      if (lastFailure !== undefined) return { state: 'failed', reason: lastFailure };
      return { state: running ? 'publishing' : 'live' };
    },
    async [Symbol.asyncDispose]() {
      stopping.abort();
      await Promise.all([watching, running]);
    },
  };
}
