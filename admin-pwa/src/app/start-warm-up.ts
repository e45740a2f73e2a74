import { delay } from 'es-toolkit';
import { useEffect } from 'react';
import { useFacts, useStore } from '../data/store/use-store.ts';
import type { Section } from './sections.ts';

/** With fewer rows every list opens quickly unprepared, so its code is left until it is wanted. */
const manyRows = 3000;

/** The screen that the app opens at comes first. */
const waitMs = 300;

/** It is a component, so that a change in the facts does not redraw the whole app. */
export function WarmUp({ sections }: { sections: Section[] }): null {
  const store = useStore();
  const hasPulledAll = useFacts()?.hasPulledAll;
  useEffect(() => {
    const stopping = new AbortController();
    const { signal } = stopping;
    async function start(): Promise<void> {
      await delay(waitMs, { signal });
      // Counting would go through every row.
      if ((await store.rows.limit(manyRows).primaryKeys()).length < manyRows) return;
      await (await import('./warm-up.ts')).warmUp(store, sections, signal);
    }
    // Whatever fails here is tried again, and reported, by the screen that needs it.
    if (hasPulledAll) start().catch(() => undefined);
    return () => stopping.abort();
  }, [store, sections, hasPulledAll]);
  return null;
}
