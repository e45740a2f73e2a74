import { i18n } from '@joinery/shared/i18n/i18n';
import { readableReason } from '@joinery/shared/text/reasons';
import { Button, Divider, Drawer, Group, Stack, Text } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { partOutbox } from '../data/store/overlay.ts';
import { questionsOf } from '../data/store/questions.ts';
import { useStore } from '../data/store/use-store.ts';
import { useEngine } from '../data/use-engine.ts';
import { NeedsAttention } from '../features/attention/needs-attention.tsx';
import { ResumeSession } from '../features/auth/resume-session.tsx';
import { Handover } from '../features/handover/handover.tsx';
import { DeviceNotes } from '../features/status/device-notes.tsx';
import { Publishing } from '../features/status/publishing.tsx';
import { summarise, type DeviceState } from '../features/status/summary.ts';
import { UnfinishedList } from '../features/status/unfinished-list.tsx';
import { WaitingList } from '../features/status/waiting-list.tsx';
import { dayAndTimeOf } from '../ui/formats.ts';
import { useIsAsking } from '../ui/question-slot.ts';

interface SyncPanelProps {
  state: DeviceState;
  onClose: () => void;
}

function LastSync(): ReactNode {
  const store = useStore();
  const time = useLiveQuery(() => store.times.get('last-sync'), [store]);
  return (
    <Text size="sm" c="dimmed">
      {time === undefined
        ? i18n.t('Not synced yet')
        : i18n.t(
            '{day, select, today {Last synced today at {time}} other {Last synced {time}}}',
            dayAndTimeOf(time),
          )}
    </Text>
  );
}

export function SyncPanel({ state, onClose }: SyncPanelProps): ReactNode {
  const engine = useEngine();
  const { entries, facts, work } = state;
  const { label, detail } = summarise(state, readableReason);
  const isSignedOut = facts.connection?.state === 'signed-out';
  const isAskingSomething = useIsAsking();
  return (
    <Drawer
      opened
      onClose={onClose}
      closeOnEscape={!isAskingSomething}
      position="right"
      size={640}
      title={i18n.t('Sync centre')}
    >
      <Stack gap="lg">
        <Stack gap="xs">
          <div>
            <Text fw={600}>{label}</Text>
            <Text>{detail}</Text>
          </div>
          {isSignedOut && <ResumeSession onResumed={() => engine?.wake()} />}
          <Group justify="space-between">
            <LastSync />
            {!isSignedOut && (
              <Button variant="default" onClick={() => engine?.wake()}>
                {i18n.t('Sync now')}
              </Button>
            )}
          </Group>
        </Stack>
        <Publishing facts={facts} />
        <NeedsAttention questions={questionsOf(entries)} onLeave={onClose} />
        <UnfinishedList photos={work.photos} onLeave={onClose} />
        <WaitingList entries={partOutbox(entries).flowing} />
        <Divider />
        <DeviceNotes />
        <Handover otherWork={state.otherWork} />
      </Stack>
    </Drawer>
  );
}
