import { readableAddress } from '@joinery/shared/routes/address';
import { outlineOf } from '@joinery/shared/site/pages/site';
import { backendSettings } from '../data/settings.ts';
import type { Store } from '../data/store/database.ts';
import type { SeenRow } from '../data/store/deletion.ts';
import { readContent } from '../data/store/rows.ts';
import { snapshotOf, withOperations } from '../data/store/snapshot.ts';

/** The old addresses in Redirects that reach a page, and would not once these rows are deleted. */
export async function lostRedirects(store: Store, rows: SeenRow[]): Promise<string[]> {
  const content = await readContent(store);
  const deletions = rows.map((row) => ({ ...row, kind: 'delete', values: {} }) as const);
  const [before, after] = [content, withOperations(content, deletions)].map((state) => {
    const { redirects } = outlineOf(snapshotOf(state), backendSettings().siteUrl);
    return new Set(redirects.map(({ from }) => from));
  });
  return (content.get('redirects') ?? [])
    .map((redirect) => String(redirect['from_path']))
    .filter((from) => before?.has(from) && !after?.has(from))
    .map(readableAddress)
    .toSorted();
}
