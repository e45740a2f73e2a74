import { tableNames, type TableName } from '@joinery/shared/content/content-types';
import { parentLink, partOf, type Link } from '@joinery/shared/content/links';
import { recordName } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { ComboboxItem } from '@mantine/core';
import { useRowsOf } from '../../data/store/use-store.ts';

/** A product or a service. `link` leads from its gallery's table to it. */
export interface Gallery {
  id: string;
  name: string;
  link: Link;
}

const headings: Partial<Record<TableName, string>> = {
  product_categories: i18n.t('Products'),
  maintenance_categories: i18n.t('Services'),
};

const links = tableNames
  .filter((table) => partOf(table) === 'gallery')
  .flatMap((table) => parentLink(table) ?? [])
  .toReversed();
const owners = links.map(({ to }) => to);

/** In order of name. Undefined until they have been read. */
export function useGalleries(): Gallery[] | undefined {
  return useRowsOf(owners)
    ?.flatMap(({ table, row }) =>
      links
        .filter(({ to }) => to === table)
        .map((link) => ({ id: row.id, name: recordName(table, row), link })),
    )
    .toSorted((first, second) => first.name.localeCompare(second.name));
}

/** For a select. */
export function galleryOptions(galleries: Gallery[]): { group: string; items: ComboboxItem[] }[] {
  return links.flatMap((link) => {
    const items = galleries
      .filter((gallery) => gallery.link === link)
      .map(({ id, name }) => ({ value: id, label: name }));
    return items.length > 0 ? { group: headings[link.to] ?? '', items } : [];
  });
}
