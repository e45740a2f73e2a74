import { i18n } from '@joinery/shared/i18n/i18n';
import { Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';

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
  let isConfirmed = false;
  modals.openConfirmModal({
    title,
    children: (
      <Text component="div" style={{ overflowWrap: 'anywhere' }}>
        {question}
      </Text>
    ),
    labels: { confirm: action, cancel },
    confirmProps: { color: 'red.9' },
    centered: true,
    // Above the editor's own dialog.
    zIndex: 300,
    onConfirm() {
      // The button can still be tapped while the dialog fades.
      if (!isConfirmed) onConfirm();
      isConfirmed = true;
    },
  });
}
