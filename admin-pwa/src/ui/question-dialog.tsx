import { Modal, type ModalProps } from '@mantine/core';
import { useMounted, useWindowEvent } from '@mantine/hooks';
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
  // Back closes the form or leaves the screen that asked, so an answer would act on what has gone.
  useWindowEvent('popstate', closeQuestion);
  return (
    <Modal zIndex={300} {...question} opened={isMounted && isAsking} onClose={closeQuestion} />
  );
}

/** Opens a dialog above any other, from outside React. There is one at a time. */
export function openQuestion(question: Question): void {
  updateSlot({ dialog: <QuestionDialog {...question} />, isOpen: true });
}
