import { i18n } from '@joinery/shared/i18n/i18n';
import { Trans } from '@lingui/react';
import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { tryAgain } from '../../data/store/answers.ts';
import { useStore } from '../../data/store/use-store.ts';
import { attempt, Card, LetGoButton, type QuestionProps } from './card.tsx';
import { explainRefusal } from './explain-refusal.ts';

export function Refused({ question, onEdit }: QuestionProps): ReactNode {
  const store = useStore();
  const [{ title, operation }] = question.edits;
  const values = { title: <bdi>{title}</bdi> };
  const headline =
    operation.kind === 'restore' ? (
      <Trans id="“{title}” was not restored" values={values} />
    ) : (
      <Trans id="“{title}” was not sent to the website" values={values} />
    );
  return (
    <Card question={question} headline={headline}>
      <Text lineClamp={6}>{explainRefusal(question.entry)}</Text>
      <Group gap="xs">
        {onEdit && <Button onClick={() => onEdit()}>{i18n.t('Open my version')}</Button>}
        <Button variant="default" onClick={() => attempt(tryAgain(store, question))}>
          {i18n.t('Try again')}
        </Button>
        <LetGoButton question={question} label={i18n.t('Discard')} />
      </Group>
    </Card>
  );
}
