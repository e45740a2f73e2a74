import { adminPath } from '@joinery/shared/routes/admin-paths';
import { firstText } from '@joinery/shared/text/stored-text';
import { Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { editorQuery } from '../editor/editor-address.ts';
import type { Section } from '../editor/section.ts';
import { canReopen, reopenParked } from '../store/drafts.ts';
import type { Question } from '../store/questions.ts';
import { useStore } from '../store/use-store.ts';
import { attempt, type QuestionProps } from './card.tsx';
import { DeletedHere } from './deleted-here.tsx';
import { DeletedThere } from './deleted-there.tsx';
import { Disputed } from './disputed.tsx';
import { Refused } from './refused.tsx';
import { useDisputes } from './use-disputes.ts';

const shownLimit = 20;

function QuestionCard({ question, onEdit }: QuestionProps): ReactNode {
  const { kind, gone } = question;
  const current = useDisputes(question)?.current;
  const props = { question, onEdit: canReopen(question, current) ? onEdit : undefined };
  if (gone) return <DeletedThere {...props} gone={gone} />;
  if (kind === 'deleted-here') return <DeletedHere {...props} />;
  return kind === 'disputed' ? <Disputed {...props} /> : <Refused {...props} />;
}

interface NeedsAttentionProps {
  questions: Question[];
  sections: Section[];
  onLeave: () => void;
}

export function NeedsAttention({ questions, sections, onLeave }: NeedsAttentionProps): ReactNode {
  const store = useStore();
  const navigate = useNavigate();
  if (questions.length === 0) return null;

  async function reopen(question: Question, { path }: Section): Promise<void> {
    const draft = await reopenParked(store, question);
    onLeave();
    // A gallery shows one category at a time, under its Manage tab.
    const category = firstText(draft.values['category_id'], draft.base['category_id']);
    const place = draft.table.endsWith('_gallery') ? `tab=manage&category=${category}&` : '';
    const form = draft.table === 'page_content' ? `piece=${draft.id}` : editorQuery(draft);
    await navigate(`${adminPath}/${path}?${place}${form}`);
  }

  return (
    <Stack gap="sm">
      <Title order={3} size="h4">
        Needs attention
      </Title>
      {questions.slice(0, shownLimit).map((question) => {
        const { table } = question.edits[0].operation;
        const section = sections.find(({ tables }) => tables.includes(table));
        const onEdit = section && (() => attempt(reopen(question, section)));
        return <QuestionCard key={question.entry.sequence} question={question} onEdit={onEdit} />;
      })}
      {questions.length > shownLimit && (
        <Text c="dimmed">{questions.length - shownLimit} more follow as you answer these.</Text>
      )}
    </Stack>
  );
}
