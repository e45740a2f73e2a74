import { expect, test } from 'vitest';
import { masterSize } from './master-size.ts';

test.each([
  [4000, 3000, 1440, 1080],
  [3000, 4000, 1080, 1440],
  [9000, 1000, 1920, 213],
  [640, 480, 640, 480],
  [9000, 1, 1920, 1],
])('%i x %i is stored at %i x %i', (width, height, storedWidth, storedHeight) => {
  expect(masterSize({ width, height })).toEqual({ width: storedWidth, height: storedHeight });
});
