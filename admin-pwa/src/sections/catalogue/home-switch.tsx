import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { useRows } from '../../data/store/use-store.ts';
import type { Field } from '../../editor/fields/field.ts';
import { photosIn } from '../../editor/gallery/gallery-changes.ts';
import { partsIn } from '../../editor/parts.ts';
import { useDraft } from '../../editor/use-draft.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import type { Family } from './families.ts';
import { hasOwnContent, isShown } from './on-home.ts';

function HomeSwitch({ family }: { family: Family }): ReactNode {
  const { table } = family.home;
  const { value, onChange, ...input } = useController<Record<string, boolean>>({
    name: 'isOnHome',
  }).field;
  const { base, preset } = useDraft();
  const cards = partsIn(preset, table).filter((card) => isShown(family, card));
  const [picture, photos] = useWatch<Fields>({ name: ['category_image_url', 'photos'] });
  const isGridEmpty = useRows(table)?.length === 0;

  function note(): string | undefined {
    if (table !== 'home_products') return undefined;
    if (isGridEmpty) return i18n.t('Until you choose a product for Home, it shows the first few.');
    const hasPicture =
      picture || photosIn(photos).length > 0 || cards.some((card) => card.base['image_url']);
    return value && !hasPicture ? i18n.t('It will appear there once it has a photo.') : undefined;
  }

  function turn(isOn: boolean): void {
    if (isOn || !cards.some((card) => hasOwnContent(card, base))) return onChange(isOn);
    return confirmAction({
      title: i18n.t('Take it off Home'),
      question: i18n.t(
        'On Home it has words or a picture of its own. When you save, those go to Trash, and turning this on again will not bring them back.',
      ),
      action: i18n.t('Take it off'),
      cancel: i18n.t('Keep it on Home'),
      onConfirm: () => onChange(false),
    });
  }

  return (
    <Switch
      label={i18n.t('Show on Home')}
      description={note()}
      checked={value}
      onChange={({ target }) => turn(target.checked)}
      {...input}
    />
  );
}

export function homeSwitch(family: Family): Field {
  return {
    columns: ['isOnHome'],
    initial: (stored) => stored === true,
    Input: () => <HomeSwitch family={family} />,
  };
}
