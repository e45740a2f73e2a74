import { byIdentity } from '@joinery/shared/content/by-identity';
import type { TableName } from '@joinery/shared/content/content-types';
import { parentLink, partOf } from '@joinery/shared/content/links';
import { mayWrite } from '@joinery/shared/content/roles';
import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useState } from 'react';
import { useRowsOf, useStore } from '../../data/store/use-store.ts';
import { useAccount } from '../../data/use-role.ts';
import { screenOf } from '../../editor/form-address.ts';
import { inSlices } from '../../ui/lists/in-slices.ts';
import { createFinder, type Finder } from './finder.ts';
import type { SearchedSection } from './thing.ts';
import { searchedTables, thingsIn } from './things.ts';

/** How often the results are redrawn while the index grows. */
const redrawMs = 250;

/** The index is kept for the next search, and goes with the login or the role that it was made for. */
const finderFor = byIdentity((_account: object) => createFinder());

interface FinderState {
  search: Finder['search'];
  isComplete: boolean;
}

/** Details and photos open in the form of what they belong to. */
function opensInOneOf(sections: SearchedSection[], table: TableName): boolean {
  const part = partOf(table);
  const owner = part === 'details' || part === 'gallery' ? parentLink(table)?.to : undefined;
  return sections.some(({ path }) => path === screenOf(owner ?? table));
}

/** The result is a new object whenever a search might give another answer. */
export function useFinder(sections: SearchedSection[]): FinderState {
  const store = useStore();
  const account = useAccount();
  const { role } = account;
  const rows = useRowsOf(searchedTables);
  const drafts = useLiveQuery(() => store.drafts.toArray(), [store]);
  const { update, search } = finderFor(account);
  // Until the index has been updated, it may hold what has since been deleted.
  const [state, setState] = useState<FinderState>({ search: () => [], isComplete: false });

  useEffect(() => {
    if (!rows || !drafts) return undefined;
    let redrawAt = performance.now() + redrawMs / 5;
    const offered = new Set(searchedTables.filter((table) => opensInOneOf(sections, table)));
    const own = drafts.filter(({ table }) => mayWrite(role, table));
    const things = thingsIn(sections, rows, own, (table) => offered.has(table));
    return inSlices(update(things), (isComplete) => {
      if (!isComplete && performance.now() < redrawAt) return;
      redrawAt = performance.now() + redrawMs;
      setState({ search, isComplete });
    });
  }, [update, search, sections, rows, drafts, role]);
  return state;
}
