import { i18n } from '@joinery/shared/i18n/i18n';
import type { MenuName } from '@joinery/shared/site/menus/defaults';
import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { v7 as newId } from 'uuid';
import { useStore } from '../../data/store/use-store.ts';
import { askToDelete } from '../../editor/ask-to-delete.tsx';
import type { Collection, ListedRow } from '../../editor/description.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import { LiveStates } from '../../editor/live-state.tsx';
import { RowTable, type RowAction } from '../../editor/row-table.tsx';
import { useReordering } from '../../editor/use-reordering.tsx';
import { useMenus } from './item-rows.ts';
import { listHint, listTitle } from './list-words.ts';
import classes from './menus.module.css';

interface MenuListProps {
  menu: MenuName;
  collection: Collection;
  rows: ListedRow[];
}

export function MenuList({ menu, collection, rows }: MenuListProps): ReactNode {
  const store = useStore();
  const menus = useMenus();
  const { open } = useEditorAddress();
  const reordering = useReordering(collection, rows);
  const onAction = useCallbackRef<RowAction>((action, row) => {
    if (action === 'edit') open({ id: row.id, isNew: false });
    else if (action === 'move') reordering.ask(row);
    else askToDelete(store, collection, row);
  });
  const title = listTitle(menus, menu);

  return (
    <Stack component="section" aria-label={title} gap="sm" className={classes.list}>
      <Group justify="space-between" align="end" wrap="nowrap">
        <div>
          <Title order={3} size="h4">
            {title}
          </Title>
          <Text size="sm" c="dimmed">
            {listHint(menus, menu)}
          </Text>
        </div>
        <Button
          variant={menu === 'header' ? 'filled' : 'default'}
          flex="none"
          aria-label={i18n.t('Add to: {title}', { title })}
          leftSection={<IconPlus size={18} />}
          onClick={() => open({ id: newId(), isNew: true, subject: menu })}
        >
          {i18n.t('Add')}
        </Button>
      </Group>
      {rows.length > 0 ? (
        <LiveStates description={collection} rows={rows}>
          <RowTable {...{ collection, rows, onAction }} onMove={reordering.onDrop} />
        </LiveStates>
      ) : (
        <Text c="dimmed">{i18n.t('Nothing here yet')}</Text>
      )}
      {reordering.dialog}
    </Stack>
  );
}
