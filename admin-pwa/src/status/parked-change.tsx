import { adminPath } from '@joinery/shared/routes/admin-paths';
import { count } from '@joinery/shared/text/count';
import { firstText } from '@joinery/shared/text/stored-text';
import { Button, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Section } from '../editor/section.ts';
import { editorQuery } from '../editor/editor-address.ts';
import { confirmAction } from '../feedback/confirm-action.tsx';
import { showFailure } from '../feedback/show-failure.ts';
import { reopenParked } from '../store/drafts.ts';
import { discardParked, keepMine, retryParked } from '../store/outbox.ts';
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
  const section = sections.find(({ tables }) => operation && tables.includes(operation.table));
  const { problem } = entry;
  const isDisagreement =
    problem?.status === 'conflict' && problem.conflicts.every(({ field }) => field);

  async function reopen({ path }: Section): Promise<void> {
    const draft = await reopenParked(store, parking);
    onLeave();
    // A gallery shows one category at a time, under its Manage tab.
    const category = firstText(draft.values['category_id'], draft.base['category_id']);
    const place = draft.table.endsWith('_gallery') ? `tab=manage&category=${category}&` : '';
    await navigate(`${adminPath}/${path}?${place}${editorQuery(draft)}`);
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
          onClick={() =>
            void (
              isDisagreement ? keepMine(store, entry) : retryParked(store, entry.sequence)
            ).catch(report)
          }
        >
          {isDisagreement ? 'Keep mine' : 'Try again'}
        </Button>
        <Button variant="default" onClick={askToDiscard}>
          Discard
        </Button>
      </Group>
    </Paper>
  );
}
