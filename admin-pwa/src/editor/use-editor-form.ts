import { zodResolver } from '@hookform/resolvers/zod';
import type { Fields } from '@joinery/shared/sync/protocol';
import { useEffect, useRef, useState, type BaseSyntheticEvent } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { showFailure } from '../feedback/show-failure.ts';
import { finishPhoto } from '../photos/add-photo.ts';
import { pendingPhotoIds, withPhotoAddress } from '../photos/pending-photo.ts';
import type { FormDraft } from '../store/database.ts';
import { saveForm } from '../store/drafts.ts';
import { changedFields } from '../store/operations.ts';
import { readRows } from '../store/rows.ts';
import { storageErrorMessage } from '../store/storage-error.ts';
import { useStore } from '../store/use-store.ts';
import { isAdding, shownRow, type FormDescription } from './description.ts';
import { formValues, resultOf, schemaOf, typedValues } from './form-values.ts';

export interface EditorFormOptions {
  description: FormDescription;
  draft: FormDraft;
  otherRows: Fields[];
  onTyping?: () => void;
  onClose: (wasSaved: boolean) => void;
}

export interface EditorFormState {
  form: UseFormReturn;
  isChanged: () => boolean;
  isSaving: boolean;
  submit: (event: BaseSyntheticEvent) => void;
  discard: () => void;
  /** Why the last save failed. The form stays open with everything in it. */
  failure: string | undefined;
}

export function useEditorForm(options: EditorFormOptions): EditorFormState {
  const { description, draft, otherRows, onTyping, onClose } = options;
  const store = useStore();
  const [failure, setFailure] = useState<string>();
  const [isSaving, setIsSaving] = useState(false);
  const [defaultValues] = useState(() => formValues(description, shownRow(draft)));
  const [schema] = useState(() => schemaOf(description, draft));
  const form = useForm<Fields>({ defaultValues, resolver: zodResolver(schema) });
  const typed = (): Fields => typedValues(description, draft, form.getValues());

  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  // Every keystroke goes to the device's storage.
  useEffect(() => {
    function keep(current: Fields): void {
      const values = typedValues(description, draft, current);
      const isUntouched = Object.keys(values).length === 0;
      if (!isOpen.current) return;
      if (!isUntouched) onTyping?.();
      const kept: Promise<unknown> = isUntouched
        ? store.drafts.delete([draft.table, draft.id])
        : store.drafts.put({ ...draft, values });
      kept.catch((error: unknown) =>
        setFailure(
          `Your typing is not being kept, so leave this open. ${storageErrorMessage(error)}`,
        ),
      );
    }
    return form.subscribe({ formState: { values: true }, callback: ({ values }) => keep(values) });
  }, [form, store, draft, description, onTyping]);

  async function saveValid(parsed: Fields): Promise<void> {
    const all = { ...parsed };
    for (const field of description.fields) {
      const settlement = field.settle?.(all, otherRows, isAdding(draft)) ?? { values: {} };
      if ('error' in settlement) {
        form.setError(settlement.name, { message: settlement.error }, { shouldFocus: true });
        return;
      }
      Object.assign(all, settlement.values);
    }
    const touchedColumns = Object.keys({ ...typed(), ...changedFields(parsed, all) });
    const result = resultOf(description, draft, { all, touchedColumns });
    // From here on a late change to the form must not bring its draft back.
    isOpen.current = false;
    await saveForm(store, draft, result).catch((error: unknown) => {
      isOpen.current = true;
      throw error;
    });
    // Queued behind the list's own re-read, so that closing never uncovers the old value.
    await new Promise((resolve) => setTimeout(resolve));
    await readRows(store, draft.table).catch(() => undefined);
    onClose(true);
  }

  /** Save may be tapped while a photo is still being prepared; it then waits for the photo. */
  async function save(): Promise<void> {
    setIsSaving(true);
    setFailure(undefined);
    try {
      for (const name of Object.keys(form.getValues())) {
        for (const id of pendingPhotoIds(form.getValues<string>(name))) {
          const url = await finishPhoto(store, id);
          form.setValue<string>(name, withPhotoAddress(form.getValues<string>(name), id, url));
        }
      }
      const sayWhy = (): void => setFailure('Not saved yet. Please correct what is marked in red.');
      if (!isOpen.current) return;
      // `handleSubmit` redraws every field, so it is used only to mark the faulty ones.
      const parsed = schema.safeParse(form.getValues());
      await (parsed.success ? saveValid(parsed.data) : form.handleSubmit(saveValid, sayWhy)());
    } catch (error) {
      setFailure(showFailure(`Error saving ${description.singular}`, error));
    }
    if (isOpen.current) setIsSaving(false);
  }

  return {
    form,
    failure,
    isSaving,
    isChanged: () => Object.keys(typed()).length > 0,
    submit(event) {
      event.preventDefault();
      void save();
    },
    discard() {
      if (!isOpen.current) return;
      isOpen.current = false;
      void store.drafts.delete([draft.table, draft.id]).finally(() => onClose(false));
    },
  };
}
