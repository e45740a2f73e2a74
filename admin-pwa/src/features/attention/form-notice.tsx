import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Stack, Text } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import type { FormDraft } from '../../data/store/database.ts';
import { disputesOf } from '../../data/store/disputes.ts';
import { questionsOf } from '../../data/store/questions.ts';
import { useStore } from '../../data/store/use-store.ts';
import { Comparison } from '../../editor/comparison/comparison.tsx';
import { KeptBehind } from './card.tsx';
import { explainRefusal } from './explain-refusal.ts';

/** A notice at the top of a reopened form: why it was reopened, and the other person's values. */
export function FormNotice({ draft }: { draft: FormDraft }): ReactNode {
  const store = useStore();
  const entries = useLiveQuery(() => store.outbox.toArray(), [store], []);
  const question = questionsOf(entries).find(({ entry }) => entry.sequence === draft.replaces);
  if (!question) return null;
  const refusal = explainRefusal(question.entry);
  if (refusal)
    return (
      <>
        <Alert color="yellow">{refusal}</Alert>
        <KeptBehind question={question} />
      </>
    );

  const disputes = disputesOf(question.edits[0], draft.base).filter(
    ({ field }) => field in draft.values,
  );
  if (disputes.length === 0) return null;
  return (
    <Stack gap="xs">
      <Text>{i18n.t('The form holds your version. What you save replaces theirs.')}</Text>
      {disputes.map(({ field, mine, theirs }) => (
        <Comparison
          key={field}
          table={draft.table}
          field={field}
          first={{ heading: i18n.t('Mine'), value: mine }}
          second={{ heading: i18n.t('Theirs'), value: theirs }}
        />
      ))}
    </Stack>
  );
}
