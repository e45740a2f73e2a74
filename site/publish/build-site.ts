// The build for a static host. A host deploys a whole folder or nothing, and only if the build
// succeeds.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { serviceWorkerPath } from '@joinery/shared/routes/admin-paths';
import { errorMessage } from '@joinery/shared/text/error-message';
import { adminAlone } from './admin-alone.ts';
import { hostWarnings } from './host-limits.ts';
import { copyLiveSite, fetchLive, liveFileList, writeFileList } from './live-site.ts';
import { publish, type Publication, type Publisher } from './publish.ts';
import { writeFiles } from './site-folder.ts';
import { coverWithdrawn } from './withdrawn-files.ts';

/**
 * The fallback when a publish fails: a new admin beside a copy of every live page. Throws if the
 * admin is unchanged, or the copy is incomplete.
 */
async function shipAdmin(publisher: Publisher, folder: string): Promise<void> {
  const { siteUrl } = publisher;
  rmSync(folder, { recursive: true, force: true });
  await writeFiles(folder, [adminAlone(publisher)]);
  // The service worker lists a revision of each admin file, so equal workers mean equal admins.
  const liveWorker = await fetchLive(siteUrl + serviceWorkerPath);
  if (liveWorker?.equals(readFileSync(join(folder, serviceWorkerPath))))
    throw new Error('The live site already has this admin.');
  await copyLiveSite(siteUrl, folder);
}

/**
 * Writes the site into an empty folder. If it returns `failure`, the pages are copies of the live
 * site's.
 */
export async function buildSite(
  publisher: Publisher,
  folder: string,
): Promise<Publication | { failure: string }> {
  const built = await publish(publisher, folder).catch(async (cause: unknown) => {
    const failure = `Publishing failed. ${errorMessage(cause)}`;
    await shipAdmin(publisher, folder).catch((error: unknown) => {
      throw new Error(`${failure}\nThere is nothing to deploy. ${errorMessage(error)}`, { cause });
    });
    return { failure };
  });
  const warnings = hostWarnings(folder);
  const withdrawn = writeFileList(folder, await liveFileList(publisher.siteUrl));
  const uncovered = coverWithdrawn(folder, withdrawn);
  if (uncovered > 0)
    warnings.push(
      `The host has no room to cover ${uncovered} removed files, and may serve them for another week.`,
    );
  return 'failure' in built ? built : { ...built, warnings: [...built.warnings, ...warnings] };
}
