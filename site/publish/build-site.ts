// A static host deploys a whole folder or nothing, and only when the build ends well.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { serviceWorkerPath } from '@joinery/shared/routes/admin-paths';
import { errorMessage } from '@joinery/shared/text/error-message';
import { writeAdminAlone } from './admin-alone.ts';
import { copyLiveSite, fetchLive, writeFileList } from './live-site.ts';
import { publish, type Publication, type Publisher } from './publish.ts';

/** Throws unless the folder ends up worth deploying: a new admin, beside every live page. */
async function shipAdmin(publisher: Publisher, folder: string): Promise<void> {
  const { siteUrl } = publisher;
  rmSync(folder, { recursive: true, force: true });
  await writeAdminAlone(publisher, folder);
  // The service worker names a revision of each of the admin's files.
  const liveWorker = await fetchLive(siteUrl + serviceWorkerPath);
  if (liveWorker?.equals(readFileSync(join(folder, serviceWorkerPath))))
    throw new Error('The live site already has this admin.');
  await copyLiveSite(siteUrl, folder);
}

/** Writes the site into an empty folder. With `failure`, its pages are the live site's, unchanged. */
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
  writeFileList(folder);
  return built;
}
