import { byIdentity } from '@joinery/shared/content/by-identity';
import type { Row } from '@joinery/shared/content/rows';
import { mayWrite } from '@joinery/shared/content/roles';
import { redirects as definition } from '@joinery/shared/content/types/redirects';
import { i18n } from '@joinery/shared/i18n/i18n';
import { readableAddress } from '@joinery/shared/routes/address';
import { readOldAddress } from '@joinery/shared/routes/typed-address';
import type { Site } from '@joinery/shared/site/pages/site';
import { Box, Button } from '@mantine/core';
import { createContext, use, useMemo, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { backendSettings } from '../../data/settings.ts';
import { useOutline } from '../../data/store/use-outline.ts';
import { useRows } from '../../data/store/use-store.ts';
import { useRole } from '../../data/use-role.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { column, title, type Column } from '../../editor/columns.tsx';
import type { Collection } from '../../editor/description.ts';
import { openedFromList } from '../../editor/form-address.ts';
import { asText, wordsFor, type Field } from '../../editor/fields/field.ts';
import { AddressInput } from '../../editor/fields/text.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { navigate, useLocation, useSearchParams } from '../../ui/router.tsx';
import { HostLimit, rulesWith } from './host-limit.tsx';
import { noteOn, settleRedirect } from './settle-redirect.ts';

const ManyDialog = lazyPart(async () => (await import('./many-dialog.tsx')).ManyDialog);

const SiteContext = createContext<Site | undefined>(undefined);

/** Counts the redirect that is being typed, wherever it will lead. */
function FormLimit(): ReactNode {
  const site = use(SiteContext);
  const from = readOldAddress(asText(useWatch({ name: 'from_path' }))).address;
  const rules = useMemo(
    () => site && rulesWith(site, from === undefined ? [] : [{ from, to: '/' }]),
    [site, from],
  );
  return rules && <HostLimit rules={rules} />;
}

function addressField(name: 'from_path' | 'to_path'): Field {
  return {
    columns: [name],
    initial: (stored) => readableAddress(asText(stored)),
    Input: () => (
      <>
        <AddressInput name={name} {...wordsFor(definition.fields[name])} />
        {name === 'to_path' && <FormLimit />}
      </>
    ),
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

const listed = byIdentity((rows: Row<'redirects'>[]) =>
  rows
    .map((row) => ({
      ...row,
      oldAddress: readableAddress(row.from_path),
      newAddress: readableAddress(row.to_path),
    }))
    .toSorted((first, second) => first.oldAddress.localeCompare(second.oldAddress)),
);

export function Redirects(): ReactNode {
  const outline = useOutline();
  const site = outline?.site;
  const [query, setQuery] = useSearchParams();
  const { state } = useLocation();
  const isAddingMany = mayWrite(useRole(), 'redirects') && query.has('many');
  const stored = useRows('redirects');
  const rows = stored && listed(stored);
  const collection = useMemo(() => site && describe(site), [site]);
  if (!outline || !collection) return null;

  // A second tap must not add a step for Back to undo.
  const open = (): void => setQuery({ many: '' }, { state: openedFromList, replace: isAddingMany });
  const close = (): void =>
    state === openedFromList ? history.back() : navigate({ search: '' }, { replace: true });
  const addMany = (
    <Button variant="default" me="auto" onClick={open}>
      {i18n.t('Add many addresses')}
    </Button>
  );
  return (
    <SiteContext value={site}>
      <CollectionScreen collection={collection} rows={rows} actions={addMany} />
      {isAddingMany && <ManyDialog outline={outline} onClose={close} />}
    </SiteContext>
  );
}
