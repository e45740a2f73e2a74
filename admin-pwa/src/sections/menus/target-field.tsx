// Where an item leads. It is chosen once, except that an outside link can be typed again.
import { menuItems } from '@joinery/shared/content/types/menu-items';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { listLimit } from '@joinery/shared/site/menus/defaults';
import type { MenuTarget } from '@joinery/shared/site/menus/entries';
import { fixedPages } from '@joinery/shared/site/pages/copy/fixed-pages';
import { NativeSelect } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { asText, wordsFor, type Field, type Settlement } from '../../editor/fields/field.ts';
import { LineInput, linkOptions } from '../../editor/fields/text.tsx';
import { useTextInput } from '../../editor/fields/use-text-input.ts';
import { useDraft } from '../../editor/use-draft.ts';
import { entryWithId, keyIn, keyOf, targetIn, useMenus } from './item-rows.ts';

const columns = ['product_id', 'service_id', 'page_id', 'link'];
const typedAddress = 'typed';

const groups = [
  { kind: 'page', group: i18n.t('Pages') },
  { kind: 'product', group: i18n.t('Products') },
  { kind: 'service', group: i18n.t('Services') },
];

function columnFor({ kind, subjectId }: MenuTarget): string {
  return subjectId === undefined ? 'link' : `${kind}_id`;
}

function AddressField(): ReactNode {
  return <LineInput name="link" {...wordsFor(menuItems.fields.link)} {...linkOptions} required />;
}

function TargetChoice(): ReactNode {
  const menus = useMenus();
  const form = useFormContext<Fields>();
  const values: Fields = useWatch();
  // The select stands for all four columns, and shows the errors that are set on this one.
  const { ref, name, error } = useTextInput('product_id');
  const chosen = targetIn(menus, values);
  const [isTyping, setIsTyping] = useState(!chosen && Boolean(values['link']));

  function choose(key: string): void {
    const target = menus.targets.find((candidate) => keyOf(candidate) === key);
    for (const column of columns)
      form.setValue<string>(column, target && columnFor(target) === column ? key : '');
    form.clearErrors();
    setIsTyping(key === typedAddress);
  }

  const data = [
    { value: '', label: i18n.t('Choose a page, product or service') },
    { value: typedAddress, label: i18n.t('An outside link') },
    ...groups.flatMap(({ kind, group }) => {
      const items = menus.choices
        .filter((target) => target.kind === kind)
        .map((target) => ({ value: keyOf(target) ?? '', label: target.name }));
      return items.length > 0 ? { group, items } : [];
    }),
  ];
  return (
    <>
      <NativeSelect
        {...{ ref, name, error, data }}
        label={i18n.t('Leads to')}
        required
        value={isTyping ? typedAddress : ((chosen && keyOf(chosen)) ?? '')}
        onChange={({ target }) => choose(target.value)}
      />
      {isTyping && <AddressField />}
    </>
  );
}

function TargetInput(): ReactNode {
  const entry = entryWithId(useMenus(), useDraft().id);
  if (!entry) return <TargetChoice />;
  return entry.kind === 'link' && <AddressField />;
}

function settle(values: Fields, otherRows: Fields[], isAdding: boolean): Settlement {
  const key = keyIn(values);
  const list = otherRows.filter(({ menu }) => menu === values['menu']);
  const isTyped = key === values['link'] && !fixedPages.some(({ path }) => path === key);
  const name = isTyped || !isAdding ? 'link' : 'product_id';
  if (isAdding && list.length >= listLimit) {
    const error = i18n.t(
      'A list can have at most {limit, number} items. Delete one to make room.',
      { limit: listLimit },
    );
    return { name: 'product_id', error };
  }
  // A default item's row has no target.
  if (values['isDefault'] === true) return { values: {} };
  if (key === undefined) return { name, error: i18n.t('Choose or type where it leads') };
  if ((isAdding || isTyped) && list.some(({ targetKey }) => targetKey === key))
    return { name, error: i18n.t('This list has that already. If it is hidden, switch it on.') };
  if (isTyped && values['label'] === null)
    return { name: 'label', error: i18n.t('Type a name for this link') };
  return { values: {} };
}

export const targetField: Field = {
  columns: [...columns, 'isDefault'],
  initial: (stored, _row, column) => (column === 'isDefault' ? stored === true : asText(stored)),
  Input: TargetInput,
  settle,
};
