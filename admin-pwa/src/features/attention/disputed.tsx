import { i18n } from '@joinery/shared/i18n/i18n';
import { Trans } from '@lingui/react';
import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { askAgain, keepSides, type Choice, type Side } from '../../data/store/answers.ts';
import type { Dispute } from '../../data/store/disputes.ts';
import { isSameValue } from '../../data/store/same-value.ts';
import { useStore } from '../../data/store/use-store.ts';
import { Comparison } from '../../editor/comparison/comparison.tsx';
import { offerUndo } from '../../ui/offer-undo.tsx';
import { attempt, Card, OtherAuthors, type QuestionProps } from './card.tsx';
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
  const [{ title, operation, conflicts }] = question.edits;
  // A value that has changed again since the server reported it may be someone else's.
  const shown = conflicts.filter(({ field, theirs }) =>
    disputes.some((one) => one.field === field && isSameValue(one.theirs, theirs)),
  );
  // A choice is forgotten if either value changes after it was made.
  const choices = made.filter(({ side: _side, ...one }) =>
    disputes.some((dispute) => isSameValue(dispute, one)),
  );

  async function send(all: Choice[]): Promise<void> {
    const given = all.filter(isTheirs);
    if (!(await keepSides(store, question, all)) || given.length === 0) return;
    offerUndo(
      <Trans id="Their version of “{title}” was kept" values={{ title: <bdi>{title}</bdi> }} />,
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
        {side === 'mine' ? i18n.t('Keep mine') : i18n.t('Keep theirs')}
      </Button>
    );
  }

  return (
    <Card
      question={question}
      headline={
        <Trans id="“{title}” was changed in two places" values={{ title: <bdi>{title}</bdi> }} />
      }
    >
      <OtherAuthors conflicts={shown} />
      {disputes.length === 0 && <Text>{i18n.t('Both places now agree.')}</Text>}
      {disputes.length > 1 && (
        <Text>
          {i18n.t('Choose for each of the {count, plural, one {# field} other {# fields}}.', {
            count: disputes.length,
          })}
        </Text>
      )}
      {disputes.map((dispute) => (
        <Comparison
          key={dispute.field}
          table={operation.table}
          field={dispute.field}
          first={{
            heading: i18n.t('Mine'),
            value: dispute.mine,
            action: keepButton(dispute, 'mine'),
          }}
          second={{
            heading: i18n.t('Theirs'),
            value: dispute.theirs,
            action: keepButton(dispute, 'theirs'),
          }}
        />
      ))}
      <Group gap="xs" grow>
        {disputes.length === 0 && (
          <Button onClick={() => attempt(keepSides(store, question, []))}>
            {i18n.t('Carry on')}
          </Button>
        )}
        {disputes.length > 0 && onEdit && (
          <Button
            variant="default"
            onClick={() => onEdit(choices.filter(isTheirs).map(({ field }) => field))}
          >
            {i18n.t('Edit')}
          </Button>
        )}
      </Group>
    </Card>
  );
}
