// The way to a product's, a service's or a page's downloads from its own form.
import { byPosition } from '@joinery/shared/content/order';
import { i18n } from '@joinery/shared/i18n/i18n';
import { tradeNames } from '@joinery/shared/routes/paths';
import { addedPage } from '@joinery/shared/site/pages/copy/fixed-pages';
import { Button, Group, Input, Text } from '@mantine/core';
import { IconFileTypePdf, IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { v7 as newId } from 'uuid';
import type { FormDraft } from '../../data/store/database.ts';
import { useRows } from '../../data/store/use-store.ts';
import { Link } from '../../ui/router.tsx';
import { isAdding, shownRow } from '../description.ts';
import { asText, type Field } from '../fields/field.ts';
import { formAddress, openedFromList } from '../form-address.ts';
import { useDraft } from '../use-draft.ts';
import { placeKey, placeOf } from './download-places.ts';

/** Undefined for a page that cannot offer any, such as Home. */
function placeEditedBy(draft: FormDraft): string | undefined {
  if (draft.table === 'product_categories') return placeKey('product_id', draft.id);
  if (draft.table === 'maintenance_categories') return placeKey('service_id', draft.id);
  const name = asText(shownRow(draft)['page_name']);
  if (tradeNames.some((trade) => trade === name)) return placeKey('trade', name);
  return isAdding(draft) || addedPage(name) ? placeKey('page_id', draft.id) : undefined;
}

function DownloadLinks(): ReactNode {
  const draft = useDraft();
  const [addedId] = useState(() => newId());
  const place = placeEditedBy(draft);
  const downloads = useRows('downloads')
    ?.filter((row) => placeOf(row) === place || row.page_id === draft.id)
    .toSorted(byPosition());
  if (place === undefined) return null;
  // Closing the download's form goes back to this one, which has kept whatever was typed.
  const link = { component: Link, state: openedFromList, variant: 'default', maw: '100%' };
  const table = 'downloads';
  const description = isAdding(draft)
    ? i18n.t('Once this is saved, its page can offer PDFs, such as a certificate.')
    : i18n.t('PDFs that this page offers, such as a certificate or a catalogue.');

  return (
    <Input.Wrapper label={i18n.t('Downloads')} labelElement="div" description={description}>
      {!isAdding(draft) && (
        <Group gap="xs" mt={6}>
          {downloads?.map(({ id, title, is_draft }) => (
            <Button
              key={id}
              {...link}
              to={formAddress({ table, id })}
              leftSection={<IconFileTypePdf size={18} />}
            >
              <Text span inherit truncate lh={1.5} dir="auto">
                {is_draft ? i18n.t('{title} (draft)', { title }) : title}
              </Text>
            </Button>
          ))}
          <Button
            {...link}
            to={formAddress({ table, id: addedId, isNew: true, categoryId: place })}
            leftSection={<IconPlus size={18} />}
          >
            {i18n.t('Add a PDF')}
          </Button>
        </Group>
      )}
    </Input.Wrapper>
  );
}

export const downloadsField: Field = { columns: [], Input: DownloadLinks };
