import { count } from '@joinery/shared/text/count';
import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { deleteAnyway, letGo } from '../../data/store/answers.ts';
import type { Dispute, Question } from '../../data/store/questions.ts';
import { useStore } from '../../data/store/use-store.ts';
import { Comparison } from '../../editor/comparison/comparison.tsx';
import { attempt, Card, LetGoButton, type QuestionProps } from './card.tsx';
import { explainRefusal } from './explain-refusal.ts';
import { useDisputes } from './use-disputes.ts';

/** Other people's changes to the rows that would be deleted with it, such as a page's copy. */
function changesToParts({ entry, edits }: Question): Dispute[] {
  return entry.operations
    .slice(1)
    .flatMap(({ id, base }) =>
      edits[0].conflicts.flatMap(({ id: changed, field, theirs }) =>
        changed === id && field ? { field, mine: base[field], theirs } : [],
      ),
    );
}

/** Deleted on this device, and changed somewhere else. */
export function DeletedHere({ question }: QuestionProps): ReactNode {
  const store = useStore();
  const state = useDisputes(question);
  const [{ title, conflicts }] = question.edits;
  if (!state) return null;
  if (!state.current) {
    return (
      <Card question={question} title={title} headline="is not on the website">
        <Text>You changed it, then deleted it, so there is nothing left to send.</Text>
        <Group>
          <LetGoButton question={question} label="Let it go" />
        </Group>
      </Card>
    );
  }

  const added = conflicts.find((conflict) => conflict.added)?.added;
  return (
    <Card question={question} title={title} headline="was not deleted">
      <Text>
        {explainRefusal(question.entry) ?? 'Someone else has changed it since you last saw it.'}
        {added && ` They added ${count(added, 'item')} to its gallery or details.`}
      </Text>
      {[...state.disputes, ...changesToParts(question)].map(({ field, mine, theirs }) => (
        <Comparison
          key={JSON.stringify([field, theirs])}
          field={field}
          first={{ heading: 'When you deleted it', value: mine }}
          second={{ heading: 'Now', value: theirs }}
        />
      ))}
      <Group gap="xs">
        <Button onClick={() => attempt(letGo(store, question))}>Keep it</Button>
        <Button variant="default" onClick={() => attempt(deleteAnyway(store, question))}>
          Delete anyway
        </Button>
      </Group>
    </Card>
  );
}
