// Paths that the site and the admin need. A static host prefers a redirect to a file, so these must
// never be redirected. The database has the same list.

const ownFolders =
  /^\/(admin|admin-app|login|assets|pictures|index|404|500|_headers|_redirects|publish-site)(\.html)?(\/|$)/i;
const ownFiles =
  /^\/(version\.json|pictures\.json|picture-index\.json|sitemap\.xml|robots\.txt|icon\.svg)$/i;

export function isReservedPath(path: string): boolean {
  return ownFolders.test(path) || ownFiles.test(path);
}
