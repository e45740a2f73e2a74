import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface WorkRowProps {
  name: string;
  note: string;
  onDiscard?: () => void;
  /** Further buttons. */
  children?: ReactNode;
}

/** One piece of unsent work, as an item of a list. */
export function WorkRow({ name, note, onDiscard, children }: WorkRowProps): ReactNode {
  return (
    <Group component="li" gap={4} wrap="nowrap">
      <Stack gap={0} flex={1} miw={0}>
        <Text truncate>
          <bdi>{name}</bdi>
        </Text>
        <Text size="sm" c="dimmed">
          {note}
        </Text>
      </Stack>
      {onDiscard && (
        <Button
          variant="subtle"
          px="xs"
          aria-label={i18n.t('Discard {name}', { name })}
          onClick={onDiscard}
        >
          {i18n.t('Discard')}
        </Button>
      )}
      {children}
    </Group>
  );
}
