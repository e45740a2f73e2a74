// The buttons that bring lines from elsewhere: saved items, earlier quotations, and the other side
// of a clash.
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { customerOf, linesOf, type Quotation } from '@joinery/shared/sales/quotations/quotation';
import { quotationNumber } from '@joinery/shared/sales/quotations/revisions';
import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useRows } from '../../data/store/use-store.ts';
import { asText } from '../../editor/fields/field.ts';
import { useDraft } from '../../editor/use-draft.ts';
import { newestFirst, totalText } from '../../features/quotations/state.tsx';
import { formatList } from '../../ui/formats.ts';
import { byDescription, itemPrice, lineOf, type Item } from './item-lines.ts';
import { rateText } from './numbers.tsx';
import { Picker } from './picker.tsx';
import { offerColumns } from './starting.ts';
import { asCurrency, isBlank, typedLines, type TypedLine } from './typed-lines.ts';

interface SourceProps {
  lines: TypedLine[];
  onAdd: (lines: TypedLine[]) => void;
}

interface PickingProps extends SourceProps {
  onClose: () => void;
}

function itemWords(item: Item): string[] {
  const detail = formatList([itemPrice(item), item.unit ?? ''].filter(Boolean), 'unit');
  return [item.description, detail, item.arabic_description ?? ''];
}

function ItemPicker({ onAdd, onClose }: PickingProps): ReactNode {
  const form = useFormContext<Fields>();
  function pick(item: Item): void {
    const { language, currency } = form.getValues();
    onAdd([lineOf(item, language === 'ar' ? 'ar' : 'en', asCurrency(currency))]);
    onClose();
  }
  return (
    <Picker
      title={i18n.t('Saved Items')}
      items={useRows('quotation_items')?.toSorted(byDescription)}
      empty={i18n.t('No saved items yet. Keep a line of a quotation as one, to use it again.')}
      wordsOf={itemWords}
      onPick={pick}
      onClose={onClose}
    />
  );
}

function quotationWords(quotation: Quotation): string[] {
  const descriptions = linesOf(quotation).map(({ description }) => description);
  const detail = [
    quotationNumber(quotation),
    customerOf(quotation)?.name ?? '',
    totalText(quotation),
  ];
  return [
    quotation.title ?? descriptions[0] ?? '',
    formatList(detail.filter(Boolean), 'unit'),
    ...descriptions,
  ];
}

function EarlierPicker({ lines, onAdd, onClose }: PickingProps): ReactNode {
  const form = useFormContext<Fields>();
  const { id } = useDraft();
  const earlier = useRows('quotations')?.filter((row) => row.id !== id && linesOf(row).length > 0);
  /** An empty form takes the whole offer, and keeps its own customer and validity. */
  function pick(quotation: Quotation): void {
    if (lines.every(isBlank))
      for (const column of offerColumns)
        if (column !== 'lines')
          form.setValue<string>(
            column,
            (column.endsWith('_rate') ? rateText : asText)(quotation[column]),
          );
    onAdd(typedLines(quotation.lines, quotation.currency, asCurrency(form.getValues('currency'))));
    onClose();
  }
  return (
    <Picker
      title={i18n.t('Earlier quotations')}
      items={earlier?.toSorted(newestFirst)}
      empty={i18n.t('There are no other quotations yet.')}
      wordsOf={quotationWords}
      onPick={pick}
      onClose={onClose}
    />
  );
}

const wordsIn = ({ description, quantity, unit, price }: TypedLine): string =>
  JSON.stringify([description, quantity, unit, price]);

/** A form that was reopened from a clash holds this device's lines, and its base has the others. */
function TheirLines({ lines, onAdd }: SourceProps): ReactNode {
  const { base, values, replaces } = useDraft();
  const form = useFormContext<Fields>();
  if (replaces === undefined || !('lines' in values)) return null;
  const mine = new Set(lines.map(wordsIn));
  const missing = typedLines(
    base['lines'],
    asCurrency(base['currency']),
    asCurrency(form.getValues('currency')),
  ).filter((line) => !mine.has(wordsIn(line)));
  return (
    missing.length > 0 && (
      <Button variant="default" onClick={() => onAdd(missing)}>
        {i18n.t('Add their lines too')}
      </Button>
    )
  );
}

export function LineSources(props: SourceProps): ReactNode {
  const [picking, setPicking] = useState<'item' | 'earlier'>();
  const onClose = (): void => setPicking(undefined);
  return (
    <>
      <Button variant="default" onClick={() => setPicking('item')}>
        {i18n.t('Add a saved item')}
      </Button>
      <Button variant="default" onClick={() => setPicking('earlier')}>
        {props.lines.every(isBlank)
          ? i18n.t('Start from an earlier quotation')
          : i18n.t('Add an earlier quotation’s lines')}
      </Button>
      <TheirLines {...props} />
      {picking === 'item' && <ItemPicker {...props} onClose={onClose} />}
      {picking === 'earlier' && <EarlierPicker {...props} onClose={onClose} />}
    </>
  );
}
