import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { tryAgain } from '../../data/store/answers.ts';
import { useStore } from '../../data/store/use-store.ts';
import { attempt, Card, LetGoButton, type QuestionProps } from './card.tsx';
import { explainRefusal } from './explain-refusal.ts';

export function Refused({ question, onEdit }: QuestionProps): ReactNode {
  const store = useStore();
  const [{ title, operation }] = question.edits;
  const headline =
    operation.kind === 'restore' ? 'was not restored' : 'was not sent to the website';
  return (
    <Card question={question} title={title} headline={headline}>
      <Text lineClamp={6}>{explainRefusal(question.entry)}</Text>
      <Group gap="xs">
        {onEdit && <Button onClick={() => onEdit()}>Open my version</Button>}
        <Button variant="default" onClick={() => attempt(tryAgain(store, question))}>
          Try again
        </Button>
        <LetGoButton question={question} label="Discard" />
      </Group>
    </Card>
  );
}
