import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { Button, Group, Stack, Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { readRow } from '../../data/store/rows.ts';
import { useRows, useStore } from '../../data/store/use-store.ts';
import { CollectionScreen } from '../../editor/collection-screen.tsx';
import { useEditorAddress } from '../../editor/editor-address.ts';
import { EditorDialog } from '../../editor/editor-dialog.tsx';
import { useStoredDraft } from '../../editor/use-stored-draft.ts';
import { quotationsAddress, viewAddress } from '../../features/quotations/addresses.ts';
import { Link, navigate, Redirect, useSearchParams } from '../../ui/router.tsx';
import { listedRows, quotationsCollection, type Known } from './list.tsx';
import { QuotationView } from './view.tsx';

/** A sent revision has no form, unless typing was left in one. Its address leads to its page. */
function ReadIfUntouched({ id }: { id: string }): ReactNode {
  return useStoredDraft('quotations', id) === null && <Redirect to={viewAddress(id)} />;
}

function Screen({ known }: { known: Known }): ReactNode {
  const store = useStore();
  const { quotations, enquiries } = known;
  const { target, close } = useEditorAddress();
  const viewed = useSearchParams()[0].get('view');
  const collection = useMemo(() => quotationsCollection(known), [known]);
  const rows = useMemo(() => listedRows(known), [known]);
  const quotation = quotations.find(({ id }) => id === viewed);
  const isSent = quotations.some(({ id, sent_at }) => id === target?.id && sent_at);
  const reading = target && isSent && (
    <ReadIfUntouched key={viewAddress(target.id)} id={target.id} />
  );

  if (viewed === null && !target?.isNew)
    return (
      <Stack>
        <Group gap="xs">
          <Button component={Link} to={`${adminPath}/enquiries`}>
            {i18n.t('Choose an enquiry to quote for')}
          </Button>
        </Group>
        <CollectionScreen collection={collection} rows={rows} />
        {reading}
      </Stack>
    );

  /** A form that was saved gives way to its revision's page, from where it is sent. */
  async function leave(id: string): Promise<void> {
    if (id !== viewed && (await readRow(store, 'quotations', id)))
      navigate(viewAddress(id), { replace: true });
    else close();
  }
  const isOrphan =
    target?.subject !== undefined &&
    ![...enquiries, ...quotations].some(({ id }) => id === target.subject);
  return (
    <Stack>
      <Group>
        <Button component={Link} to={quotationsAddress} variant="default">
          {i18n.t('All quotations')}
        </Button>
      </Group>
      {quotation && (
        <QuotationView
          quotation={quotation}
          all={quotations}
          enquiry={enquiries.find(({ id }) => id === quotation.enquiry_id)}
        />
      )}
      {!quotation && (!target || isOrphan) && (
        <Text>{i18n.t('This item is not on this device. It may have been deleted.')}</Text>
      )}
      {target && !isOrphan && (
        <EditorDialog
          key={target.id}
          collection={collection}
          target={target}
          rows={rows}
          onClose={() => void leave(target.id)}
        />
      )}
      {reading}
    </Stack>
  );
}

export function Quotations(): ReactNode {
  const quotations = useRows('quotations');
  const enquiries = useRows(enquiriesTable);
  const defaults = useRows('quotation_defaults');
  const known = useMemo(
    () => quotations && enquiries && defaults && { quotations, enquiries, defaults: defaults[0] },
    [quotations, enquiries, defaults],
  );
  return known && <Screen known={known} />;
}
