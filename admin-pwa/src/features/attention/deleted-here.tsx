import type { TableName } from '@joinery/shared/content/content-types';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Trans } from '@lingui/react';
import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { deleteAnyway, letGo } from '../../data/store/answers.ts';
import type { Dispute } from '../../data/store/disputes.ts';
import type { Question } from '../../data/store/questions.ts';
import { useStore } from '../../data/store/use-store.ts';
import { Comparison } from '../../editor/comparison/comparison.tsx';
import { attempt, Card, LetGoButton, OtherAuthors, type QuestionProps } from './card.tsx';
import { explainRefusal } from './explain-refusal.ts';
import { useDisputes } from './use-disputes.ts';

/** Other people's changes to the rows that would be deleted with it, such as a page's copy. */
function changesToParts({ entry, edits }: Question): (Dispute & { table: TableName })[] {
  return entry.operations
    .slice(1)
    .flatMap(({ table, id, base }) =>
      edits[0].conflicts.flatMap(({ id: changed, field, theirs }) =>
        changed === id && field ? { table, field, mine: base[field], theirs } : [],
      ),
    );
}

/** Deleted on this device, and changed somewhere else. */
export function DeletedHere({ question }: QuestionProps): ReactNode {
  const store = useStore();
  const state = useDisputes(question);
  const [{ title, conflicts, operation }] = question.edits;
  if (!state) return null;
  if (!state.current) {
    return (
      <Card
        question={question}
        headline={
          <Trans id="“{title}” is not on the website" values={{ title: <bdi>{title}</bdi> }} />
        }
      >
        <Text>{i18n.t('You changed it, then deleted it, so there is nothing left to send.')}</Text>
        <Group>
          <LetGoButton question={question} label={i18n.t('Let it go')} />
        </Group>
      </Card>
    );
  }

  const added = conflicts.find((conflict) => conflict.added)?.added;
  return (
    <Card
      question={question}
      headline={<Trans id="“{title}” was not deleted" values={{ title: <bdi>{title}</bdi> }} />}
    >
      <Text>
        {explainRefusal(question.entry) ??
          i18n.t('Someone else has changed it since you last saw it.')}
        {added &&
          ' ' +
            i18n.t(
              'They added {count, plural, one {# item} other {# items}} to its gallery or details.',
              { count: added },
            )}
      </Text>
      <OtherAuthors conflicts={conflicts} />
      {[
        ...state.disputes.map((one) => ({ ...one, table: operation.table })),
        ...changesToParts(question),
      ].map(({ table, field, mine, theirs }) => (
        <Comparison
          key={JSON.stringify([field, theirs])}
          table={table}
          field={field}
          first={{ heading: i18n.t('When you deleted it'), value: mine }}
          second={{ heading: i18n.t('Now'), value: theirs }}
        />
      ))}
      <Group gap="xs">
        <Button onClick={() => attempt(letGo(store, question))}>{i18n.t('Keep it')}</Button>
        <Button variant="default" onClick={() => attempt(deleteAnyway(store, question))}>
          {i18n.t('Delete anyway')}
        </Button>
      </Group>
    </Card>
  );
}
