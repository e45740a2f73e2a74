import { expect, test } from 'vitest';
import { placesInRows } from './gallery-rows.ts';

const [portrait, landscape] = [2 / 3, 3 / 2];

test.each([
  [[], []],
  [[portrait], [1]],
  [
    [portrait, portrait, landscape, portrait],
    [4, 4, 4, 4],
  ],
  [Array(4).fill(landscape), [2, 2, 2, 2]],
  [Array(7).fill(landscape), [2, 2, 3, 3, 3, 2, 2]],
])('no picture is left over in a row of its own: %j', (ratios, counts) => {
  expect(placesInRows(ratios, Number, 3.2).map(({ count }) => count)).toEqual(counts);
});

test('widths follow shapes, so a row has one height', () => {
  expect(placesInRows([1, 3], Number, 3.2).map(({ share }) => share)).toEqual([0.25, 0.75]);
});
