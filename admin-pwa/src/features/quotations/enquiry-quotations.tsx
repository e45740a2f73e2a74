import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group, Stack, Title } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { useRows, useStore } from '../../data/store/use-store.ts';
import { shownRow } from '../../editor/description.ts';
import { draftAddress, openedFromList } from '../../editor/form-address.ts';
import { Link } from '../../ui/router.tsx';
import { startQuotation } from './addresses.ts';
import { QuotationLinks } from './quotation-links.tsx';
import { newestFirst } from './state.tsx';

/** An enquiry's quotations, and the way to start one. */
export function EnquiryQuotations({ enquiry }: { enquiry: { id: string } }): ReactNode {
  const store = useStore();
  const own = (useRows('quotations') ?? []).filter(({ enquiry_id }) => enquiry_id === enquiry.id);
  const drafts = useLiveQuery(() => store.drafts.where({ table: 'quotations' }).toArray(), [store]);
  const unfinished = drafts?.find((draft) => shownRow(draft)['enquiry_id'] === enquiry.id);
  return (
    <Stack gap="xs">
      <Title order={3} size="h5">
        {i18n.t('Quotations')}
      </Title>
      <QuotationLinks shown={own.toSorted(newestFirst)} all={own} />
      <Group gap="xs">
        {unfinished && (
          <Button component={Link} to={draftAddress(unfinished)} state={openedFromList}>
            {i18n.t('Continue the unsaved quotation')}
          </Button>
        )}
        <Button
          variant="default"
          leftSection={<IconPlus size={18} />}
          onClick={() => startQuotation(enquiry.id)}
        >
          {i18n.t('Write a quotation')}
        </Button>
      </Group>
    </Stack>
  );
}
