import { i18n } from '@joinery/shared/i18n/i18n';
import { confirmations } from '@joinery/shared/sample/setting-up';
import { dayName, hoursText, weekOf } from '@joinery/shared/site/company/hours';
import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { queueChanges } from '../../data/store/outbox.ts';
import { useStore } from '../../data/store/use-store.ts';
import { showFailure } from '../../ui/show-failure.ts';

function DefaultHours(): ReactNode {
  return weekOf(undefined).map(({ day, text = '' }) => (
    <Group key={day} justify="space-between">
      <Text>{dayName(day, i18n)}</Text>
      <bdi>{hoursText(text, i18n)}</bdi>
    </Group>
  ));
}

/** Asks whether a default is right as it stands. The answer is stored, so every device has it. */
export function ConfirmStep({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const store = useStore();
  const isHours = id === confirmations.hours;
  function confirm(): void {
    onClose();
    const title = isHours ? i18n.t('Opening hours') : i18n.t('No logo');
    const operation = {
      kind: 'create',
      table: 'review_dismissals',
      id,
      base: {},
      values: {},
    } as const;
    queueChanges(store, [{ title, operations: [operation] }]).catch((error: unknown) =>
      showFailure(i18n.t('That was not saved'), error),
    );
  }
  return (
    <Modal
      opened
      centered
      title={isHours ? i18n.t('Are these your hours?') : i18n.t('Go without a logo?')}
      onClose={onClose}
    >
      <Stack gap="xs">
        {isHours ? (
          <DefaultHours />
        ) : (
          <Text>
            {i18n.t('The website shows your name alone. You can add a logo later, in Business.')}
          </Text>
        )}
        <Group justify="end" mt="sm">
          <Button variant="default" onClick={onClose}>
            {i18n.t('Cancel')}
          </Button>
          <Button onClick={confirm}>{i18n.t('Yes')}</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
