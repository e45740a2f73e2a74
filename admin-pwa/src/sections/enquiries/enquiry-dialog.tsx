import {
  attachmentsOf,
  enquiriesTable as table,
  statusLabels,
  type Enquiry,
} from '@joinery/shared/sales/enquiries/enquiry';
import { Button, Divider, Group, Modal, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { FormDraft, Store } from '../../data/store/database.ts';
import { deleteRows } from '../../data/store/deletion.ts';
import { withoutVisitor } from '../../data/store/erasure.ts';
import { queueChanges } from '../../data/store/outbox.ts';
import { useStore } from '../../data/store/use-store.ts';
import type { FormDescription } from '../../editor/description.ts';
import { choice } from '../../editor/fields/choice.tsx';
import { textarea } from '../../editor/fields/text.tsx';
import { cancelForm, FormBody } from '../../editor/form-body.tsx';
import { useEditorForm } from '../../editor/use-editor-form.ts';
import { useStoredDraft } from '../../editor/use-stored-draft.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { LargeDialog } from '../../ui/large-dialog.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { EnquiryText } from './enquiry-text.tsx';
import { MailState } from './mail-state.tsx';

const statusOptions = Object.entries(statusLabels).map(([value, label]) => ({ value, label }));
const fields = [
  choice('status', 'Status', { useOptions: () => statusOptions }),
  textarea('notes', 'Notes'),
];

/** Not by the visitor's name, since unsent changes outlive logging out. */
const titleOf = ({ reference }: Enquiry): string => `Enquiry ${reference}`;

function markRead(store: Store, enquiry: Enquiry, is_read: boolean): void {
  const operation = {
    kind: 'update',
    table,
    id: enquiry.id,
    base: { is_read: !is_read },
    values: { is_read },
  } as const;
  queueChanges(store, [{ title: titleOf(enquiry), operations: [operation] }]).catch(
    (error: unknown) => showFailure('Error saving enquiry', error),
  );
}

interface OpenDialogProps {
  enquiry: Enquiry;
  stored: FormDraft | null;
  onClose: () => void;
}

function OpenDialog({ enquiry, stored, onClose }: OpenDialogProps): ReactNode {
  const store = useStore();
  const { id } = enquiry;
  const title = titleOf(enquiry);
  const [{ draft, description }] = useState(
    (): { draft: FormDraft; description: FormDescription } => ({
      draft: stored ?? {
        table,
        id,
        isNew: false,
        base: withoutVisitor(table, enquiry),
        values: {},
      },
      description: { table, singular: 'enquiry', fields, adjust: () => ({ title }) },
    }),
  );
  const state = useEditorForm({ description, draft, otherRows: [], onClose });

  const onOpened = useEffectEvent(() => enquiry.is_read || markRead(store, enquiry, true));
  useEffect(() => void onOpened(), []);

  function askToErase(): void {
    confirmAction({
      title: 'Delete enquiry',
      question: `Delete the enquiry from ${enquiry.name}? It is erased with its files, notes and history, and cannot be brought back.`,
      action: 'Delete',
      onConfirm() {
        state.discard();
        Promise.all([
          deleteRows(store, title, [{ table, id, base: enquiry }]),
          store.attachments.bulkDelete(attachmentsOf(enquiry).map(({ key }) => key)),
        ]).then(
          () => notifications.show({ message: `${title} was deleted` }),
          (error: unknown) => showFailure('Error deleting enquiry', error),
        );
      },
    });
  }

  return (
    <LargeDialog title={title} onClose={() => cancelForm(state)}>
      <Stack>
        <EnquiryText enquiry={enquiry} />
        <MailState enquiry={enquiry} />
        <Group gap="xs">
          <Button variant="default" onClick={() => markRead(store, enquiry, !enquiry.is_read)}>
            Mark as {enquiry.is_read ? 'unread' : 'read'}
          </Button>
          <Button variant="default" onClick={askToErase}>
            Delete
          </Button>
        </Group>
        <Divider />
        <FormBody description={description} draft={draft} state={state} saveLabel="Save" />
      </Stack>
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
    <Modal opened title="Enquiry" onClose={onClose} centered>
      <Text>
        This enquiry is not on this device. It opens here when it arrives, unless it has been
        deleted.
      </Text>
    </Modal>
  );
}
