// The card that every question under "Needs attention" is shown in.
import { Button, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { letGo } from '../../data/store/answers.ts';
import type { Question } from '../../data/store/questions.ts';
import { useStore } from '../../data/store/use-store.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { showFailure } from '../../ui/show-failure.ts';

export interface QuestionProps {
  question: Question;
  /**
   * Opens the user's version in its form, without the given fields. Undefined if it has no form.
   */
  onEdit: ((theirs?: string[]) => void) | undefined;
}

export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => showFailure('That did not work', error));
}

interface CardProps {
  question: Question;
  title: string;
  /** What follows the quoted title. */
  headline: string;
  children: ReactNode;
}

export function Card({ question, title, headline, children }: CardProps): ReactNode {
  const own = new Set(question.edits.flatMap(({ entries }) => entries));
  const others = [
    ...new Set(question.held.flatMap((entry) => (own.has(entry) ? [] : entry.title))),
  ];
  const more = others.length > 5 ? ` and ${others.length - 5} more` : '';
  return (
    <Paper withBorder p="md" component="article">
      <Stack gap="sm" style={{ overflowWrap: 'anywhere' }}>
        <Text fw={700} size="lg" lh={1.3}>
          {title && (
            <>
              “<bdi>{title}</bdi>”{' '}
            </>
          )}
          {headline}
        </Text>
        {children}
        {others.length > 0 && (
          <Text size="sm" c="dimmed">
            Kept, and sent once you have answered: {others.slice(0, 5).join(', ') + more}.
          </Text>
        )}
      </Stack>
    </Paper>
  );
}

export function LetGoButton({ question, label }: { question: Question; label: string }): ReactNode {
  const store = useStore();
  const [{ title }, ...others] = question.edits;
  const what =
    others.length > 0 ? `these ${others.length + 1} changes` : `your change to “${title}”`;
  function ask(): void {
    confirmAction({
      title: 'Discard change',
      question: `Discard ${what}? This cannot be undone.`,
      action: 'Discard',
      onConfirm: () => attempt(letGo(store, question)),
    });
  }
  return (
    <Button variant="default" onClick={ask}>
      {label}
    </Button>
  );
}
