import { recordName, shownText } from '@joinery/shared/content/record-name';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { addedPage } from '@joinery/shared/site/pages/copy/fixed-pages';
import { NativeSelect } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useRows } from '../../data/store/use-store.ts';
import type { Field } from '../../editor/fields/field.ts';
import { tradeOptions } from '../../editor/fields/trade.ts';
import { useTextInput } from '../../editor/fields/use-text-input.ts';
import { placeColumns, placeKey, placeOf, placeValues } from '../../editor/pdfs/download-places.ts';

interface Place {
  value: string;
  label: string;
  group: string;
  isDraft?: boolean;
}

/** Every page that can offer a download. */
export function usePlaces(): Place[] | undefined {
  const products = useRows('product_categories');
  const services = useRows('maintenance_categories');
  const pages = useRows('pages');
  return useMemo(() => {
    if (!products || !services || !pages) return undefined;
    const listed = (
      group: string,
      column: (typeof placeColumns)[number],
      named: { value: string; label: string; isDraft?: boolean }[],
    ): Place[] =>
      named
        .map(({ value, label, isDraft }) => ({
          value: placeKey(column, value),
          label: isDraft ? i18n.t('{title} (draft)', { title: label }) : label,
          group,
          isDraft,
        }))
        .toSorted((first, second) => first.label.localeCompare(second.label));
    const entries = (rows: typeof products | typeof services): Omit<Place, 'group'>[] =>
      rows.map((row) => ({
        value: row.id,
        label: shownText(row, 'category_name'),
        isDraft: row.is_draft,
      }));
    const added = pages
      .filter(({ page_name }) => addedPage(page_name))
      .map((row) => ({ value: row.id, label: recordName('pages', row) }));
    return [
      ...listed(i18n.t('Trades'), 'trade', tradeOptions()),
      ...listed(i18n.t('Products'), 'product_id', entries(products)),
      ...listed(i18n.t('Services'), 'service_id', entries(services)),
      ...listed(i18n.t('Pages'), 'page_id', added),
    ];
  }, [products, services, pages]);
}

function PlaceInput(): ReactNode {
  const form = useFormContext<Fields>();
  const { name, ref, error } = useTextInput(placeColumns[0]);
  const value = placeOf(useWatch());
  const places = usePlaces();
  const groups = [...Map.groupBy(places ?? [], ({ group }) => group)].map(([group, members]) => ({
    group,
    items: members.map((place) => ({ value: place.value, label: place.label })),
  }));
  const isGone = value !== '' && places?.every((place) => place.value !== value) === true;

  function choose(key: string): void {
    for (const [column, chosen] of Object.entries(placeValues(key)))
      form.setValue<string>(column, chosen);
    form.clearErrors(name);
  }
  return (
    <NativeSelect
      label={i18n.t('Page')}
      description={i18n.t('To offer the same file on another page, add it again there.')}
      required
      data={[
        isGone
          ? { value, label: i18n.t('One that has been deleted: choose another') }
          : { value: '', label: i18n.t('Choose a page') },
        ...groups,
      ]}
      {...{ name, ref, error, value }}
      onChange={({ target }) => choose(target.value)}
    />
  );
}

export const placeField: Field = {
  columns: [...placeColumns],
  Input: PlaceInput,
  settle: (values) =>
    placeOf(values) === ''
      ? { name: placeColumns[0], error: i18n.t('Choose the page that offers this file') }
      : { values },
};
