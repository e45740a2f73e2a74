// The card that every question under "Needs attention" is shown in.
import { partOf } from '@joinery/shared/content/links';
import { i18n } from '@joinery/shared/i18n/i18n';
import { scheduleAuthor } from '@joinery/shared/sync/history';
import type { Conflict } from '@joinery/shared/sync/protocol';
import { Trans } from '@lingui/react';
import { Button, Paper, Stack, Text } from '@mantine/core';
import { difference, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { letGo } from '../../data/store/answers.ts';
import type { Store } from '../../data/store/database.ts';
import type { Question } from '../../data/store/questions.ts';
import { useStore } from '../../data/store/use-store.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { formatList } from '../../ui/formats.ts';
import { showFailure } from '../../ui/show-failure.ts';

export interface QuestionProps {
  question: Question;
  /**
   * Opens the user's version in its form, leaving out their edits to the fields in `theirs`.
   * Undefined if the row has no form.
   */
  onEdit: ((theirs?: string[]) => void) | undefined;
}

export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => showFailure(i18n.t('That did not work'), error));
}

interface CardProps {
  question: Question;
  headline: ReactNode;
  children: ReactNode;
}

/** Names the changes that wait behind a question, such as a new product's photos. */
export function KeptBehind({ question }: { question: Question }): ReactNode {
  const own = question.edits.flatMap(({ entries }) => entries);
  // A new project's photos are in its own mutation, and its reopened form does not show them.
  const answered = question.edits.flatMap(({ parts }) => parts);
  const count = own
    .flatMap(({ operations }) => difference(operations, answered))
    .filter(({ kind, table }) => kind === 'create' && partOf(table) === 'gallery').length;
  const others = uniq([
    ...(count > 0 ? [i18n.t('{count, plural, one {# photo} other {# photos}}', { count })] : []),
    ...difference(question.held, own).map(({ title }) => title),
  ]);
  if (others.length === 0) return null;
  return (
    <Text size="sm" c="dimmed">
      {i18n.t(
        'Kept, and sent once you have answered: {more, plural, =0 {{titles}} other {{titles} and # more}}.',
        { titles: formatList(others.slice(0, 5), 'unit'), more: Math.max(0, others.length - 5) },
      )}
    </Text>
  );
}

export function Card({ question, headline, children }: CardProps): ReactNode {
  return (
    <Paper withBorder p="md" component="article">
      <Stack gap="sm" style={{ overflowWrap: 'anywhere' }}>
        <Text fw={700} size="lg" lh={1.3}>
          {headline}
        </Text>
        {children}
        <KeptBehind question={question} />
      </Stack>
    </Paper>
  );
}

export function askToLetGo(store: Store, question: Question): void {
  const [{ title }, ...others] = question.edits;
  confirmAction({
    title: i18n.t('Discard change'),
    question: i18n.t(
      '{count, plural, =1 {Discard your change to “{title}”?} other {Discard these # changes?}} This cannot be undone.',
      { count: others.length + 1, title },
    ),
    action: i18n.t('Discard'),
    onConfirm: () => attempt(letGo(store, question)),
  });
}

export function LetGoButton({ question, label }: { question: Question; label: string }): ReactNode {
  const store = useStore();
  return (
    <Button variant="default" onClick={() => askToLetGo(store, question)}>
      {label}
    </Button>
  );
}

/** Says who made the other change, if the server named anyone. */
export function OtherAuthors({ conflicts }: { conflicts: Conflict[] }): ReactNode {
  const names = uniq(conflicts.flatMap(({ by }) => (by && by !== scheduleAuthor ? by : [])));
  if (names.length === 0) return null;
  return (
    <Text>
      <Trans
        id="The other change was made by: {names}"
        values={{ names: <bdi>{formatList(names)}</bdi> }}
      />
    </Text>
  );
}
