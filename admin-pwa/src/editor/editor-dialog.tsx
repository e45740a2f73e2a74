import { i18n } from '@joinery/shared/i18n/i18n';
import { Modal, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { FormDraft } from '../data/store/database.ts';
import { LargeDialog } from '../ui/large-dialog.tsx';
import { Redirect, useLocation } from '../ui/router.tsx';
import {
  draftOf,
  isAdding,
  resumedDraft,
  shownRow,
  type Collection,
  type ListedRow,
} from './description.ts';
import { draftAddress, type EditorTarget } from './form-address.ts';
import { cancelForm, FormBody } from './form-body.tsx';
import { useEditorForm } from './use-editor-form.ts';
import { useStoredDraft } from './use-stored-draft.ts';

export interface EditorDialogProps {
  collection: Collection;
  target: EditorTarget;
  rows: ListedRow[];
  onClose: () => void;
}

/** The half-written form for this row if there is one, and otherwise the row as it is now. */
function openingDraft(
  { collection, target, rows }: EditorDialogProps,
  stored: FormDraft | null,
): FormDraft | undefined {
  const { table } = collection;
  const row = rows.find(({ id }) => id === target.id);
  if (stored) {
    const resumed = resumedDraft(table, stored, row);
    return row && collection.resume ? collection.resume(resumed, row) : resumed;
  }
  if (row) return draftOf(table, row);
  const preset = collection.preset?.(rows, target.subject);
  return target.isNew
    ? { table, id: target.id, isNew: true, base: {}, preset, values: {} }
    : undefined;
}

function OpenDialog({
  collection,
  rows,
  draft,
  onClose,
}: EditorDialogProps & { draft: FormDraft }): ReactNode {
  const otherRows = rows.filter(({ id }) => id !== draft.id);
  const state = useEditorForm({ description: collection, draft, otherRows, onClose });
  const { add = i18n.t('Add'), edit = i18n.t('Edit') } = collection.wording;
  const editTitle = typeof edit === 'string' ? edit : edit(shownRow(draft));

  return (
    <LargeDialog title={isAdding(draft) ? add : editTitle} onClose={() => cancelForm(state)}>
      <FormBody description={collection} draft={draft} state={state} saveLabel={i18n.t('Save')} />
    </LargeDialog>
  );
}

export function EditorDialog(props: EditorDialogProps): ReactNode {
  const { collection, target, onClose } = props;
  const stored = useStoredDraft(collection.table, target.id);
  const { state } = useLocation();
  // Set only once, so that a pull changes neither the form's values nor its base.
  const [opened, setOpened] = useState<FormDraft>();
  if (opened) return <OpenDialog {...props} draft={opened} />;
  if (stored === undefined) return null;
  // This form may lack some of that screen's fields, and would drop what was typed in them.
  if (stored && stored.screen !== collection.screen)
    return <Redirect to={draftAddress(stored)} state={state} />;

  const draft = openingDraft(props, stored);
  if (draft) setOpened(draft);
  return (
    <Modal opened title={i18n.t('Edit')} onClose={onClose} centered>
      <Text>{i18n.t('This item is not on this device. It may have been deleted.')}</Text>
    </Modal>
  );
}
