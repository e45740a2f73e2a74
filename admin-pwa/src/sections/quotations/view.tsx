// One revision: where it stands, what can be done with it, and the document itself.
import { i18n } from '@joinery/shared/i18n/i18n';
import { enquiriesTable, type Enquiry } from '@joinery/shared/sales/enquiries/enquiry';
import type { Quotation } from '@joinery/shared/sales/quotations/quotation';
import {
  quotationNumber,
  revisionsOf,
  type QuotationState,
} from '@joinery/shared/sales/quotations/revisions';
import { Alert, Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import { useMemo, useState, type ReactNode } from 'react';
import type { RowKey } from '../../data/store/rows.ts';
import { useRows, useStore } from '../../data/store/use-store.ts';
import { useEditorAddress } from '../../editor/editor-address.ts';
import { formAddress } from '../../editor/form-address.ts';
import { useEditorSlots } from '../../editor/slots.ts';
import { QuotationPaper } from '../../features/preview/quotation-paper.tsx';
import { startQuotation } from '../../features/quotations/addresses.ts';
import { QuotationLinks } from '../../features/quotations/quotation-links.tsx';
import { StateBadge, stateNow, totalText } from '../../features/quotations/state.tsx';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { formatDate, when } from '../../ui/formats.ts';
import { Link } from '../../ui/router.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import classes from './quotations.module.css';
import { companyNow, send, sendingFault, withdraw } from './sending.ts';
import { Share } from './share.tsx';
import { customerFor } from './starting.ts';

function standing(quotation: Quotation, state: QuotationState): string {
  const { sent_at, answered_at, answered_by, withdrawn_at, valid_until } = quotation;
  switch (state) {
    case 'draft':
      return i18n.t(
        'The customer cannot see a draft. Once you send it, this revision never changes.',
      );
    case 'sent':
      return i18n.t('Sent: {time}', { time: when(sent_at ?? '') });
    case 'accepted':
      return i18n.t('Accepted by {name}: {time}', {
        name: answered_by ?? '',
        time: when(answered_at ?? ''),
      });
    case 'declined':
      return i18n.t('Declined: {time}', { time: when(answered_at ?? '') });
    case 'expired':
      return i18n.t('It was valid until {date}. To offer it again, make a new revision.', {
        date: formatDate(valid_until ?? ''),
      });
    case 'withdrawn':
      return i18n.t('Withdrawn: {time}', { time: when(withdrawn_at ?? '') });
    case 'replaced':
      return i18n.t('A newer revision has been sent, so the customer cannot accept this one.');
  }
}

const fail = (error: unknown): void => void showFailure(i18n.t('Error saving'), error);

interface DraftProps {
  shown: Quotation;
  revisions: Quotation[];
  enquiry: Enquiry | undefined;
}

function DraftActions({ shown, revisions, enquiry }: DraftProps): ReactNode {
  const { id } = shown;
  const isOvertaken = revisions.some((other) => other.sent_at && other.revision >= shown.revision);
  const store = useStore();
  const { open } = useEditorAddress();
  const typing = useLiveQuery(() => store.drafts.get(['quotations', id]), [store, id]);
  const fault = typing
    ? i18n.t(
        'Its form holds changes that you have not saved. Save or discard them before you send it.',
      )
    : sendingFault(shown);
  return (
    <>
      {isOvertaken && (
        <Alert color="yellow">
          {i18n.t(
            'Another revision was sent after this draft was begun. Sending this draft replaces it.',
          )}
        </Alert>
      )}
      {fault && <Alert color="yellow">{fault}</Alert>}
      <Group gap="xs" className={classes.buttons}>
        <Button
          disabled={fault !== undefined}
          onClick={() => void send(store, shown, enquiry).catch(fail)}
        >
          {i18n.t('Finish and send')}
        </Button>
        <Button variant="default" onClick={() => open({ id, isNew: false })}>
          {i18n.t('Edit')}
        </Button>
      </Group>
    </>
  );
}

/** A sent revision never changes, so its history offers no restoring. */
function HistoryButton({ quotation }: { quotation: Quotation }): ReactNode {
  const { HistoryDialog } = useEditorSlots();
  const [rows, setRows] = useState<RowKey[]>();
  return (
    <>
      <Button
        variant="default"
        onClick={() => setRows([{ table: 'quotations', id: quotation.id }])}
      >
        {i18n.t('History')}
      </Button>
      {rows && (
        <HistoryDialog
          title={quotationNumber(quotation)}
          rows={rows}
          onClose={() => setRows(undefined)}
        />
      )}
    </>
  );
}

function SentActions(props: {
  shown: Quotation;
  state: QuotationState;
  newest: Quotation;
}): ReactNode {
  const { shown, state, newest } = props;
  const { id } = shown;
  const store = useStore();
  const { open } = useEditorAddress();
  function askToWithdraw(): void {
    confirmAction({
      title: i18n.t('Withdraw the quotation'),
      question: i18n.t(
        'Once this device has synced, its link says that it was withdrawn, and the customer cannot accept it. This cannot be undone.',
      ),
      action: i18n.t('Withdraw'),
      onConfirm: () => void withdraw(store, id).catch(fail),
    });
  }
  return (
    <Group gap="xs" className={classes.buttons}>
      {newest.sent_at ? (
        <Button variant="default" onClick={() => startQuotation(id)}>
          {i18n.t('Edit as a new revision')}
        </Button>
      ) : (
        <Button variant="default" onClick={() => open({ id: newest.id, isNew: false })}>
          {i18n.t('Edit the next revision')}
        </Button>
      )}
      {state === 'sent' && (
        <Button variant="default" onClick={askToWithdraw}>
          {i18n.t('Withdraw')}
        </Button>
      )}
      <HistoryButton key={id} quotation={shown} />
    </Group>
  );
}

interface ViewProps {
  quotation: Quotation;
  all: Quotation[];
  enquiry: Enquiry | undefined;
}

export function QuotationView({ quotation, all, enquiry }: ViewProps): ReactNode {
  const [settings, contact] = [useRows('site_settings'), useRows('contact_info')];
  const shown = useMemo(
    () =>
      quotation.sent_at
        ? quotation
        : {
            ...quotation,
            company: companyNow(settings?.[0], contact?.[0], quotation.language),
            customer: customerFor(quotation, enquiry),
          },
    [quotation, settings, contact, enquiry],
  );
  if (!settings || !contact) return null;
  const { id, enquiry_id, answer_note } = quotation;
  const state = stateNow(quotation, all);
  const revisions = revisionsOf(quotation, all);
  const others = revisions.filter((other) => other.id !== id);
  return (
    <Stack className={classes.view}>
      <Paper withBorder p="md">
        <Stack gap="sm">
          <Group gap="xs">
            <Title order={3} me="auto">
              <bdi>{quotationNumber(quotation)}</bdi>
            </Title>
            <Text fw={600}>
              <bdi>{totalText(quotation)}</bdi>
            </Text>
            <StateBadge state={state} />
          </Group>
          <Link
            className={classes.link}
            to={formAddress({ table: enquiriesTable, id: enquiry_id })}
          >
            {i18n.t('Enquiry from {name}', { name: enquiry?.name ?? '' })}
          </Link>
          <Text>{standing(quotation, state)}</Text>
          {answer_note && (
            <Text component="blockquote" dir="auto" className={classes.note}>
              {answer_note}
            </Text>
          )}
          {state === 'sent' && <Share key={id} quotation={quotation} />}
          {state === 'draft' ? (
            <DraftActions shown={shown} revisions={revisions} enquiry={enquiry} />
          ) : (
            <SentActions shown={shown} state={state} newest={revisions[0] ?? quotation} />
          )}
          {others.length > 0 && <Text fw={600}>{i18n.t('Other revisions')}</Text>}
          <QuotationLinks shown={others} all={revisions} />
        </Stack>
      </Paper>
      <QuotationPaper quotation={shown} state={state} />
    </Stack>
  );
}
