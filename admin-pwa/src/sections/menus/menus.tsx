import { i18n } from '@joinery/shared/i18n/i18n';
import { footerMenus, menuNames, type MenuName } from '@joinery/shared/site/menus/defaults';
import type { Menus } from '@joinery/shared/site/menus/entries';
import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMemo, type ReactNode } from 'react';
import { z } from 'zod';
import { saveMenuOrder, shownMenus } from '../../data/store/menus.ts';
import type { DeviceContent } from '../../data/store/rows.ts';
import { useContent } from '../../data/store/use-content.ts';
import { title } from '../../editor/columns.tsx';
import type { Collection, ListedRow } from '../../editor/description.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import { EditorDialog } from '../../editor/editor-dialog.tsx';
import { UnfinishedForms } from '../../editor/unfinished-forms.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { useSearchParams } from '../../ui/router.tsx';
import { itemColumns } from './item-columns.tsx';
import { itemFields } from './item-fields.tsx';
import { entryWithId, listedRows, MenusContext, saveItem } from './item-rows.ts';
import { MenuList } from './menu-list.tsx';

const MenuPreview = lazyPart(async () => (await import('./menu-preview.tsx')).MenuPreview);

/** A half-written form goes by the name that was typed in it. */
const typedName = [title('label', '')];

function collectionOf(menus: Menus): Collection {
  return {
    table: 'menu_items',
    wording: {
      add: i18n.t('Add to the menu'),
      edit: ({ shownName }) => i18n.t('Edit {title}', { title: shownName }),
      deleteWarning: i18n.t('It only leaves this list. What it leads to stays.'),
    },
    columns: itemColumns,
    fields: itemFields,
    schema: { isDefault: z.boolean() },
    preset: (_rows, subject) => ({ menu: menuNames.find((name) => name === subject) ?? 'header' }),
    adjust: (saving) => saveItem(menus, saving),
    canDelete: (row) => row['isDefault'] !== true,
    isUnused: (row) => row['isUnused'] === true,
    saveOrder: (store, rows) =>
      saveMenuOrder(
        store,
        rows.flatMap(({ id }) => entryWithId(menus, id) ?? []),
      ),
  };
}

function Lists({ content }: { content: DeviceContent }): ReactNode {
  const [query, setQuery] = useSearchParams();
  const { target, open, close } = useEditorAddress();
  const [isPreviewing, preview] = useDisclosure();
  const menus = useMemo(() => shownMenus(content), [content]);
  const collection = useMemo(() => collectionOf(menus), [menus]);
  const rows = useMemo(() => listedRows(menus, content), [menus, content]);
  const rowsOf = (menu: MenuName): ListedRow[] => rows.filter((row) => row['menu'] === menu);
  const part = query.get('tab') === 'footer' ? 'footer' : 'header';
  const shown = menuNames.filter((menu) => footerMenus.includes(menu) === (part === 'footer'));

  return (
    <MenusContext value={menus}>
      <Stack gap="xl" maw={900}>
        {!target && (
          <UnfinishedForms collection={{ ...collection, columns: typedName }} onContinue={open} />
        )}
        <Group justify="space-between" gap="xs">
          <SegmentedControl
            aria-label={i18n.t('Menus')}
            size="lg"
            data={[
              { value: 'header', label: i18n.t('Header and drawer') },
              { value: 'footer', label: i18n.t('Footer') },
            ]}
            value={part}
            onChange={(tab) => setQuery({ tab }, { replace: true })}
          />
          <Button variant="default" onClick={preview.open}>
            {i18n.t('Preview')}
          </Button>
        </Group>
        {shown.map((menu) => (
          <MenuList key={menu} menu={menu} collection={collection} rows={rowsOf(menu)} />
        ))}
      </Stack>
      {isPreviewing && <MenuPreview menu={part} onClose={preview.close} />}
      {target && <EditorDialog key={target.id} {...{ collection, target, rows }} onClose={close} />}
    </MenusContext>
  );
}

export function MenusScreen(): ReactNode {
  const content = useContent();
  return content && <Lists content={content} />;
}
