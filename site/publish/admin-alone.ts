// The admin must not wait for a publish, because it is what mends the content. So it can be written
// beside the pages of an earlier site, whose `version.json` goes on saying how old they are.
import { adminFilesPath, adminPath } from '@joinery/shared/routes/admin-paths';
import { pageFile, writeInto } from './files.ts';
import { headersFile, redirectsFile } from './host-rules.ts';
import type { Publisher } from './publish.ts';

/** Whether a published file comes from the program and not from the content. */
export function isAdminFile(file: string): boolean {
  return file.startsWith(adminFilesPath) || file === pageFile(adminPath) || file === '/_headers';
}

/** A site with no pages: the admin, the bundles and the host's rules. */
export async function writeAdminAlone(
  { writePages, apiUrl, isStaging }: Publisher,
  folder: string,
): Promise<void> {
  await writePages([], folder);
  writeInto(folder, '_headers', headersFile(apiUrl, isStaging));
  writeInto(folder, '_redirects', redirectsFile([]));
}
