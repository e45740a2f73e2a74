import { totalsOf } from '@joinery/shared/sales/quotations/totals';
import {
  mostQuantity,
  percentText,
  quantityText,
  readPercent,
  readQuantity,
  wholePercent,
} from '@joinery/shared/text/decimals';
import {
  amountText,
  currencies,
  mostFils,
  readMoney,
  typedMoney,
} from '@joinery/shared/text/money';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const seeded = { seed: 1975, numRuns: 200 };
const upTo = (max) => fc.oneof(fc.integer({ min: 1, max: 9999 }), fc.integer({ min: 1, max }));
const rate = fc.integer({ min: 0, max: wholePercent });
const line = fc.record({ quantity: upTo(mostQuantity), price: upTo(mostFils) });
const priced = fc.record({
  lines: fc.array(line, { maxLength: 200, size: 'max' }),
  discount_rate: rate,
  vat_rate: rate,
  deposit_rate: rate,
});

/** Half up means over the exact value by at most a half, or under it by less than a half. */
function isRounded(result, amount, parts, of) {
  const twiceOver = 2n * (result * BigInt(of) - BigInt(amount) * BigInt(parts));
  return twiceOver <= of && twiceOver > -of;
}

test('a quotation in dinars comes out to the fils', () => {
  const lines = [
    { quantity: 3000, price: 142_375 },
    { quantity: 12_500, price: 18_333 },
  ];
  expect(totalsOf({ lines, discount_rate: 500, vat_rate: 1000, deposit_rate: 5000 })).toEqual({
    lines: [427_125n, 229_163n],
    subtotal: 656_288n,
    discount: 32_814n,
    net: 623_474n,
    vat: 62_347n,
    total: 685_821n,
    deposit: 342_911n,
    balance: 342_910n,
  });
});

test('an export in riyals has no VAT', () => {
  const lines = [{ quantity: 500_000, price: 3850 }];
  const { total } = totalsOf({ lines, discount_rate: 0, vat_rate: 0, deposit_rate: 0 });
  expect(amountText(total, 'SAR')).toBe('SAR\u00a019,250.00');
});

test('200 lines next to the limits are exact, and are written exactly', () => {
  const lines = Array.from({ length: 200 }, () => ({
    quantity: mostQuantity - 1,
    price: mostFils - 1,
  }));
  const { total } = totalsOf({ lines, discount_rate: 0, vat_rate: 1, deposit_rate: 0 });
  expect(amountText(total, 'BHD')).toBe('BHD\u00a0200,019,999,599,960.000');
  expect(amountText(total + 1n, 'BHD')).toBe('BHD\u00a0200,019,999,599,960.001');
});

test('every step rounds half up, and the printed figures add up', async () => {
  const property = fc.property(priced, (quotation) => {
    const { lines, subtotal, discount, net, vat, total, deposit, balance } = totalsOf(quotation);
    const steps = [
      ...quotation.lines.map(({ price, quantity }, at) => [lines[at], price, quantity, 1000]),
      [discount, subtotal, quotation.discount_rate, wholePercent],
      [vat, net, quotation.vat_rate, wholePercent],
      [deposit, total, quotation.deposit_rate, wholePercent],
    ];
    expect(steps.filter((step) => !isRounded(...step))).toEqual([]);
    expect([subtotal, net, total, total]).toEqual([
      lines.reduce((sum, amount) => sum + amount, 0n),
      subtotal - discount,
      net + vat,
      deposit + balance,
    ]);
    expect(net >= 0n && balance >= 0n).toBe(true);
  });
  await fc.assert(property, seeded);
});

test('the order of the lines changes nothing, and another line never lowers the total', async () => {
  const property = fc.property(priced, line, (quotation, another) => {
    const totalWith = (lines) => totalsOf({ ...quotation, lines }).total;
    const { lines } = quotation;
    expect(totalWith(lines.toReversed())).toBe(totalWith(lines));
    expect(totalWith([...lines, another])).toBeGreaterThanOrEqual(totalWith(lines));
  });
  await fc.assert(property, seeded);
});

test('whatever is written is read back the same, in either set of digits', async () => {
  const inArabic = (text) =>
    text.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]).replace(/(?<=[٠-٩])\./, '٫');
  const currencyOf = fc.constantFrom(...currencies);
  const property = fc.property(line, rate, currencyOf, ({ price, quantity }, percent, currency) => {
    for (const typed of [String, inArabic]) {
      for (const text of [
        typedMoney(price, currency),
        amountText(price, currency, 'en'),
        amountText(price, currency, 'ar-BH-u-nu-latn'),
      ])
        expect(readMoney(typed(text), currency)).toEqual({ value: price });
      expect(readQuantity(typed(quantityText(quantity)))).toEqual({ value: quantity });
      expect(readPercent(typed(percentText(percent)))).toEqual({ value: percent });
    }
  });
  await fc.assert(property, seeded);
});
