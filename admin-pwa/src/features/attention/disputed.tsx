import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { askAgain, keepSides, type Choice, type Side } from '../../data/store/answers.ts';
import type { Dispute } from '../../data/store/questions.ts';
import { isSameValue } from '../../data/store/same-value.ts';
import { useStore } from '../../data/store/use-store.ts';
import { Comparison } from '../../editor/comparison/comparison.tsx';
import { offerUndo } from '../../ui/offer-undo.tsx';
import { attempt, Card, type QuestionProps } from './card.tsx';
import { useDisputes } from './use-disputes.ts';

function isTheirs({ side }: Choice): boolean {
  return side === 'theirs';
}

/**
 * The same field was changed in two places. The change is resent once every field has an answer.
 */
export function Disputed({ question, onEdit }: QuestionProps): ReactNode {
  const store = useStore();
  const disputes = useDisputes(question)?.disputes;
  const [made, setMade] = useState<Choice[]>([]);
  if (!disputes) return null;
  const [{ title }] = question.edits;
  // A choice is forgotten if either value changes after it was made.
  const choices = made.filter(({ side: _side, ...one }) =>
    disputes.some((dispute) => isSameValue(dispute, one)),
  );

  async function send(all: Choice[]): Promise<void> {
    const given = all.filter(isTheirs);
    if (!(await keepSides(store, question, all)) || given.length === 0) return;
    offerUndo(
      <>
        Their version of “<bdi>{title}</bdi>” was kept
      </>,
      () => askAgain(store, question, given),
    );
  }

  function choose(dispute: Dispute, side: Side): void {
    const all = [...choices.filter(({ field }) => field !== dispute.field), { ...dispute, side }];
    setMade(all);
    if (all.length === disputes?.length) attempt(send(all));
  }

  function keepButton(dispute: Dispute, side: Side): ReactNode {
    const isChosen = choices.some((one) => one.field === dispute.field && one.side === side);
    return (
      <Button
        variant={isChosen ? 'filled' : 'default'}
        aria-pressed={isChosen}
        px="xs"
        onClick={() => choose(dispute, side)}
      >
        Keep {side}
      </Button>
    );
  }

  return (
    <Card question={question} title={title} headline="was changed in two places">
      {disputes.length === 0 && <Text>Both places now agree.</Text>}
      {disputes.length > 1 && <Text>Choose for each of the {disputes.length} fields.</Text>}
      {disputes.map((dispute) => (
        <Comparison
          key={dispute.field}
          field={dispute.field}
          first={{ heading: 'Mine', value: dispute.mine, action: keepButton(dispute, 'mine') }}
          second={{
            heading: 'Theirs',
            value: dispute.theirs,
            action: keepButton(dispute, 'theirs'),
          }}
        />
      ))}
      <Group gap="xs" grow>
        {disputes.length === 0 && (
          <Button onClick={() => attempt(keepSides(store, question, []))}>Carry on</Button>
        )}
        {disputes.length > 0 && onEdit && (
          <Button
            variant="default"
            onClick={() => onEdit(choices.filter(isTheirs).map(({ field }) => field))}
          >
            Edit
          </Button>
        )}
      </Group>
    </Card>
  );
}
