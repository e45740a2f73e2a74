import type { Facts, Store } from './database.ts';
import { isSameValue } from './same-value.ts';

/** Not `async`: Dexie can lose a live query's transaction across nested native promises. */
export function readFacts(store: Store): Promise<Facts> {
  return store.facts.get('facts').then((facts) => facts ?? {});
}

/** Skips the write if nothing has changed, so that an idle poll re-renders no screen. */
export function recordFacts(store: Store, learned: Facts): Promise<void> {
  return store.transaction('rw', store.facts, async () => {
    const known = await readFacts(store);
    const facts = { ...known, ...learned };
    if (!isSameValue(known, facts)) await store.facts.put(facts, 'facts');
  });
}
