// The index lasts only while Search is open, so no enquiry is left in it after a logout.
import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useState } from 'react';
import { useRowsOf, useStore } from '../../data/store/use-store.ts';
import { inSlices } from '../../ui/lists/in-slices.ts';
import { createFinder, type Finder } from './finder.ts';
import type { SearchedSection } from './thing.ts';
import { searchedTables, thingsIn } from './things.ts';

/** How often the results are redrawn while the index grows. */
const redrawMs = 250;

interface FinderState {
  search: Finder['search'];
  isComplete: boolean;
}

/** The result is a new object whenever a search might give another answer. */
export function useFinder(sections: SearchedSection[]): FinderState {
  const store = useStore();
  const rows = useRowsOf(searchedTables);
  const drafts = useLiveQuery(() => store.drafts.toArray(), [store]);
  const [{ update, search }] = useState(createFinder);
  const [state, setState] = useState({ search, isComplete: false });

  useEffect(() => {
    if (!rows || !drafts) return undefined;
    let redrawAt = performance.now() + redrawMs / 5;
    return inSlices(update(thingsIn(sections, rows, drafts)), (isComplete) => {
      if (!isComplete && performance.now() < redrawAt) return;
      redrawAt = performance.now() + redrawMs;
      setState({ search, isComplete });
    });
  }, [update, search, sections, rows, drafts]);
  return state;
}
