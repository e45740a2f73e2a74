import { Button, Drawer, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { ResumeSession } from '../auth/resume-session.tsx';
import type { Section } from '../editor/section.ts';
import { readFacts } from '../store/facts.ts';
import { partOutbox } from '../store/overlay.ts';
import { useStore } from '../store/use-store.ts';
import { DeviceNotes } from './device-notes.tsx';
import { ParkedChange } from './parked-change.tsx';
import classes from './status.module.css';
import { summarise } from './summary.ts';
import { useEngine } from './use-engine.ts';

/** The header's status, and the panel behind it. */
export function SyncStatus({ sections }: { sections: Section[] }): ReactNode {
  const store = useStore();
  const engine = useEngine();
  const [isOpen, { open, close }] = useDisclosure();
  // Read together: apart, an emptied outbox could meet older facts and claim "Live" too soon.
  const state = useLiveQuery(
    () =>
      store.transaction('r', store.outbox, store.facts, async () => ({
        entries: await store.outbox.toArray(),
        facts: await readFacts(store),
      })),
    [store],
  );
  if (!state) return null;

  const { tone, label, detail } = summarise(state.entries, state.facts);
  const { parked } = partOutbox(state.entries);
  return (
    <>
      <output className={classes.status}>
        <button type="button" data-tone={tone} aria-haspopup="dialog" onClick={open}>
          {label}
        </button>
      </output>
      <Drawer opened={isOpen} onClose={close} position="right" title="Sync">
        <Stack>
          <div>
            <Text fw={600}>{label}</Text>
            <Text>{detail}</Text>
          </div>
          {state.facts.connection?.state === 'signed-out' ? (
            <ResumeSession onResumed={() => engine?.wake()} />
          ) : (
            <Button variant="default" onClick={() => engine?.wake()}>
              Sync now
            </Button>
          )}
          {parked.length > 0 && (
            <Title order={3} size="h5">
              Needs attention
            </Title>
          )}
          {parked.map((parking) => (
            <ParkedChange
              key={parking.entry.sequence}
              parking={parking}
              sections={sections}
              onLeave={close}
            />
          ))}
          <DeviceNotes />
        </Stack>
      </Drawer>
    </>
  );
}
