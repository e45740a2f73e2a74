import { i18n } from '@joinery/shared/i18n/i18n';
import type { MenuName } from '@joinery/shared/site/menus/defaults';
import { Box } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { v7 as newId } from 'uuid';
import { createOperation } from '../../data/store/drafts.ts';
import type { Previewed } from '../../features/preview/page-of.ts';
import { PagePreview } from '../../features/preview/page-preview.tsx';
import { LargeDialog } from '../../ui/large-dialog.tsx';

export function MenuPreview({ menu, onClose }: { menu: MenuName; onClose: () => void }): ReactNode {
  // A preview is of a row. This one leads nowhere, so it names the menu and adds nothing to it.
  const previewed = useMemo((): Previewed => {
    const id = newId();
    return { table: 'menu_items', id, operations: [createOperation('menu_items', id, { menu })] };
  }, [menu]);
  return (
    <LargeDialog title={i18n.t('Preview')} size={1340} onClose={onClose}>
      <Box h="calc(90dvh - 6rem)">
        <PagePreview previewed={previewed} />
      </Box>
    </LargeDialog>
  );
}
