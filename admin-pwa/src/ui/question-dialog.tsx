import { Modal, type ModalProps } from '@mantine/core';
import { useMounted } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { updateSlot, useIsAsking } from './question-slot.ts';

type Question = Omit<ModalProps, 'opened' | 'onClose'>;

/** The dialog stays in its slot, so that it can fade and give the focus back. */
export function closeQuestion(): void {
  updateSlot({ isOpen: false });
}

function QuestionDialog(question: Question): ReactNode {
  // Mantine notes where the focus was only when it sees a closed dialog open.
  const isMounted = useMounted();
  const isAsking = useIsAsking();
  return (
    <Modal zIndex={300} {...question} opened={isMounted && isAsking} onClose={closeQuestion} />
  );
}

/** Opens a dialog above any other, from outside React. There is one at a time. */
export function openQuestion(question: Question): void {
  updateSlot({ dialog: <QuestionDialog {...question} />, isOpen: true });
}
