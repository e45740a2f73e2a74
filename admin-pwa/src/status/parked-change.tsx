import { adminPath } from '@joinery/shared/routes/admin-paths';
import { count } from '@joinery/shared/text/count';
import { Button, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Section } from '../editor/description.ts';
import { editorQuery } from '../editor/editor-address.ts';
import { confirmAction } from '../feedback/confirm-action.tsx';
import { showFailure } from '../feedback/show-failure.ts';
import { reopenParked } from '../store/drafts.ts';
import { discardParked, retryParked } from '../store/outbox.ts';
import type { Parking } from '../store/overlay.ts';
import { useStore } from '../store/use-store.ts';
import { explainProblem } from './explain-problem.ts';

interface ParkedChangeProps {
  parking: Parking;
  sections: Section[];
  onLeave: () => void;
}

function report(error: unknown): void {
  showFailure('That did not work', error);
}

export function ParkedChange({ parking, sections, onLeave }: ParkedChangeProps): ReactNode {
  const store = useStore();
  const navigate = useNavigate();
  const { entry, followers } = parking;
  const [operation] = entry.operations;
  const isDelete = operation?.kind === 'delete';
  const isDeletedSince = followers.some(({ operations }) =>
    operations.some(({ kind, id }) => kind === 'delete' && id === operation?.id),
  );
  const section = sections.find(({ table }) => table === operation?.table);

  async function reopen({ path }: Section): Promise<void> {
    const draft = await reopenParked(store, parking);
    onLeave();
    await navigate(`${adminPath}/${path}${editorQuery(draft)}`);
  }

  function askToDiscard(): void {
    const later = followers.length > 0 ? ` and ${count(followers.length, 'later change')}` : '';
    confirmAction({
      title: 'Discard change',
      question: `Discard your change to “${entry.title}”${later}? This cannot be undone.`,
      action: 'Discard',
      onConfirm: () => void discardParked(store, entry.sequence).catch(report),
    });
  }

  return (
    <Paper withBorder p="md" component="article">
      <Text fw={600}>
        “<bdi>{entry.title}</bdi>” was not {isDelete ? 'deleted' : 'sent to the website'}
      </Text>
      {explainProblem(entry).map((line) => (
        <Text key={line} lineClamp={6}>
          {line}
        </Text>
      ))}
      {isDeletedSince && <Text>You have since deleted it on this device.</Text>}
      <Group mt="sm" gap="xs">
        {section && !isDelete && !isDeletedSince && (
          <Button onClick={() => void reopen(section).catch(report)}>Open my version</Button>
        )}
        <Button
          variant="default"
          onClick={() => void retryParked(store, entry.sequence).catch(report)}
        >
          Try again
        </Button>
        <Button variant="default" onClick={askToDiscard}>
          Discard
        </Button>
      </Group>
    </Paper>
  );
}
