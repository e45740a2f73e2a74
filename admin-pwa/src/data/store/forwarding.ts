// The redirects that a page's deletion carries with it.
import { addressOf } from '@joinery/shared/content/address-of';
import { derivedId } from '@joinery/shared/content/derived-id';
import type { Fields } from '@joinery/shared/content/rows';
import type { Operation } from '@joinery/shared/sync/protocol';
import { v7 as newId } from 'uuid';
import type { Store } from './database.ts';
import { createOperation } from './drafts.ts';
import { readRow, readRows } from './rows.ts';

/**
 * Returns what makes a redirect beside these stored ones. Its id comes from its old address, so two
 * devices make the same row, unless that id stayed with a redirect whose address was edited.
 */
export function redirectMaker(
  stored: Fields[],
): (from: string, to: string, more?: Fields) => Operation {
  const addresses = new Map(stored.map((row) => [row['id'], row['from_path']]));
  return (from_path, to_path, more) => {
    const derived = derivedId('redirects', from_path);
    const id = (addresses.get(derived) ?? from_path) === from_path ? derived : newId();
    return createOperation('redirects', id, { from_path, to_path, ...more });
  };
}

/**
 * The redirects of a deletion that is sent again, after someone else's edit. They follow the page to
 * its new address, give way to one that has been made since, and are dropped if it is now a draft.
 */
export async function renewedRedirects(
  store: Store,
  { table, id, base }: Operation,
  creations: Operation[],
  deletions: Operation[],
): Promise<Operation[]> {
  const current: Fields = (await readRow(store, table, id)) ?? base;
  if (current['is_draft'] === true) return [];
  const redirectCreation = redirectMaker(await readRows(store, 'redirects'));
  const renewed: Operation[] = [];
  for (const { values } of creations) {
    const [from, to] = [String(values['from_path']), String(values['to_path'])];
    const moved = from === addressOf(table, base) ? addressOf(table, current) : from;
    const creation = redirectCreation(moved, to);
    const isReplaced = deletions.some((deletion) => deletion.id === creation.id);
    if (isReplaced || !(await readRow(store, 'redirects', creation.id))) renewed.push(creation);
  }
  return renewed;
}
