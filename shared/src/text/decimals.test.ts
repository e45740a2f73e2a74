import { expect, test } from 'vitest';
import { readPercent, readQuantity } from './decimals.ts';

const expected = (outcome) =>
  typeof outcome === 'number' ? { value: outcome } : { fault: expect.stringContaining(outcome) };

test.each([
  ['١٢', 12_000],
  ['١٢٫٥', 12_500],
  ['12,5', 12_500],
  ['1,250.5', 1_250_500],
  ['0.001', 1],
  ['1,250', 'Do you mean 1250 or 1.250?'],
  ['1.0005', 'at most three decimals'],
  ['0', 'more than 0'],
  ['1000000.001', 'The most that can be entered is 1000000.'],
  ...['', '-1', '1/2', '2 x 3', '3 m', '12²', 'BD 3'].map((typed) => [typed, 'Type one quantity']),
])('the quantity %s gives %s', (typed, outcome) => {
  expect(readQuantity(typed)).toEqual(expected(outcome));
});

test.each([
  ['0', 0],
  ['10%', 1000],
  ['٪٧٫٥', 750],
  ['7,25 %', 725],
  ['100', 10_000],
  ['100.01', 'The most that can be entered is 100%.'],
  ['7.125', 'at most two decimals'],
  ...['', '%', '-5', 'BD 5'].map((typed) => [typed, 'Type one percentage']),
])('the percentage %s gives %s', (typed, outcome) => {
  expect(readPercent(typed)).toEqual(expected(outcome));
});
