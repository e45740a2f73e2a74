import { expect, test } from 'vitest';
import { numberId } from './identify.ts';
import { linker } from './link.ts';

const to = 'product_categories';
const [doors, tables, binned] = ['Doors', 'Tables', 'Binned'].map((category_name, index) => ({
  id: numberId(to, String(index + 1)),
  category_name,
}));
const planned = new Map([
  [to, { rows: [doors, tables], withheld: [binned], idsInFile: new Map() }],
]);

/** Links a tile that has two more links, both nullable, to the table of its parent. */
function linked(cells) {
  const links = [
    { column: 'category_id', onDelete: 'unlink' },
    { column: 'related_id', onDelete: 'unlink' },
    { column: 'owner_id', onDelete: 'delete', isRequired: true },
  ].map((link) => ({ ...link, from: 'home_products', to }));
  const values = { category_name: 'Doors', slug: 'a', ...cells };
  const refusal = linker(links, planned)(values);
  const { category_name: _name, slug: _slug, ...ids } = values;
  return refusal ?? ids;
}

test.each([
  [
    'each link is followed by itself',
    { category_id: '2', related_id: '1', owner_id: '2' },
    { category_id: tables.id, related_id: doors.id, owner_id: tables.id },
  ],
  ['empty links stay empty, and only the parent is guessed', {}, { category_id: doors.id }],
  ['a link to a missing row is cleared', { related_id: '9' }, { category_id: doors.id }],
  ['a link to an unpublished row is cleared', { related_id: '3' }, { category_id: doors.id }],
  ['a row needs what it is deleted with', { owner_id: '9' }, expect.stringMatching(/not exist/)],
  [
    'a row needs its parent published',
    { category_id: '3' },
    expect.stringMatching(/not published/),
  ],
])('%s', (_name, cells, outcome) => {
  expect(linked(cells)).toStrictEqual(outcome);
});
