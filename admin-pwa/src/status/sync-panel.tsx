import { Button, Drawer, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { ResumeSession } from '../auth/resume-session.tsx';
import type { Section } from '../editor/section.ts';
import type { Facts, OutboxEntry } from '../store/database.ts';
import { partOutbox } from '../store/overlay.ts';
import { DeviceNotes } from './device-notes.tsx';
import { ParkedChange } from './parked-change.tsx';
import { summarise } from './summary.ts';
import { useEngine } from './use-engine.ts';

interface SyncPanelProps {
  entries: OutboxEntry[];
  facts: Facts;
  sections: Section[];
  onClose: () => void;
}

export function SyncPanel({ entries, facts, sections, onClose }: SyncPanelProps): ReactNode {
  const engine = useEngine();
  const { label, detail } = summarise(entries, facts);
  const { parked } = partOutbox(entries);
  return (
    <Drawer opened onClose={onClose} position="right" title="Sync">
      <Stack>
        <div>
          <Text fw={600}>{label}</Text>
          <Text>{detail}</Text>
        </div>
        {facts.connection?.state === 'signed-out' ? (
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
            onLeave={onClose}
          />
        ))}
        <DeviceNotes />
      </Stack>
    </Drawer>
  );
}
