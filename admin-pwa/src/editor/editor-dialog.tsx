import { Modal, Text } from '@mantine/core';
import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import type { FormDraft } from '../store/database.ts';
import { useStore } from '../store/use-store.ts';
import type { Collection } from './description.ts';
import type { EditorTarget } from './editor-address.ts';
import { EditorForm } from './editor-form.tsx';
import type { ListedRow } from './row-table.tsx';

interface EditorDialogProps {
  collection: Collection;
  target: EditorTarget;
  rows: ListedRow[];
  onClose: () => void;
}

function freshDraft({ collection, target, rows }: EditorDialogProps): FormDraft | undefined {
  const row = rows.find(({ id }) => id === target.id);
  if (!row && !target.isNew) return undefined;
  const base = row ?? {};
  return { table: collection.table, id: target.id, isNew: !row, base, values: base };
}

/** Opens the half-written form for this row if there is one, and otherwise the row as it is now. */
export function EditorDialog(props: EditorDialogProps): ReactNode {
  const { collection, target, rows, onClose } = props;
  const store = useStore();
  const stored = useLiveQuery(
    async () => (await store.drafts.get([collection.table, target.id])) ?? null,
    [store, collection.table, target.id],
  );

  // Fixed once, so that a pull can change neither the typing nor what it is compared with.
  const [opened, setOpened] = useState<FormDraft>();
  if (opened) {
    const otherRows = rows.filter(({ id }) => id !== opened.id);
    return (
      <EditorForm collection={collection} draft={opened} otherRows={otherRows} onClose={onClose} />
    );
  }
  if (stored === undefined) return null;

  const draft = stored ?? freshDraft(props);
  if (draft) setOpened(draft);
  return (
    <Modal opened title={`Edit ${collection.noun}`} onClose={onClose} centered>
      <Text>This {collection.singular} is not on this device. It may have been deleted.</Text>
    </Modal>
  );
}
