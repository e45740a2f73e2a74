import { expect, test } from 'vitest';
import { moneyText, mostFils, readMoney, typedMoney } from './money.ts';

test.each([
  ['45', 45_000],
  ['1,250.500', 1_250_500],
  ['1.250,5', 1_250_500],
  ['1 250', 1_250_000],
  ['١٬٢٥٠', 1_250_000],
  ['1,000,000', mostFils],
  ['1.250', 1250],
  ['1.005', 1005],
  ['.5', 500],
  ['0,500', 500],
  ['12,5', 12_500],
  ['١٢٫٥', 12_500],
  ['١٢،٥', 12_500],
  ['BD 45', 45_000],
  ['45.5 BD', 45_500],
  ['b.d.45/-', 45_000],
  ['BHD\u00a045.5', 45_500],
  ['\u200f45 د.ب', 45_000],
  ['٤٥ دينار', 45_000],
  ['500 fils', 500],
])('%s is %i fils', (typed, fils) => {
  expect(readMoney(typed)).toEqual({ value: fils });
});

test.each([
  ['1,250', 'Do you mean 1250 or 1.250?'],
  ['BD ١٢،٥٠٠', 'Do you mean 12500 or 12.500?'],
  ['12.5005', 'at most three decimals'],
  ['1000000.001', 'The most that can be entered'],
  ['9'.repeat(400), 'The most that can be entered'],
  ...['', 'BD', '.', '-5', '40-50', '40 50', '$45', '1e3', '1.250.500', '1,25,0'].map((typed) => [
    typed,
    'Type one amount',
  ]),
])('%s is questioned', (typed, fault) => {
  expect(readMoney(typed)).toEqual({ fault: expect.stringContaining(fault) });
});

test('an amount is written for a reader, and for an input that reads it back', () => {
  expect([1_250_500, 45_000].map((fils) => moneyText(fils))).toEqual([
    'BHD\u00a01,250.500',
    'BHD\u00a045',
  ]);
  for (const fils of [1, 50, 1005, 1_250_000, mostFils - 1])
    expect(readMoney(typedMoney(fils))).toEqual({ value: fils });
});

test.each([
  ['SAR 38.50', 3850],
  ['38,5 SR', 3850],
  ['٣٨٫٥ ر.س', 3850],
  ['45 ﷼', 4500],
  ['50 halalas', 50],
  ['1,250.00', 125_000],
  ['SR.500', 50_000],
])('%s is %i halalas', (typed, value) => {
  expect(readMoney(typed, 'SAR')).toEqual({ value });
});

test.each([
  ['142.375', 'SAR', 'at most two decimals'],
  ['38,500', 'SAR', 'Do you mean 38500 or 38.50?'],
  ['142,375', 'SAR', 'Do you mean 142375 or 142.375?'],
  ['SR.50', 'SAR', 'Do you mean 50 or 0.50?'],
  ['BD.500', 'BHD', 'Do you mean 500 or 0.500?'],
  ['1,250 500', 'SAR', 'Type one amount in riyals'],
  ['1.250', 'SAR', 'at most two decimals'],
  ['BD 45', 'SAR', 'This amount is in dinars'],
  ['500 fils', 'SAR', 'This amount is in dinars'],
  ['SAR 45', 'BHD', 'This amount is in riyals'],
  ['٤٥ ريال', 'BHD', 'This amount is in riyals'],
  ['QR 45', 'SAR', 'Type one amount in riyals'],
  ['45 dollars', 'BHD', 'Type one amount in dinars'],
])('%s is questioned in %s', (typed, currency, fault) => {
  expect(readMoney(typed, currency)).toEqual({ fault: expect.stringContaining(fault) });
});
