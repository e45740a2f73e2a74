import { zodResolver } from '@hookform/resolvers/zod';
import type { Fields } from '@joinery/shared/sync/protocol';
import { useEffect, useRef, useState, type BaseSyntheticEvent } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { showFailure } from '../feedback/show-failure.ts';
import { finishPhoto } from '../photos/add-photo.ts';
import { pendingPhotoId } from '../photos/pending-photo.ts';
import type { FormDraft } from '../store/database.ts';
import { saveForm } from '../store/drafts.ts';
import { isSameValue } from '../store/same-value.ts';
import { useStore } from '../store/use-store.ts';
import { titleOf, type Collection } from './description.ts';
import { formValuesOf } from './fields/field.ts';

export interface EditorFormOptions {
  collection: Collection;
  draft: FormDraft;
  otherRows: Fields[];
  onClose: () => void;
}

interface EditorFormState {
  form: UseFormReturn;
  isChanged: () => boolean;
  isSaving: boolean;
  submit: (event: BaseSyntheticEvent) => void;
  discard: () => void;
  /** Why the last save failed. The form stays open with everything in it. */
  failure: string | undefined;
}

export function useEditorForm(options: EditorFormOptions): EditorFormState {
  const { collection, draft, otherRows, onClose } = options;
  const { fields, schema, singular } = collection;
  const store = useStore();
  const [failure, setFailure] = useState<string>();
  const [isSaving, setIsSaving] = useState(false);
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);
  const form = useForm<Fields>({
    defaultValues: formValuesOf(fields, draft.values),
    resolver: zodResolver(schema),
  });

  // Every keystroke goes to the device's storage. If that fails, Save will say why.
  useEffect(() => {
    const untouched = formValuesOf(fields, draft.base);
    const keep = (values: Fields): Promise<unknown> =>
      isSameValue(values, untouched)
        ? store.drafts.delete([draft.table, draft.id])
        : store.drafts.put({ ...draft, values });
    return form.subscribe({
      formState: { values: true },
      callback: ({ values, name }) => void (name && keep(values).catch(() => undefined)),
    });
  }, [form, store, draft, fields]);

  async function saveValid(parsed: Fields): Promise<void> {
    const values = { ...parsed };
    for (const field of fields) {
      const settlement = field.settle?.(values, otherRows) ?? { values: {} };
      if ('error' in settlement) {
        form.setError(settlement.name, { message: settlement.error }, { shouldFocus: true });
        return;
      }
      Object.assign(values, settlement.values);
    }
    await saveForm(store, draft, { title: titleOf(collection, values), values });
    onClose();
  }

  /** Save may be tapped while a photo is still being prepared; it then waits for the photo. */
  async function save(): Promise<void> {
    setIsSaving(true);
    try {
      for (const [name, value] of Object.entries(form.getValues())) {
        const photoId = pendingPhotoId(value);
        if (photoId !== undefined) form.setValue<string>(name, await finishPhoto(store, photoId));
      }
      if (isOpen.current) await form.handleSubmit(saveValid)();
    } catch (error) {
      setFailure(showFailure(`Error saving ${singular}`, error));
    }
    setIsSaving(false);
  }

  return {
    form,
    failure,
    isChanged: () => !isSameValue(form.getValues(), formValuesOf(fields, draft.base)),
    isSaving,
    submit(event) {
      event.preventDefault();
      void save();
    },
    discard: () => void store.drafts.delete([draft.table, draft.id]).then(onClose, onClose),
  };
}
