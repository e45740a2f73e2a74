import { expect, test } from 'vitest';
import { matchCategory } from './match-category.ts';

const names = [
  'Wardrobes',
  'Outdoor Furniture',
  'Western Doors',
  'Modern Design Doors',
  'TV Cabinets',
];
const categories = names.map((name) => ({ id: name, category_name: name, category_slug: null }));
const match = (name, id = null) =>
  matchCategory({ category_id: id, category_name: name, slug: null }, categories)?.id;

test.each([
  ['Western Doors', 'Western Doors'],
  ['wardrobes ', 'Wardrobes'],
  ['Western Wooden Doors', 'Modern Design Doors'],
  ['Outdoor Wooden Furniture', 'Outdoor Furniture'],
  ['Custom Wardrobe', 'Wardrobes'],
  ['Kitchen Cabinets', undefined],
  ['Doors', undefined],
  ['Wooden Furniture', undefined],
])('a tile named "%s" stands for %s', (name, expected) => {
  expect(match(name)).toBe(expected);
});

test('a link beats the name', () => {
  expect(match('Wardrobes', 'TV Cabinets')).toBe('TV Cabinets');
});
