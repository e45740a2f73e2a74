import { optionalText } from '@joinery/shared/content/form-fields';
import { recordName } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import {
  currentText,
  detailsTables,
  sourceDigest,
  suggestedFields,
  type Subject,
  type Suggestion,
} from '@joinery/shared/review/suggestions';
import { Alert, Button, Group, Paper, Stack, Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { Comparison } from '../../editor/comparison/comparison.tsx';
import { asText } from '../../editor/fields/field.ts';
import { useStoredDraft } from '../../editor/use-stored-draft.ts';
import { showFailure } from '../../ui/show-failure.ts';
import { dayAndTimeOf } from '../../ui/formats.ts';
import { decide } from './decide.ts';

const table = 'content_suggestions';
/** Limits for a suggestion that a person has edited, which are higher than the model's. */
const editLimits = { description: 10_000, excerpt: 2000, seo_title: 200, seo_description: 1000 };

export function SuggestionCard({
  suggestion,
  subject,
}: {
  suggestion: Suggestion;
  subject: Subject;
}): ReactNode {
  const { id, field, model, suggested_text: suggested } = suggestion;
  const { day, time } = dayAndTimeOf(suggestion.created_at);
  const store = useStore();
  const stored = useStoredDraft(table, id);
  const [typed, setTyped] = useState<string>();
  const edited = typed ?? (stored ? asText(stored.values['text']) : undefined);
  const parsed = optionalText(i18n.t(suggestedFields[field].label), editLimits[field]).safeParse(
    edited ?? suggested,
  );
  const fail = (error: unknown): unknown => showFailure(i18n.t('That was not saved'), error);

  function type(text: string): void {
    setTyped(text);
    if (text === suggested) store.drafts.delete([table, id]).catch(fail);
    else store.drafts.put({ table, id, isNew: false, base: {}, values: { text } }).catch(fail);
  }

  return (
    <Paper withBorder p="md" w="100%" component="article">
      <Stack gap="sm">
        <div>
          <Text fw={700} size="lg">
            <bdi>{recordName(subject.table, subject.row)}</bdi>
          </Text>
          <Text size="sm" c="dimmed">
            {i18n.t(
              '{day, select, today {AI-written by {model}, today at {time}.} other {AI-written by {model}, {time}.}} Check that it is true.',
              { model, day, time },
            )}
          </Text>
        </div>
        {sourceDigest(subject, field) !== suggestion.source_digest && (
          <Alert color="yellow">{i18n.t('What this was written from has changed since.')}</Alert>
        )}
        <Comparison
          table={subject.table === 'blogs' ? subject.table : detailsTables[subject.table]}
          field={field}
          first={{ heading: i18n.t('Now'), value: currentText(subject, field) }}
          second={{ heading: i18n.t('Suggested'), value: suggested }}
        />
        {edited !== undefined && (
          <Textarea
            label={i18n.t('Your version')}
            autosize
            dir="auto"
            value={edited}
            error={parsed.error?.issues[0]?.message}
            onChange={({ target }) => type(target.value)}
          />
        )}
        <Group gap="xs">
          <Button
            disabled={!parsed.data}
            onClick={() => void decide(store, suggestion, subject, parsed.data ?? '').catch(fail)}
          >
            {i18n.t('Accept')}
          </Button>
          {edited === undefined && (
            <Button variant="default" onClick={() => setTyped(suggested)}>
              {i18n.t('Edit')}
            </Button>
          )}
          <Button
            variant="default"
            onClick={() => void decide(store, suggestion, subject).catch(fail)}
          >
            {i18n.t('Reject')}
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}
