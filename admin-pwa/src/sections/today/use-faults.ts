import type { Fault } from '@joinery/shared/sync/health';
import { useEffect, useState } from 'react';
import type { Store } from '../../data/store/database.ts';
import { readFacts, recordFacts } from '../../data/store/facts.ts';
import { useFacts, useStore } from '../../data/store/use-store.ts';
import { useEngine, type Services } from '../../data/use-engine.ts';

export interface KnownFaults {
  faults: Fault[];
  /** The server could not be asked just now, so these are the last that it gave. */
  isStale: boolean;
}

async function refresh(store: Store, server: Services['server']): Promise<void> {
  const found = await server.faults();
  const { faults: known = [] } = await readFacts(store);
  // The database cannot say when it stopped, so the time when this device first heard of it stands.
  const outage = known.find(({ part }) => part === 'database');
  const faults = found.map((fault) => (fault.part === 'database' && outage) || fault);
  await recordFacts(store, { faults });
}

/** Asks each minute while Today is in view, and when the connection or the site changes. */
export function useFaults(): KnownFaults {
  const store = useStore();
  const server = useEngine()?.server;
  const { faults = [], connection, servedVersion } = useFacts() ?? {};
  const [isStale, setIsStale] = useState(false);
  const news = `${connection?.state} ${servedVersion?.version}`;
  // The database may only have been busy, so that fault is asked about again sooner.
  const pauseMs = faults.some(({ part }) => part === 'database') ? 10_000 : 60_000;
  useEffect(() => {
    function ask(): void {
      if (server && !document.hidden)
        refresh(store, server).then(
          () => setIsStale(false),
          () => setIsStale(true),
        );
    }
    ask();
    const timer = setInterval(ask, pauseMs);
    document.addEventListener('visibilitychange', ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', ask);
    };
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- news is a reason to ask again
  }, [store, server, news, pauseMs]);
  return { faults, isStale };
}
