// The owner repairs content with the admin, so a new admin must not wait for a successful publish.
// It goes beside an earlier site's pages, whose `version.json` stays as it was.
import { adminFilesPath, adminPath } from '@joinery/shared/routes/admin-paths';
import { pageFile, type SiteFiles } from './files.ts';
import { headersFile, redirectsFile } from './host-rules.ts';
import type { Publisher } from './publish.ts';

/**
 * Whether a published file belongs to the admin or the headers, and so does not depend on content.
 */
export function isAdminFile(file: string): boolean {
  return file.startsWith(adminFilesPath) || file === pageFile(adminPath) || file === '/_headers';
}

/** A site with no pages: the admin, the bundles and the host's rules. */
export function adminAlone({ pageFiles, apiUrl, isStaging }: Publisher): SiteFiles {
  return new Map(pageFiles([]))
    .set('/_headers', headersFile(apiUrl, isStaging))
    .set('/_redirects', redirectsFile([]));
}
