import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { closeQuestion, openQuestion } from './question-dialog.tsx';
import { isAsking } from './question-slot.ts';

interface Confirmation {
  title: string;
  /** A sentence, or markup that brings its own paragraphs. */
  question: ReactNode;
  /** The label of the button that goes ahead. */
  action: string;
  cancel?: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be taken back. */
export function confirmAction(confirmation: Confirmation): void {
  const { title, question, action, cancel = i18n.t('Cancel'), onConfirm } = confirmation;
  function answer(isConfirmed: boolean): void {
    // The buttons can still be tapped while the dialog fades.
    if (!isAsking()) return;
    closeQuestion();
    if (isConfirmed) onConfirm();
  }
  openQuestion({
    title,
    centered: true,
    children: (
      <>
        <Text component="div" style={{ overflowWrap: 'anywhere' }}>
          {question}
        </Text>
        <Group mt="md" justify="flex-end">
          <Button variant="default" onClick={() => answer(false)}>
            {cancel}
          </Button>
          <Button color="red.9" onClick={() => answer(true)}>
            {action}
          </Button>
        </Group>
      </>
    ),
  });
}
