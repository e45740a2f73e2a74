// Quotations store whole steps, such as fils and hundredths of a percent, which nobody reads.
import type { TableName } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { asObject, asObjects } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import { percentText, quantityText } from '@joinery/shared/text/decimals';
import { amountText, currencies } from '@joinery/shared/text/money';
import { asText } from '../fields/field.ts';

const tables = new Set<TableName>(['quotations', 'quotation_items', 'quotation_defaults']);
const details = ['name', 'address', 'phone', 'email', 'cr_number', 'vat_number'];

/** A price that comes without its currency could be in either. */
function priceWords(price: number, named?: unknown): string {
  const currency = currencies.find((one) => one === named);
  return currency
    ? amountText(price, currency)
    : i18n.t('{price, number} fils or halalas', { price });
}

function lineWords({ description, quantity, unit, price, currency }: Fields): string {
  const amount = `${quantityText(Number(quantity))} ${asText(unit)}`.trim();
  return `${asText(description)}: ${amount} × ${priceWords(Number(price), currency)}`;
}

/** A row's value for a comparison. A saved item's price takes its currency with it. */
export function valueIn(table: TableName, field: string, row: Fields): unknown {
  const value = row[field];
  const isPrice = table === 'quotation_items' && field === 'price' && typeof value === 'number';
  return isPrice ? priceWords(value, row['currency']) : value;
}

/** Undefined for a value that reads well as it is. */
export function quotationValue(
  table: TableName,
  field: string,
  value: unknown,
): string | undefined {
  if (!tables.has(table) || value === null || value === undefined) return undefined;
  if (field.endsWith('_rate')) return `${percentText(Number(value))}%`;
  switch (field) {
    case 'lines':
      return asObjects(value).map(lineWords).join('\n');
    case 'price':
      return typeof value === 'number' ? priceWords(value) : undefined;
    case 'answer':
      return value === 'accepted' ? i18n.t('Accepted') : i18n.t('Declined');
    case 'language':
      return value === 'ar' ? i18n.t('Arabic') : i18n.t('English');
    case 'company':
    case 'customer':
      return details.flatMap((name) => asText(asObject(value)[name]) || []).join('\n');
    default:
      return undefined;
  }
}
