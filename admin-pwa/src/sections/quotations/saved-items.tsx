import { optionalText } from '@joinery/shared/content/form-fields';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { readMoney, typedMoney, type Currency } from '@joinery/shared/text/money';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { useRows } from '../../data/store/use-store.ts';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { describeCollection } from '../../editor/collection.tsx';
import { column, defaultColumns } from '../../editor/columns.tsx';
import type { Collection } from '../../editor/description.ts';
import { asText, type Field } from '../../editor/fields/field.ts';
import { CurrencySelect } from './choices.tsx';
import { byDescription, itemPrice } from './item-lines.ts';
import { NumberInput } from './numbers.tsx';
import classes from './quotations.module.css';
import { asCurrency, repriced } from './typed-lines.ts';

const table = 'quotation_items';

function PriceInput(): ReactNode {
  const form = useFormContext<Fields>();
  const currency = asCurrency(useWatch({ name: 'currency' }));
  function choose(chosen: Currency): void {
    form.setValue('price', repriced(asText(form.getValues('price')), currency, chosen));
    form.setValue('currency', chosen);
  }
  return (
    <div className={classes.sideBySide}>
      <NumberInput
        name="price"
        label={i18n.t('Price')}
        read={(typed) => readMoney(typed, currency)}
      />
      <CurrencySelect onChoose={choose} />
    </div>
  );
}

const price: Field = {
  columns: ['price', 'currency'],
  Input: PriceInput,
  initial(stored, row, name) {
    const currency = asCurrency(row['currency']);
    if (name === 'currency') return currency;
    return typeof stored === 'number' ? typedMoney(stored, currency) : asText(stored);
  },
  settle(values) {
    if (values['price'] === null) return { values: {} };
    const { value, fault } = readMoney(asText(values['price']), asCurrency(values['currency']));
    return fault === undefined ? { values: { price: value } } : { name: 'price', error: fault };
  },
};

const described = describeCollection(table, {
  wording: {
    add: i18n.t('Add a saved item'),
    empty: i18n.t('No saved items yet. Keep a line of a quotation as one, to use it again.'),
  },
  columns: [...defaultColumns(table, 'unit'), column('price_words', i18n.t('Price'))],
  schema: { price: optionalText(i18n.t('Price'), 50), currency: z.string() },
});
const collection: Collection = { ...described, fields: [...described.fields, price] };

export function SavedItems(): ReactNode {
  const rows = useRows(table)
    ?.toSorted(byDescription)
    .map((item) => ({ ...item, price_words: itemPrice(item) }));
  return <CollectionScreen collection={collection} rows={rows} />;
}
