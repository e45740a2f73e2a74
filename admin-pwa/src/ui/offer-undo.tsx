import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { v7 as newId } from 'uuid';
import { showFailure } from './show-failure.ts';

// oxlint-disable-next-line lingui/no-unlocalized-strings -- ARIA's names for the keys
const undoKeys = 'Control+Z Meta+Z';

let shownToast: string | undefined;

/** A dialog keeps Tab to itself, so this has a shortcut. In a text box that still undoes typing. */
function UndoButton({ onUndo }: { onUndo: () => void }): ReactNode {
  // By the key's place, since an Arabic keyboard has no Z.
  useHotkeys([['mod+Z', onUndo, { usePhysicalKeys: true }]]);
  return (
    <Button variant="default" flex="none" aria-keyshortcuts={undoKeys} onClick={onUndo}>
      {i18n.t('Undo')}
    </Button>
  );
}

/**
 * Says what was just done, with an Undo button, for ten seconds. Each offer replaces the one
 * before it, so that several in a row do not bury the list. Returns a function that withdraws it.
 */
export function offerUndo(message: ReactNode, undo: () => Promise<unknown>): () => void {
  const id = newId();
  let isUndone = false;
  function undoOnce(): void {
    // A second tap can come before the toast has gone.
    if (isUndone) return;
    isUndone = true;
    notifications.hide(id);
    undo().catch((error: unknown) => showFailure(i18n.t('It was not restored'), error));
  }
  if (shownToast) notifications.hide(shownToast);
  shownToast = notifications.show({
    id,
    autoClose: 10_000,
    message: (
      <Group justify="space-between" wrap="nowrap">
        <Text lineClamp={2} size="sm">
          {message}
        </Text>
        <UndoButton onUndo={undoOnce} />
      </Group>
    ),
  });
  return () => void notifications.hide(id);
}
