import { recordKinds, recordName } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import {
  fieldsFor,
  suggestedFields,
  type Subject,
  type SubjectTable,
  type Suggestion,
} from '@joinery/shared/review/suggestions';
import { translatable } from '@joinery/shared/review/translation-suggestions';
import { Group, NativeSelect } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useFacts, useRows } from '../../data/store/use-store.ts';
import { SuggestButton } from './suggest.tsx';
import { SuggestionCard } from './suggestion-card.tsx';
import { ToDoList } from './to-do.tsx';
import { TranslationCard } from './translation-card.tsx';

function useSubjects(): Map<string, Subject> {
  const allDetails = [
    useRows('product_category_details'),
    useRows('maintenance_category_details'),
  ].flat();
  const details = new Map(allDetails.map((row) => [row?.category_id, row]));
  const entries = (table: SubjectTable, rows: { id: string }[] = []): [string, Subject][] =>
    rows.map((row) => [row.id, { table, row, details: details.get(row.id) }]);
  return new Map([
    ...entries('product_categories', useRows('product_categories')),
    ...entries('maintenance_categories', useRows('maintenance_categories')),
    ...entries('blogs', useRows('blogs')),
  ]);
}

function AskForm({ subjects }: { subjects: Map<string, Subject> }): ReactNode {
  const [id, setId] = useState('');
  const [chosen, setChosen] = useState('');
  const table = subjects.get(id)?.table;
  const fields = fieldsFor(table ?? 'product_categories');
  const field = fields.find((one) => one === chosen) ?? fields[0];
  const groups = [...Map.groupBy(subjects, ([, subject]) => subject.table)].map(
    ([kind, group]) => ({
      group: recordKinds[kind],
      items: group
        .map(([value, { row }]) => ({ value, label: recordName(kind, row) }))
        .toSorted((first, second) => first.label.localeCompare(second.label)),
    }),
  );
  return (
    <Group gap="xs" w="100%">
      <NativeSelect
        aria-label={i18n.t('Suggest for')}
        flex="2 1 14rem"
        miw={0}
        data={[{ value: '', label: i18n.t('Choose a product, service or post') }, ...groups]}
        value={id}
        onChange={({ target }) => setId(target.value)}
      />
      <NativeSelect
        aria-label={i18n.t('What to write')}
        flex="1 1 10rem"
        data={fields.map((value) => ({ value, label: i18n.t(suggestedFields[value].label) }))}
        value={field}
        onChange={({ target }) => setChosen(target.value)}
      />
      <SuggestButton variant="default" wanted={table && field && { table, id, field }} />
    </Group>
  );
}

export function Suggestions({ pending }: { pending: Suggestion[] }): ReactNode {
  const subjects = useSubjects();
  const canSuggest = useFacts()?.canSuggest;
  return (
    <ToDoList title={i18n.t('AI suggestions')}>
      {canSuggest && <AskForm subjects={subjects} />}
      {pending
        .toSorted((first, second) => second.created_at.localeCompare(first.created_at))
        .map((suggestion) => {
          const { id, subject_table: table, subject_id: subjectId } = suggestion;
          const target = translatable(table, suggestion.field);
          if (target) return <TranslationCard key={id} suggestion={suggestion} target={target} />;
          const subject = subjects.get(subjectId);
          const field = subject && fieldsFor(subject.table).find((one) => one === suggestion.field);
          return (
            field && (
              <SuggestionCard key={id} suggestion={suggestion} subject={subject} field={field} />
            )
          );
        })}
    </ToDoList>
  );
}
