// A page has a name, which people read, and an address, which is `page_name`. Only an added page's
// name can be changed.
import { shownColumn } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { paths } from '@joinery/shared/routes/paths';
import { addedPage, pageNamed } from '@joinery/shared/site/pages/copy/fixed-pages';
import { slugFrom } from '@joinery/shared/text/slug';
import { firstText } from '@joinery/shared/text/stored-text';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { asText, type Field, type Settlement } from '../../editor/fields/field.ts';
import { LineInput, linkOptions } from '../../editor/fields/text.tsx';
import { useDraft } from '../../editor/use-draft.ts';

/** Undefined for a page that is being added. */
export function useOpenedName(): string | undefined {
  const { base, preset } = useDraft();
  return firstText(base['page_name'], preset?.['page_name']);
}

/** A fixed page goes by its address. */
export function shownName(row: Fields): string {
  const name = asText(row['page_name']);
  return firstText(addedPage(name, firstText(row[shownColumn(row, 'title')]))?.label) ?? name;
}

export function wantedName(values: Fields): string {
  return slugFrom(firstText(values['page_name'], values['title']) ?? '');
}

function AddressOfNewPage(): ReactNode {
  const name = wantedName(useWatch());
  return (
    <LineInput
      name="page_name"
      label={i18n.t('Web Address')}
      description={
        name ? <bdi dir="ltr">/{name}</bdi> : i18n.t('Left empty, it is made from the name.')
      }
      {...linkOptions}
    />
  );
}

function PageNameInput(): ReactNode {
  const opened = useOpenedName();
  const added = opened === undefined ? undefined : addedPage(opened);
  const isFixed = opened !== undefined && !added;
  return (
    <>
      <LineInput
        name="title"
        label={i18n.t('Page Name')}
        required
        readOnly={isFixed}
        isUntranslated={isFixed}
        description={added && i18n.t('Its address stays /{name}.', { name: added.path.slice(1) })}
      />
      {opened === undefined && <AddressOfNewPage />}
    </>
  );
}

function faultIn(name: string, otherRows: Fields[]): string | undefined {
  if (name === '') return i18n.t('Type an address in letters or digits, such as timber-care.');
  if (otherRows.some((row) => row['page_name'] === name))
    return i18n.t('Another page is at /{name}. Type a different address.', { name });
  return pageNamed(name) && `/${name}` !== paths.quotation
    ? undefined
    : i18n.t('The website itself needs /{name}. Type a different address.', { name });
}

function settle(values: Fields, otherRows: Fields[], isAdding: boolean): Settlement {
  if (!isAdding) return { values: {} };
  const name = wantedName(values);
  const error = faultIn(name, otherRows);
  return error === undefined ? { values: { page_name: name } } : { name: 'page_name', error };
}

export const pageName: Field = {
  columns: ['page_name', 'title'],
  Input: PageNameInput,
  initial: (stored, row, column) =>
    column === 'title' && !firstText(stored) ? shownName(row) : asText(stored),
  settle,
};
