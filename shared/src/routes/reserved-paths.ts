// Paths that the site and the admin need. A static host prefers a redirect to a file, so these must
// never be redirected. The database has the same list, less the feed: an earlier backup may hold a
// redirect from there, which must still restore. Publishing ignores it.
import { addressKey } from './address.ts';

const ownFolders =
  /^\/(admin|admin-app|login|assets|pictures|index|404|500|_headers|_redirects|publish-site)(\.html)?(\/|$)/;
const ownFiles =
  /^\/(version\.json|pictures\.json|picture-index\.json|sitemap\.xml|robots\.txt|icon\.svg|blog\/feed\.xml)$/;
/** A host resolves these in a rule, so `/old/%2E%2E/admin` would redirect the admin. */
const dotSegment = /\/\.\.?(\/|$)/;

export function isReservedPath(path: string): boolean {
  const key = addressKey(path);
  return ownFolders.test(key) || ownFiles.test(key) || dotSegment.test(key);
}
