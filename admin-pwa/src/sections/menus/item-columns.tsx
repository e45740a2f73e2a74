import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { readableAddress } from '@joinery/shared/routes/address';
import type { MenuEntry, Menus } from '@joinery/shared/site/menus/entries';
import { shownIn } from '@joinery/shared/site/menus/navigation';
import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { changeTitle, itemChange } from '../../data/store/menus.ts';
import { queueChanges } from '../../data/store/outbox.ts';
import { useStore } from '../../data/store/use-store.ts';
import type { Column } from '../../editor/columns.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { entryWithId, useMenus } from './item-rows.ts';
import { placeNames } from './list-words.ts';
import classes from './menus.module.css';

function noteOn(menus: Menus, entry: MenuEntry, isDraft: boolean): string | undefined {
  if (isDraft) return i18n.t('A draft, so visitors do not see it yet');
  if (entry.kind === 'link' && !entry.href) return i18n.t('It leads to no page, so it is left out');
  const place = shownIn(menus, entry);
  if (entry.menu === 'header' && place !== 'both') return placeNames[place];
  return entry.original?.opens && i18n.t('Its own list is below');
}

function Name({ row }: { row: Fields }): ReactNode {
  const menus = useMenus();
  const entry = entryWithId(menus, row['id']);
  if (!entry) return null;
  const address = entry.href ?? entry.row?.link;
  const note = noteOn(menus, entry, row['isDraft'] === true);
  return (
    <div className={classes.name} data-hidden={entry.isHidden || undefined}>
      <bdi>{entry.label}</bdi>
      <small>{note ?? (address && <bdi dir="ltr">{readableAddress(address)}</bdi>)}</small>
    </div>
  );
}

function ShownSwitch({ row }: { row: Fields }): ReactNode {
  const store = useStore();
  const entry = entryWithId(useMenus(), row['id']);
  if (!entry) return null;
  const { label, isHidden } = entry;
  const toggle = (): void => {
    const operations = [itemChange(entry, { is_hidden: !isHidden })];
    queueChanges(store, [{ title: changeTitle(label), operations }]).catch((error: unknown) =>
      showFailure(i18n.t('Error saving'), error),
    );
  };
  return (
    <Switch
      className={classes.shown}
      label={i18n.t('Show')}
      aria-label={i18n.t('Show {title}', { title: label })}
      checked={!isHidden}
      onChange={toggle}
    />
  );
}

export const itemColumns: Column[] = [
  {
    name: 'shownName',
    heading: i18n.t('Name'),
    role: 'title',
    render: (row) => <Name row={row} />,
  },
  {
    name: 'is_hidden',
    heading: i18n.t('Show'),
    role: 'detail',
    render: (row) => <ShownSwitch row={row} />,
  },
];
