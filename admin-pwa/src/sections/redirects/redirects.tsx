import { redirects as definition } from '@joinery/shared/content/types/redirects';
import { i18n } from '@joinery/shared/i18n/i18n';
import { readableAddress } from '@joinery/shared/routes/address';
import type { Site } from '@joinery/shared/site/pages/site';
import { Box } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { backendSettings } from '../../data/settings.ts';
import { useOutline } from '../../data/store/use-outline.ts';
import { useRows } from '../../data/store/use-store.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { column, title, type Column } from '../../editor/columns.tsx';
import type { Collection } from '../../editor/description.ts';
import { asText, wordsFor, type Field } from '../../editor/fields/field.ts';
import { AddressInput } from '../../editor/fields/text.tsx';
import { noteOn, settleRedirect } from './settle-redirect.ts';

function addressField(name: 'from_path' | 'to_path'): Field {
  return {
    columns: [name],
    initial: (stored) => readableAddress(asText(stored)),
    Input: () => <AddressInput name={name} {...wordsFor(definition.fields[name])} />,
  };
}

/** An address starts at the left even when it is in Arabic, as it does in a browser's bar. */
function leftToRight(plain: Column): Column {
  return { ...plain, render: (row) => <bdi dir="ltr">{asText(row[plain.name])}</bdi> };
}

/** It keeps its width beside a long address, which would otherwise squeeze it until it was cut. */
function wholeNote(note: string): ReactNode {
  return note && <Box miw={150}>{note}</Box>;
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
  fields: [addressField('from_path'), addressField('to_path')],
  adjust: ({ all }) => ({ title: readableAddress(asText(all['from_path'])) }),
});

function describe(site: Site): Collection {
  const { siteUrl } = backendSettings();
  return {
    ...redirects,
    isUnused: (row) => noteOn(site, row) !== '',
    columns: [
      leftToRight(title('oldAddress', i18n.t('Old Address'))),
      leftToRight(column('newAddress', i18n.t('Leads To'))),
      { ...column('note', i18n.t('Note')), render: (row) => wholeNote(noteOn(site, row)) },
    ],
    fields: redirects.fields.map((field) =>
      field.columns.includes('to_path')
        ? { ...field, settle: (values, others) => settleRedirect(site, siteUrl, values, others) }
        : field,
    ),
  };
}

export function Redirects(): ReactNode {
  const site = useOutline()?.site;
  const rows = useRows('redirects')
    ?.map((row) => ({
      ...row,
      oldAddress: readableAddress(row.from_path),
      newAddress: readableAddress(row.to_path),
    }))
    .toSorted((first, second) => first.oldAddress.localeCompare(second.oldAddress));
  const collection = useMemo(() => site && describe(site), [site]);
  return collection && <CollectionScreen collection={collection} rows={rows} />;
}
