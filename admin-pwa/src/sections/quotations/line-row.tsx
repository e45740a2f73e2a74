import { i18n } from '@joinery/shared/i18n/i18n';
import { totalsOf } from '@joinery/shared/sales/quotations/totals';
import { amountText } from '@joinery/shared/text/money';
import { ActionIcon } from '@mantine/core';
import { IconBookmarkPlus, IconTrash } from '@tabler/icons-react';
import {
  memo,
  useId,
  useState,
  type ChangeEvent,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { useMovable } from '../../editor/sortable.tsx';
import classes from './quotations.module.css';
import { isBlank, readLine, type Part, type TypedLine } from './typed-lines.ts';

export type LineAction = 'move' | 'keep' | 'remove';

interface LineRowProps extends Omit<TypedLine, 'key'> {
  id: number;
  number: number;
  /** Save has been refused, so what is still empty is marked too. */
  isChecked: boolean;
  onType: (key: number, part: Part, text: string) => void;
  onAction: (key: number, action: LineAction) => void;
}

const parts = ['description', 'quantity', 'unit', 'price'] as const;
const noRates = { discount_rate: 0, vat_rate: 0, deposit_rate: 0 };

/** Its inputs are plain elements, and it is memoised, so that 200 open and stay quick. */
export const LineRow = memo(function LineRow(props: LineRowProps): ReactNode {
  const { id: key, number, currency, isChecked, onType, onAction } = props;
  const { row, handle } = useMovable(String(key));
  const id = useId();
  const [typingIn, setTypingIn] = useState<Part>();
  const line = { ...props, key };
  const { priced, faults } = readLine(line);
  const faultIn = (part: Part): string | undefined =>
    !isBlank(line) && (isChecked || (part !== typingIn && line[part] !== ''))
      ? faults[part]
      : undefined;

  function input(part: Part, label: string): ComponentProps<'input'> & ComponentProps<'textarea'> {
    return {
      value: line[part],
      autoComplete: 'off',
      'aria-label': i18n.t('{label}, line {number}', { label, number }),
      'aria-invalid': faultIn(part) !== undefined,
      'aria-describedby': faultIn(part) && `${id}${part}`,
      onBlur: () => setTypingIn(undefined),
      onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
        setTypingIn(part);
        onType(key, part, target.value);
      },
    };
  }
  const labels = {
    description: i18n.t('Description'),
    quantity: i18n.t('Quantity'),
    unit: i18n.t('Unit'),
    price: i18n.t('Price'),
  };

  return (
    <li {...row} className={classes.line}>
      <label data-part="description">
        <span>
          {number}. {labels.description}
        </span>
        <textarea dir="auto" rows={2} {...input('description', labels.description)} />
      </label>
      <label>
        <span>{labels.quantity}</span>
        <input
          dir="ltr"
          inputMode="decimal"
          onFocus={({ target }) => target.select()}
          {...input('quantity', labels.quantity)}
        />
      </label>
      <label>
        <span>{labels.unit}</span>
        <input dir="auto" autoCapitalize="none" {...input('unit', labels.unit)} />
      </label>
      <label>
        <span>
          {labels.price} ({currency})
        </span>
        <input dir="ltr" inputMode="decimal" {...input('price', labels.price)} />
      </label>
      {parts.filter(faultIn).map((part) => (
        <p key={part} id={`${id}${part}`} role="alert">
          {i18n.t('{label}: {fault}', { label: labels[part], fault: faultIn(part) })}
        </p>
      ))}
      <div className={classes.lineEnd}>
        <button
          type="button"
          aria-label={i18n.t('Move line {number}', { number })}
          {...handle}
          onClick={() => onAction(key, 'move')}
        />
        <ActionIcon
          aria-label={i18n.t('Keep line {number} as a saved item', { number })}
          title={i18n.t('Keep as a saved item')}
          onClick={() => onAction(key, 'keep')}
        >
          <IconBookmarkPlus size={20} />
        </ActionIcon>
        <ActionIcon
          aria-label={i18n.t('Remove line {number}', { number })}
          onClick={() => onAction(key, 'remove')}
        >
          <IconTrash size={20} />
        </ActionIcon>
        <bdi>
          {priced && amountText(totalsOf({ lines: [priced], ...noRates }).subtotal, currency)}
        </bdi>
      </div>
    </li>
  );
});
