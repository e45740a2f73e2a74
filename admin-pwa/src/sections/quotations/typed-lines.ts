// A quotation's lines as its form holds them, which is as they were typed.
import { asObjects } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import { quotationLimits as limits, type Line } from '@joinery/shared/sales/quotations/quotation';
import { quantityText, readQuantity } from '@joinery/shared/text/decimals';
import { readMoney, typedMoney, type Currency } from '@joinery/shared/text/money';
import { tidyProse } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import { asText } from '../../editor/fields/field.ts';

export type Part = 'description' | 'quantity' | 'unit' | 'price';

export interface TypedLine extends Record<Part, string> {
  /** Follows the line as it moves. */
  key: number;
  /** The quotation's. */
  currency: Currency;
}

/**
 * A stored line names the currency of its price. One device may change a draft's currency while
 * another changes its lines, and the merged prices must not pass for the other currency's.
 */
export type StoredLine = Line & { currency: Currency };

export function asCurrency(value: unknown): Currency {
  return value === 'SAR' ? 'SAR' : 'BHD';
}

export function blankLine(currency: Currency, key = Math.random()): TypedLine {
  return { key, currency, description: '', quantity: '1', unit: '', price: '' };
}

export function isBlank({ description, quantity, unit, price }: TypedLine): boolean {
  return (description + unit + price).trim() === '' && ['', '1'].includes(quantity.trim());
}

/** A price in another currency keeps its sign, so that it is questioned until it is typed again. */
export function priceText(minor: number, own: Currency, wanted: Currency): string {
  const amount = typedMoney(minor, own);
  return own === wanted || minor === 0 ? amount : `${own} ${amount}`;
}

/** What a typed price becomes when the currency around it changes. Nothing is converted. */
export function repriced(typed: string, from: Currency, to: Currency): string {
  if (from === to) return typed;
  const { value } = readMoney(typed, from);
  if (value !== undefined) return priceText(value, from, to);
  const namesCurrency = /\p{L}/u.test(typed);
  if (!namesCurrency) return typed.trim() === '' ? typed : `${from} ${typed}`;
  const inNew = readMoney(typed, to).value;
  return inNew === undefined ? typed : typedMoney(inNew, to);
}

/** Takes stored lines, whose currency is `own` unless they name one, or lines already typed. */
export function typedLines(lines: unknown, own: Currency, currency = own): TypedLine[] {
  return asObjects(lines).map(({ key, description, quantity, unit, price, ...line }, index) => ({
    key: typeof key === 'number' ? key : index,
    currency,
    description: asText(description),
    quantity: typeof quantity === 'number' ? quantityText(quantity) : asText(quantity),
    unit: asText(unit),
    price:
      typeof price === 'number'
        ? priceText(price, asCurrency(line['currency'] ?? own), currency)
        : repriced(asText(price), asCurrency(line['currency']), currency),
  }));
}

function lengthFault(label: string, text: string, limit: number): string | undefined {
  return text.length > limit
    ? i18n.t('{label} can be at most {limit, number} characters', { label, limit })
    : undefined;
}

interface LineReading {
  /** Its numbers, if both can be read. */
  priced: Pick<Line, 'quantity' | 'price'> | undefined;
  /** The whole line, if it has no fault. */
  stored: StoredLine | undefined;
  faults: Partial<Record<Part, string | undefined>>;
}

export function readLine(line: TypedLine): LineReading {
  const { currency } = line;
  const [description, unit] = [tidyProse(line.description), tidyProse(line.unit)];
  const quantity = readQuantity(line.quantity);
  const price = readMoney(line.price, currency);
  const label = i18n.t('Description');
  const faults = {
    description: description
      ? lengthFault(label, description, limits.description)
      : i18n.t('{label} is required', { label }),
    quantity: quantity.fault,
    unit: lengthFault(i18n.t('Unit'), unit, limits.unit),
    price: price.fault,
  };
  const priced =
    quantity.value === undefined || price.value === undefined
      ? undefined
      : { quantity: quantity.value, price: price.value };
  const isSound = !Object.values(faults).some(Boolean);
  return {
    priced,
    faults,
    stored: priced && isSound ? { description, unit, currency, ...priced } : undefined,
  };
}

/** Short of the column's limit, since the database counts the spaces that it adds. */
const mostCharacters = 490_000;

/** Each line shows its own faults. A blank line is left out. */
export const linesSchema = z.custom<TypedLine[]>().transform((typed, context) => {
  const lines = typed.filter((line) => !isBlank(line)).map((line) => readLine(line).stored);
  if (lines.includes(undefined)) context.addIssue(i18n.t('A line needs correcting.'));
  else if (lines.length > limits.lines) context.addIssue(tooManyLines);
  else if (JSON.stringify(lines).length > mostCharacters)
    context.addIssue(i18n.t('The descriptions are too long together. Shorten some of them.'));
  return lines;
});

export const tooManyLines = i18n.t('A quotation can have at most {limit, number} lines.', {
  limit: limits.lines,
});
