import { useDidUpdate, useDisclosure, useWindowEvent } from '@mantine/hooks';
import { useLiveQuery } from 'dexie-react-hooks';
import { use, type ReactNode } from 'react';
import { readFacts } from '../data/store/facts.ts';
import { readEntries } from '../data/store/unsent.ts';
import { useStore } from '../data/store/use-store.ts';
import { countWork } from '../data/store/work-on-device.ts';
import { FullContext } from '../data/use-engine.ts';
import { syncCentreWanted } from '../features/status/open-sync-centre.ts';
import classes from '../features/status/status.module.css';
import { summarise, type DeviceState } from '../features/status/summary.ts';
import { useOtherWork } from '../features/status/use-other-work.ts';
import { lazyPart } from '../ui/lazy-part.ts';
import { useLocation } from '../ui/router.tsx';

const SyncPanel = lazyPart(async () => (await import('./sync-panel.tsx')).SyncPanel);

/** The header's status, and the panel behind it. */
export function SyncStatus(): ReactNode {
  const store = useStore();
  const [isOpen, { open, close }] = useDisclosure();
  // Search can open another screen from over the panel.
  useDidUpdate(close, [useLocation().pathname]);
  useWindowEvent(syncCentreWanted, open);
  const isFull = use(FullContext);
  const otherWork = useOtherWork();
  const work = useLiveQuery(() => countWork(store), [store]);
  // The outbox and the facts are read together, or an empty outbox combined with stale facts could
  // show "Live" too soon. For the same reason they are read again after the count changes. They are
  // not read with the count, because that is taken at each keystroke and a long outbox is slow to
  // read.
  const stored = useLiveQuery(
    (): Promise<Omit<DeviceState, 'otherWork' | 'isFull'> | undefined> =>
      !work
        ? Promise.resolve(undefined)
        : store.transaction('r', store.outbox, store.facts, () =>
            readFacts(store).then((facts) =>
              readEntries(store).then((entries) => ({ entries, facts, work })),
            ),
          ),
    [store, work?.forms, work?.photos],
  );
  if (!stored || !otherWork) return null;

  const state = { ...stored, otherWork, isFull };
  const { tone, label } = summarise(state);
  return (
    <>
      <output className={classes.status}>
        <button type="button" data-tone={tone} aria-haspopup="dialog" onClick={open}>
          {label}
        </button>
      </output>
      {isOpen && <SyncPanel state={state} onClose={close} />}
    </>
  );
}
