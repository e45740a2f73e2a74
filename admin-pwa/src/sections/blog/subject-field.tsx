import { byCategoryName } from '@joinery/shared/content/order';
import { shownText } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import type { Field } from '../../editor/fields/field.ts';
import { tradeOptions } from '../../editor/fields/trade.ts';
import { useTextInput } from '../../editor/fields/use-text-input.ts';

function SubjectInput(): ReactNode {
  const [product, trade] = [useTextInput('product_id'), useTextInput('trade')];
  const rows = useRows('product_categories')?.toSorted(byCategoryName);
  const trades = tradeOptions();
  const products = (rows ?? []).map((row) => {
    const name = shownText(row, 'category_name');
    const label = row.is_draft ? i18n.t('{name} (a draft, so no button yet)', { name }) : name;
    return { value: row.id, label };
  });
  const isGone = rows && product.value !== '' && !rows.some(({ id }) => id === product.value);
  const gone = { value: product.value, label: i18n.t('One that has been deleted: choose another') };

  function choose(value: string): void {
    const isTrade = trades.some((option) => option.value === value);
    product.onChange(isTrade ? '' : value);
    trade.onChange(isTrade ? value : '');
  }

  return (
    <NativeSelect
      label={i18n.t('Product or trade')}
      description={i18n.t('The post ends with its quote button.')}
      data={[
        { value: '', label: i18n.t('None') },
        ...(isGone ? [gone] : []),
        { group: i18n.t('Trades'), items: trades },
        ...(products.length > 0 ? [{ group: i18n.t('Products'), items: products }] : []),
      ]}
      {...product}
      value={product.value || trade.value}
      onChange={({ target }) => choose(target.value)}
    />
  );
}

/** One choice, which is stored in one of two columns and empties the other. */
export const subjectField: Field = { columns: ['product_id', 'trade'], Input: SubjectInput };
