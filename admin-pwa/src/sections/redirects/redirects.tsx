import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { routeAt, type Site } from '@joinery/shared/site/pages/site';
import { useMemo, type ReactNode } from 'react';
import { useOutline } from '../../data/store/use-outline.ts';
import { useRows } from '../../data/store/use-store.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { column, title } from '../../editor/columns.tsx';
import type { Collection } from '../../editor/description.ts';
import { asText, type Settlement } from '../../editor/fields/field.ts';

function hasPageAt({ routes }: Site, path: string): boolean {
  return routes.some((route) => route.path === path);
}

function leadsBack(from: string, to: string, others: Fields[]): boolean {
  const reached = new Set([to]);
  for (const path of reached) {
    for (const other of others)
      if (other['from_path'] === path) reached.add(asText(other['to_path']));
  }
  return reached.has(from);
}

function settle(site: Site, values: Fields, others: Fields[]): Settlement {
  const [from, to] = [asText(values['from_path']), asText(values['to_path'])];
  if (leadsBack(from, to, others))
    return {
      name: 'to_path',
      error: i18n.t('This would lead round in a circle, back to the old address.'),
    };
  if (others.some((other) => other['from_path'] === from))
    return { name: 'from_path', error: i18n.t('This address already has a redirect.') };
  if (hasPageAt(site, from))
    return { name: 'from_path', error: i18n.t('A page is published at this address.') };
  return routeAt(site, to)
    ? { values: {} }
    : { name: 'to_path', error: i18n.t('No page is published at this address.') };
}

function note(site: Site, row: Fields): string {
  const from = asText(row['from_path']);
  if (hasPageAt(site, from)) return i18n.t('Not in use: a page has this address');
  return routeAt(site, from) ? '' : i18n.t('Not in use: no page is published there');
}

// Made once: new input components would remount, and lose the focus, whenever a change arrived.
const redirects = describeCollection('redirects', {
  wording: {
    add: i18n.t('Add New Redirect'),
    edit: i18n.t('Edit Redirect'),
    empty: i18n.t('No redirects found'),
    deleteWarning: i18n.t('Links to it will stop working.'),
    saveFailed: i18n.t('Error saving redirect'),
    deleteFailed: i18n.t('Error deleting redirect'),
  },
});

function describe(site: Site): Collection {
  return {
    ...redirects,
    isUnused: (row) => note(site, row) !== '',
    columns: [
      title('from_path', i18n.t('Old Address')),
      column('to_path', i18n.t('Leads To')),
      column('note', i18n.t('Note'), (row) => note(site, row)),
    ],
    fields: redirects.fields.map((field) =>
      field.columns.includes('to_path')
        ? { ...field, settle: (values, others) => settle(site, values, others) }
        : field,
    ),
  };
}

export function Redirects(): ReactNode {
  const site = useOutline()?.site;
  const rows = useRows('redirects')?.toSorted((first, second) =>
    first.from_path.localeCompare(second.from_path),
  );
  const collection = useMemo(() => site && describe(site), [site]);
  return collection && <CollectionScreen collection={collection} rows={rows} />;
}
