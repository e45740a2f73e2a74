import { i18n } from '@joinery/shared/i18n/i18n';
import { Stack, Text, Title } from '@mantine/core';
import { difference } from 'es-toolkit';
import type { ReactNode } from 'react';
import { canReopen, reopenParked } from '../../data/store/drafts.ts';
import type { Question } from '../../data/store/questions.ts';
import { useStore } from '../../data/store/use-store.ts';
import { draftAddress, hasForm } from '../../editor/form-address.ts';
import { navigate } from '../../ui/router.tsx';
import { BeyondRole } from './beyond-role.tsx';
import { attempt, type QuestionProps } from './card.tsx';
import { DeletedHere } from './deleted-here.tsx';
import { DeletedThere } from './deleted-there.tsx';
import { Disputed } from './disputed.tsx';
import { Refused } from './refused.tsx';
import { useBeyondRole } from './use-beyond-role.ts';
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
  onLeave: () => void;
}

export function NeedsAttention({ questions: all, onLeave }: NeedsAttentionProps): ReactNode {
  const store = useStore();
  const beyondRole = useBeyondRole(all);
  if (all.length === 0 && !beyondRole) return null;
  const questions = difference(all, beyondRole?.questions ?? []);

  async function reopen(question: Question, theirs?: string[]): Promise<void> {
    const draft = await reopenParked(store, question, theirs);
    onLeave();
    navigate(draftAddress(draft));
  }

  return (
    <Stack gap="sm">
      <Title order={3} size="h4">
        {i18n.t('Needs attention')}
      </Title>
      {questions.slice(0, shownLimit).map((question) => {
        const { table } = question.edits[0].operation;
        const onEdit = hasForm(table)
          ? (theirs?: string[]) => attempt(reopen(question, theirs))
          : undefined;
        return <QuestionCard key={question.entry.sequence} question={question} onEdit={onEdit} />;
      })}
      {questions.length > shownLimit && (
        <Text c="dimmed">
          {i18n.t('{count, number} more follow as you answer these.', {
            count: questions.length - shownLimit,
          })}
        </Text>
      )}
      {beyondRole && <BeyondRole {...beyondRole} />}
    </Stack>
  );
}
