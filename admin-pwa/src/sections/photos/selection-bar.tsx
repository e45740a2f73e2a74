import { i18n } from '@joinery/shared/i18n/i18n';
import { ActionIcon, Group, Text } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Actions } from './actions.tsx';
import { batchLimit } from '../../editor/photos/change-photos.ts';
import classes from './photos.module.css';
import type { Replacing } from './use-replacing.ts';
import type { Selection } from './use-selection.ts';

interface SelectionBarProps {
  selection: Selection;
  replacing: Replacing;
}

export function SelectionBar({ selection, replacing }: SelectionBarProps): ReactNode {
  const count = selection.photos.length;
  const clear = (): void => selection.set([]);
  if (count === 0) return null;
  return (
    <section className={classes.bar} data-at-foot aria-label={i18n.t('Selected photos')}>
      <Group gap="xs" wrap="nowrap">
        <ActionIcon aria-label={i18n.t('Clear the selection')} onClick={clear}>
          <IconX size={20} />
        </ActionIcon>
        <Text fw={600} aria-live="polite">
          {i18n.t('{count, number} selected', { count })}
        </Text>
      </Group>
      {count > batchLimit ? (
        <Text>
          {i18n.t('Up to {batchLimit} photos can be changed at once. Use a filter to show fewer.', {
            batchLimit,
          })}
        </Text>
      ) : (
        <Actions photos={selection.photos} replacing={replacing} onDeleted={clear} />
      )}
    </section>
  );
}
