import { expect, test } from 'vitest';
import { storedJson } from './stored-json.ts';

test('the word NULL is empty, as a whole JSON column and anywhere inside one', () => {
  const hero = { headline: 'NULL', items: [' NULL ', 'NULL oak'] };
  const expected = { headline: null, items: [null, 'NULL oak'] };
  expect([hero, JSON.stringify(hero), 'NULL', '', null, undefined, '{oak'].map(storedJson)).toEqual(
    [expected, expected, null, null, null, undefined, undefined],
  );
});
