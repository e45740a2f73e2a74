// A product's group is typed, so the groups are whatever the products name.
import { searchable } from '../../text/searchable.ts';
import { firstText } from '../../text/stored-text.ts';

export interface Group<Item> {
  name: string;
  items: Item[];
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** "Bed rooms" and "bedrooms" are one group. No group is the empty text. */
export function groupKey(name: unknown): string {
  return searchable(firstText(name) ?? '').replace(/\s/g, '');
}

/** In order of name, each spelt as its first item has it. Items with no group are left out. */
export function groupsOf<Item>(items: Item[], nameOf: (item: Item) => unknown): Group<Item>[] {
  return [...Map.groupBy(items, (item) => groupKey(nameOf(item)))]
    .filter(([key]) => key !== '')
    .map(([, members]) => ({ name: firstText(...members.map(nameOf)) ?? '', items: members }))
    .toSorted((first, second) => collator.compare(first.name, second.name));
}
