import { optionalText } from '@joinery/shared/content/form-fields';
import { recordName } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import {
  currentText,
  detailsTables,
  sourceDigest,
  suggestedFields,
  type Subject,
  type SuggestedField,
  type Suggestion,
} from '@joinery/shared/review/suggestions';
import { Alert, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { Comparison } from '../../editor/comparison/comparison.tsx';
import { writing } from './decide.ts';
import { SuggestionFrame, useEdited } from './suggestion-frame.tsx';

/** Limits for a suggestion that a person has edited, which are higher than the model's. */
const editLimits = { description: 10_000, excerpt: 2000, seo_title: 200, seo_description: 1000 };

export function SuggestionCard({
  suggestion,
  subject,
  field,
}: {
  suggestion: Suggestion;
  subject: Subject;
  field: SuggestedField;
}): ReactNode {
  const { suggested_text: suggested } = suggestion;
  const [edited, edit] = useEdited(suggestion);
  const parsed = optionalText(i18n.t(suggestedFields[field].label), editLimits[field]).safeParse(
    edited ?? suggested,
  );
  return (
    <SuggestionFrame
      suggestion={suggestion}
      name={recordName(subject.table, subject.row)}
      write={parsed.data ? writing(suggestion, subject, parsed.data) : undefined}
      onEdit={edited === undefined ? () => edit(suggested) : undefined}
    >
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
          onChange={({ target }) => edit(target.value)}
        />
      )}
    </SuggestionFrame>
  );
}
