import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Button, Group, Text } from '@mantine/core';
import { useModals } from '@mantine/modals';
import type { ReactNode } from 'react';

/** Heads a form that opened from a draft, whose values would otherwise pass for the saved ones. */
export function UnsavedNotice({ onDiscard }: { onDiscard: () => void }): ReactNode {
  // The question that it leads to has a Discard button too.
  const isAsking = useModals().modals.length > 0;
  return (
    <Alert color="yellow" role="note">
      <Group justify="space-between">
        <Text flex="1 1 12rem">
          {i18n.t('This form holds changes that you have not saved yet.')}
        </Text>
        <Button
          variant="default"
          style={{ visibility: isAsking ? 'hidden' : undefined }}
          onClick={onDiscard}
        >
          {i18n.t('Discard')}
        </Button>
      </Group>
    </Alert>
  );
}
