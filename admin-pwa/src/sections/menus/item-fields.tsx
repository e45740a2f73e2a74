import type { Fields } from '@joinery/shared/content/rows';
import { menuItems } from '@joinery/shared/content/types/menu-items';
import { i18n } from '@joinery/shared/i18n/i18n';
import { menuNames } from '@joinery/shared/site/menus/defaults';
import { shownIn } from '@joinery/shared/site/menus/navigation';
import { NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { wordsFor, type Field } from '../../editor/fields/field.ts';
import { LineInput } from '../../editor/fields/text.tsx';
import { useTextInput } from '../../editor/fields/use-text-input.ts';
import { useDraft } from '../../editor/use-draft.ts';
import { entryWithId, targetIn, useMenus } from './item-rows.ts';
import { listTitle, placeNames } from './list-words.ts';
import { targetField } from './target-field.tsx';

const { fields } = menuItems;

/** An item's id is derived from its list, so it stays in the list that it was added to. */
function ListName(): ReactNode {
  const menus = useMenus();
  const { value } = useTextInput('menu');
  const menu = menuNames.find((name) => name === value);
  return menu && <Text c="dimmed">{listTitle(menus, menu)}</Text>;
}

function LabelInput(): ReactNode {
  const menus = useMenus();
  const values: Fields = useWatch();
  const target = entryWithId(menus, useDraft().id) ?? targetIn(menus, values);
  const name = target?.kind === 'link' ? undefined : target?.name;
  return (
    <LineInput
      name="label"
      label={wordsFor(fields.label).label}
      placeholder={name}
      description={name && i18n.t('Leave it empty to keep the usual name.')}
    />
  );
}

function ShownInInput(): ReactNode {
  const menus = useMenus();
  const input = useTextInput('shown_in');
  const entry = entryWithId(menus, useDraft().id);
  if (useWatch<Fields>({ name: 'menu' }) !== 'header') return null;
  return (
    <NativeSelect
      label={wordsFor(fields.shown_in).label}
      description={i18n.t('A computer shows the phone menu too, if the header’s items do not fit.')}
      data={Object.entries(placeNames).map(([value, label]) => ({ value, label }))}
      {...input}
      value={input.value || (entry ? shownIn(menus, entry) : 'both')}
    />
  );
}

export const itemFields: Field[] = [
  { columns: ['menu'], Input: ListName },
  targetField,
  { columns: ['label'], Input: LabelInput },
  { columns: ['shown_in'], Input: ShownInInput },
];
