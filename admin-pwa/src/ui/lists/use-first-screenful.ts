import { startTransition, useEffect, useState } from 'react';
import { presentVisit } from '../router.tsx';

/** Long enough for the first items to get their states and pictures, and too short to scroll past them. */
const headStartMs = 120;

/**
 * The first `count` items when the component appears, and all of them a moment later. The rest are
 * out of sight, and would take most of the time that a long list needs to open. A list of up to
 * twice that many opens whole. So does one after Back, as the browser then scrolls to where it was.
 */
export function useFirstScreenful<Item>(items: Item[], count: number): Item[] {
  const [isWhole, setIsWhole] = useState(
    items.length <= 2 * count || presentVisit().arrival === 'history',
  );
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setIsWhole(true)), headStartMs);
    return () => clearTimeout(timer);
  }, []);
  return isWhole ? items : items.slice(0, count);
}
