import { addressKey } from '@joinery/shared/routes/address';
import { folderKeys, queryAddress } from '@joinery/shared/routes/old-address';
import { redirectListPath } from '@joinery/shared/routes/paths';
import { forwardTo } from '@joinery/shared/site/forward-to';
import { forwardOrigin } from './origin.ts';

/**
 * A static host matches a path exactly, and never a query. It takes only so many rules, and none that
 * leads to plain http. This forwards the visitors that it missed, from the not-found page, or from
 * the home page if they asked for `/?p=123`. No other visit fetches the list.
 */
export async function forwardVisitor(isMissing: boolean): Promise<void> {
  const { pathname, search, hash } = location;
  const byQuery = queryAddress(pathname + search);
  if (!isMissing && !byQuery) return;
  const redirects: Record<string, string> = await fetch(redirectListPath)
    .then((response) => response.json())
    .catch(() => ({}));
  const key = addressKey(pathname);
  // A page's address is its own key, so a folder's rule waits until that spelling has been tried.
  const keys = isMissing ? [key, ...(key === pathname ? folderKeys(key) : [])] : [];
  const from = [byQuery ?? '', ...keys].find((candidate) => candidate in redirects);
  if (!from && !isMissing) return;
  // Some mail programs escape the `#` in a link, such as a quotation's.
  const target = redirects[from ?? ''] ?? key.replace('%23', '#');
  const to = new URL(forwardTo(search + hash, { from: from ?? key, to: target }), location.origin);
  const isByQuery = from !== undefined && from === byQuery;
  if (!isByQuery && to.origin + to.pathname === location.origin + pathname) return;
  forwardOrigin(to);
  location.replace(to);
}
