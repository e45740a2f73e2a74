// What every suggestion's card has: who wrote it, a person's edits, and the three answers.
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Suggestion } from '@joinery/shared/review/suggestions';
import type { Operation } from '@joinery/shared/sync/protocol';
import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { asText } from '../../editor/fields/field.ts';
import { useStoredDraft } from '../../editor/use-stored-draft.ts';
import { dayAndTimeOf } from '../../ui/formats.ts';
import { showFailure } from '../../ui/show-failure.ts';
import { decide } from './decide.ts';
import classes from './review.module.css';

const table = 'content_suggestions';

function fail(error: unknown): void {
  showFailure(i18n.t('That was not saved'), error);
}

/** A person's version of a suggestion, which is kept as a draft. Undefined until they edit it. */
export function useEdited({
  id,
  suggested_text: suggested,
}: Suggestion): [edited: string | undefined, edit: (text: string) => void] {
  const store = useStore();
  const stored = useStoredDraft(table, id);
  const [typed, setTyped] = useState<string>();
  function edit(text: string): void {
    setTyped(text);
    if (text === suggested) store.drafts.delete([table, id]).catch(fail);
    else store.drafts.put({ table, id, isNew: false, base: {}, values: { text } }).catch(fail);
  }
  return [typed ?? (stored ? asText(stored.values['text']) : undefined), edit];
}

interface SuggestionFrameProps {
  suggestion: Suggestion;
  name: string;
  /** What accepting writes. Undefined while the text is not valid. */
  write: Operation | undefined;
  /** Undefined once it is being edited. */
  onEdit: (() => void) | undefined;
  children: ReactNode;
}

export function SuggestionFrame(props: SuggestionFrameProps): ReactNode {
  const { suggestion, name, write, onEdit, children } = props;
  const { model } = suggestion;
  const { day, time } = dayAndTimeOf(suggestion.created_at);
  const store = useStore();
  const [isDecided, setIsDecided] = useState(false);
  function answer(operation?: Operation): void {
    setIsDecided(true);
    decide(store, suggestion, name, operation).catch((error: unknown) => {
      setIsDecided(false);
      fail(error);
    });
  }
  return (
    <Paper
      withBorder
      p="md"
      w="100%"
      component="article"
      id={suggestion.id}
      tabIndex={-1}
      className={classes.card}
    >
      <Stack gap="sm">
        <div>
          <Text fw={700} size="lg">
            <bdi>{name}</bdi>
          </Text>
          <Text size="sm" c="dimmed">
            {i18n.t(
              '{day, select, today {AI-written by {model}, today at {time}.} other {AI-written by {model}, {time}.}} Check that it is true.',
              { model, day, time },
            )}
          </Text>
        </div>
        {children}
        <Group gap="xs">
          <Button disabled={!write || isDecided} onClick={() => answer(write)}>
            {i18n.t('Accept')}
          </Button>
          {onEdit && (
            <Button variant="default" onClick={onEdit}>
              {i18n.t('Edit')}
            </Button>
          )}
          <Button variant="default" disabled={isDecided} onClick={() => answer()}>
            {i18n.t('Reject')}
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}
