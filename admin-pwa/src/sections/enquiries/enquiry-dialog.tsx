import { i18n } from '@joinery/shared/i18n/i18n';
import {
  attachmentsOf,
  enquiriesTable as table,
  type Enquiry,
} from '@joinery/shared/sales/enquiries/enquiry';
import { statusLabels } from '@joinery/shared/sales/enquiries/enquiry-words';
import { Button, Divider, Group, Modal, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { FormDraft, Store } from '../../data/store/database.ts';
import { deleteRows } from '../../data/store/deletion.ts';
import { withoutVisitor } from '../../data/store/erasure.ts';
import { queueChanges } from '../../data/store/outbox.ts';
import { useStore } from '../../data/store/use-store.ts';
import type { FormDescription } from '../../editor/description.ts';
import { choiceFor, formFields } from '../../editor/fields/defaults.tsx';
import { cancelForm, FormBody } from '../../editor/form-body.tsx';
import { useEditorForm } from '../../editor/use-editor-form.ts';
import { useStoredDraft } from '../../editor/use-stored-draft.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { EnquiryText } from './enquiry-text.tsx';
import { MailState } from './mail-state.tsx';

const statusOptions = Object.entries(statusLabels).map(([value, label]) => ({ value, label }));
const wording = { saveFailed: i18n.t('Error saving enquiry') };
const fields = formFields(table, [
  choiceFor(table, 'status', { useOptions: () => statusOptions, required: false }),
]);

/** Leaves out the visitor's name, because unsent changes stay on the device after logging out. */
const titleOf = ({ reference }: Enquiry): string => i18n.t('Enquiry {reference}', { reference });

function markRead(store: Store, enquiry: Enquiry, is_read: boolean): void {
  const operation = {
    kind: 'update',
    table,
    id: enquiry.id,
    base: { is_read: !is_read },
    values: { is_read },
  } as const;
  queueChanges(store, [{ title: titleOf(enquiry), operations: [operation] }]).catch(
    (error: unknown) => showFailure(wording.saveFailed, error),
  );
}

interface OpenDialogProps {
  enquiry: Enquiry;
  stored: FormDraft | null;
  onClose: () => void;
}

function OpenDialog({ enquiry, stored, onClose }: OpenDialogProps): ReactNode {
  const store = useStore();
  const { id, reference } = enquiry;
  const title = titleOf(enquiry);
  const [draft] = useState<FormDraft>(
    stored ?? { table, id, isNew: false, base: withoutVisitor(table, enquiry), values: {} },
  );
  const [description] = useState<FormDescription>({
    table,
    wording,
    fields,
    adjust: () => ({ title }),
  });
  const state = useEditorForm({ description, draft, otherRows: [], onClose });

  const onOpened = useEffectEvent(() => enquiry.is_read || markRead(store, enquiry, true));
  useEffect(() => void onOpened(), []);

  function askToErase(): void {
    confirmAction({
      title: i18n.t('Delete enquiry'),
      question: i18n.t(
        'Delete the enquiry from {name}? It is erased with its files, notes and history, and cannot be brought back.',
        { name: enquiry.name },
      ),
      action: i18n.t('Delete'),
      onConfirm() {
        state.discard();
        Promise.all([
          deleteRows(store, title, [{ table, id, base: enquiry }]),
          store.attachments.bulkDelete(attachmentsOf(enquiry).map(({ key }) => key)),
        ]).then(
          () =>
            notifications.show({
              message: i18n.t('Enquiry {reference} was deleted', { reference }),
            }),
          (error: unknown) => showFailure(i18n.t('Error deleting enquiry'), error),
        );
      },
    });
  }

  return (
    <LargeDialog title={title} onClose={() => cancelForm(state)}>
      <FormBody description={description} draft={draft} state={state} saveLabel={i18n.t('Save')}>
        <EnquiryText enquiry={enquiry} />
        <MailState enquiry={enquiry} />
        <Group gap="xs">
          <Button variant="default" onClick={() => markRead(store, enquiry, !enquiry.is_read)}>
            {enquiry.is_read ? i18n.t('Mark as unread') : i18n.t('Mark as read')}
          </Button>
          <Button variant="default" onClick={askToErase}>
            {i18n.t('Delete')}
          </Button>
        </Group>
        <Divider />
      </FormBody>
    </LargeDialog>
  );
}

export function EnquiryDialog({
  id,
  enquiry,
  onClose,
}: {
  id: string;
  enquiry: Enquiry | undefined;
  onClose: () => void;
}): ReactNode {
  const stored = useStoredDraft(table, id);
  if (stored === undefined) return null;
  if (enquiry) return <OpenDialog enquiry={enquiry} stored={stored} onClose={onClose} />;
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
