import { useDisclosure } from '@mantine/hooks';
import { useLiveQuery } from 'dexie-react-hooks';
import { Suspense, type ReactNode } from 'react';
import { lazyPart } from '../loading/lazy-part.ts';
import { readFacts } from '../store/facts.ts';
import { useStore } from '../store/use-store.ts';
import classes from './status.module.css';
import { summarise } from './summary.ts';

const SyncPanel = lazyPart(async () => (await import('./sync-panel.tsx')).SyncPanel);

/** The header's status, and the panel behind it. */
export function SyncStatus(): ReactNode {
  const store = useStore();
  const [isOpen, { open, close }] = useDisclosure();
  // Read together: apart, an emptied outbox could meet older facts and claim "Live" too soon.
  const state = useLiveQuery(
    () =>
      store.transaction('r', store.outbox, store.facts, () =>
        readFacts(store).then((facts) => store.outbox.toArray((entries) => ({ entries, facts }))),
      ),
    [store],
  );
  if (!state) return null;

  const { tone, label } = summarise(state.entries, state.facts);
  return (
    <>
      <output className={classes.status}>
        <button type="button" data-tone={tone} aria-haspopup="dialog" onClick={open}>
          {label}
        </button>
      </output>
      <Suspense>{isOpen && <SyncPanel {...state} onClose={close} />}</Suspense>
    </>
  );
}
