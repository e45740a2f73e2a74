import { i18n, languageOf } from '@joinery/shared/i18n/i18n';
import {
  attachmentsOf,
  enquiriesTable as table,
  type Enquiry,
} from '@joinery/shared/sales/enquiries/enquiry';
import { Button, Divider, Group, Modal, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { pick } from 'es-toolkit';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { FormDraft, Store } from '../../data/store/database.ts';
import { deleteRows } from '../../data/store/deletion.ts';
import { forgetFormsOn } from '../../data/store/erasure.ts';
import { serverNow } from '../../data/store/server-time.ts';
import { useStore } from '../../data/store/use-store.ts';
import { useAccount } from '../../data/use-role.ts';
import type { EditorTarget } from '../../editor/form-address.ts';
import { cancelForm, FormBody } from '../../editor/form-body.tsx';
import { useEditorForm } from '../../editor/use-editor-form.ts';
import { useStoredDraft } from '../../editor/use-stored-draft.ts';
import { EnquiryQuotations } from '../../features/quotations/enquiry-quotations.tsx';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { DatedNotes } from './dated-notes.tsx';
import { changeNow, titleOf } from './enquiry-changes.ts';
import { enquiryForm } from './enquiry-form.tsx';
import { EnquiryText } from './enquiry-text.tsx';
import { MailState } from './mail-state.tsx';
import { OtherEnquiries } from './other-enquiries.tsx';
import { WaysToAnswer } from './ways-to-answer.tsx';

function askToErase(store: Store, enquiry: Enquiry, onErasing: () => void): void {
  const { id, name, reference } = enquiry;
  confirmAction({
    title: i18n.t('Delete enquiry'),
    question: i18n.t(
      'Delete the enquiry from {name}? It is erased with its quotations, files, notes and history, and cannot be brought back. Links to its quotations stop working.',
      { name },
    ),
    action: i18n.t('Delete'),
    onConfirm() {
      onErasing();
      Promise.all([
        deleteRows(store, titleOf(enquiry), [{ table, id, base: enquiry }]),
        forgetFormsOn(store, [id]),
        store.attachments.bulkDelete(attachmentsOf(enquiry).map(({ key }) => key)),
      ]).then(
        () =>
          notifications.show({ message: i18n.t('Enquiry {reference} was deleted', { reference }) }),
        (error: unknown) => showFailure(i18n.t('Error deleting enquiry'), error),
      );
    },
  });
}

/** What is known so far, above the form. */
function Record({ enquiry, onErasing }: { enquiry: Enquiry; onErasing: () => void }): ReactNode {
  const store = useStore();
  const { is_read, replied_at } = enquiry;
  const onOpened = useEffectEvent(() => is_read || changeNow(store, enquiry, { is_read: true }));
  useEffect(() => void onOpened(), []);
  return (
    <>
      <EnquiryText enquiry={enquiry} />
      <WaysToAnswer
        enquiry={enquiry}
        onAnswer={() => replied_at ?? changeNow(store, enquiry, { replied_at: serverNow() })}
      />
      <MailState enquiry={enquiry} />
      <Group gap="xs">
        <Button variant="default" onClick={() => changeNow(store, enquiry, { is_read: !is_read })}>
          {is_read ? i18n.t('Mark as unread') : i18n.t('Mark as read')}
        </Button>
        <Button variant="default" onClick={() => askToErase(store, enquiry, onErasing)}>
          {i18n.t('Delete')}
        </Button>
      </Group>
      <OtherEnquiries />
      <Divider />
      <EnquiryQuotations enquiry={enquiry} />
      <Divider />
      <DatedNotes enquiry={enquiry} />
    </>
  );
}

interface EnquiryDialogProps {
  target: EditorTarget;
  enquiry: Enquiry | undefined;
  onClose: () => void;
}

function OpenDialog({
  draft,
  enquiry,
  onClose,
}: Omit<EnquiryDialogProps, 'target'> & { draft: FormDraft }): ReactNode {
  const { userId } = useAccount();
  const [description] = useState(() => enquiryForm(enquiry, draft, userId));
  const state = useEditorForm({ description, draft, otherRows: [], onClose });
  return (
    <LargeDialog
      title={enquiry ? titleOf(enquiry) : i18n.t('Add an enquiry')}
      onClose={() => cancelForm(state)}
    >
      <FormBody description={description} draft={draft} state={state} saveLabel={i18n.t('Save')}>
        {enquiry && <Record enquiry={enquiry} onErasing={state.discard} />}
      </FormBody>
    </LargeDialog>
  );
}

function openingDraft(
  { target: { id, isNew }, enquiry }: EnquiryDialogProps,
  stored: FormDraft | null,
  userId: string,
): FormDraft | undefined {
  // A handed-over form can be of an enquiry that has since been added on another device.
  if (stored?.isNew && !enquiry) return stored;
  // What was not typed is shown as it is now: sending a quotation meanwhile changes the status.
  const typedOver = stored && pick(stored.base, Object.keys(stored.values));
  if (enquiry)
    return {
      table,
      id,
      values: {},
      ...stored,
      isNew: false,
      preset: undefined,
      base: { ...enquiry, ...typedOver },
    };
  const preset = { source: 'call', assignee_id: userId, language: languageOf(i18n) };
  return isNew ? { table, id, isNew, base: {}, preset, values: {} } : undefined;
}

export function EnquiryDialog(props: EnquiryDialogProps): ReactNode {
  const { target, enquiry, onClose } = props;
  const { userId } = useAccount();
  const stored = useStoredDraft(table, target.id);
  // Set only once, so that neither a pull nor saving changes the form's values or its base.
  const [draft, setDraft] = useState<FormDraft>();
  if (stored === undefined) return null;
  if (draft && (draft.isNew || enquiry))
    return (
      <OpenDialog draft={draft} enquiry={draft.isNew ? undefined : enquiry} onClose={onClose} />
    );

  const opening = openingDraft(props, stored, userId);
  if (opening && !draft) setDraft(opening);
  return (
    <Modal opened title={i18n.t('Enquiry')} onClose={onClose} centered>
      <Text>
        {i18n.t(
          'This enquiry is not on this device. It opens here when it arrives, unless it has been deleted.',
        )}
      </Text>
    </Modal>
  );
}
