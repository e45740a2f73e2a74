// Turns a saved item into a line, and a line into a saved item.
import type { Row } from '@joinery/shared/content/rows';
import { i18n, type Language } from '@joinery/shared/i18n/i18n';
import { amountText, type Currency } from '@joinery/shared/text/money';
import { v7 as newId } from 'uuid';
import type { Store } from '../../data/store/database.ts';
import { createOperation } from '../../data/store/drafts.ts';
import { changedFields } from '../../data/store/operations.ts';
import { queueChanges } from '../../data/store/outbox.ts';
import { readRows } from '../../data/store/rows.ts';
import { blankLine, priceText, type StoredLine, type TypedLine } from './typed-lines.ts';

export type Item = Row<'quotation_items'>;
const table = 'quotation_items';

export function byDescription(first: Item, second: Item): number {
  return first.description.localeCompare(second.description, i18n.locale);
}

export function itemPrice({ price, currency }: Pick<Item, 'price' | 'currency'>): string {
  return price === null ? '' : amountText(price, currency);
}

export function lineOf(item: Item, language: Language, currency: Currency): TypedLine {
  const arabic = language === 'ar' ? item : undefined;
  return {
    ...blankLine(currency),
    description: arabic?.arabic_description ?? item.description,
    unit: arabic?.arabic_unit ?? item.unit ?? '',
    price: item.price === null ? '' : priceText(item.price, item.currency, currency),
  };
}

/** An item with the same words and currency takes the line's price, so no twin is made. */
export function keepAsItem(store: Store, line: StoredLine): Promise<void> {
  const { description, price, currency } = line;
  return store.transaction('rw', store.rows, store.facts, store.outbox, async () => {
    const base = (await readRows(store, table)).find(
      (item) =>
        item.currency === currency &&
        [item.description, item.arabic_description].includes(description),
    );
    const unit = {
      [base && base.description !== description ? 'arabic_unit' : 'unit']: line.unit || null,
    };
    const operation = base
      ? ({
          kind: 'update',
          table,
          id: base.id,
          base,
          values: changedFields(base, { price, ...unit }),
        } as const)
      : createOperation(table, newId(), { description, price, currency, ...unit });
    if (Object.keys(operation.values).length > 0)
      await queueChanges(store, [{ title: description.slice(0, 80), operations: [operation] }]);
  });
}
