import { zodResolver } from '@hookform/resolvers/zod';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import { notifications } from '@mantine/notifications';
import { useEffect, useRef, useState, type BaseSyntheticEvent } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import type { FormDraft } from '../data/store/database.ts';
import { changedFields } from '../data/store/operations.ts';
import { readRows } from '../data/store/rows.ts';
import { useStore } from '../data/store/use-store.ts';
import { showFailure } from '../ui/show-failure.ts';
import { storageErrorMessage } from '../ui/storage-error.ts';
import { isAdding, shownRow, type FormDescription } from './description.ts';
import { draftKeeper } from './draft-keeper.ts';
import { settleAll, unfoldTo } from './fields/group.tsx';
import { formValues, resultOf, schemaOf, typedValues } from './form-values.ts';
import { finishPhoto } from './photos/add-photo.ts';
import { freePhotosIn } from './photos/free-photos.ts';
import { pendingPhotoIds, withPhotoAddress } from './photos/pending-photo.ts';
import { confirmations } from './translation/saved-translations.ts';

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
  /** `isChanged()` as React state, for use in rendering. */
  hasChanges: boolean;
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
  const isChanged = (): boolean => Object.keys(typed()).length > 0;
  const [hasChanges, setHasChanges] = useState(isChanged);
  const [keeper] = useState(() => draftKeeper(store, { ...draft, screen: description.screen }));
  useEffect(() => keeper.open(), [keeper]);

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
      setHasChanges(!isUntouched);
      keeper.keep(values).catch((error: unknown) =>
        setFailure(
          i18n.t('Your typing is not being kept, so leave this open. {reason}', {
            reason: storageErrorMessage(error),
          }),
        ),
      );
    }
    return form.subscribe({ formState: { values: true }, callback: ({ values }) => keep(values) });
  }, [form, keeper, draft, description, onTyping]);

  async function saveValid(parsed: Fields): Promise<void> {
    const settlement = settleAll(
      description.fields,
      parsed,
      otherRows,
      isAdding(draft),
      draft.base,
    );
    if ('error' in settlement) {
      unfoldTo(document.getElementsByName(settlement.name)[0]);
      form.setError(settlement.name, { message: settlement.error }, { shouldFocus: true });
      return;
    }
    const all = settlement.values;
    const touchedColumns = Object.keys({ ...typed(), ...changedFields(parsed, all) });
    const confirmed = form.getValues(confirmations);
    const result = resultOf(description, draft, { all, touchedColumns, confirmed });
    // Saving deletes the draft. Stop storing changes, or a late one would create it again.
    isOpen.current = false;
    await keeper.save(typed(), result).catch((error: unknown) => {
      isOpen.current = true;
      throw error;
    });
    // This read queues behind the list's live query, so the list is current when the form closes.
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
      const sayWhy = (): void =>
        setFailure(i18n.t('Not saved yet. Please correct what is marked in red.'));
      if (!isOpen.current) return;
      // `handleSubmit` redraws every field, so it is used only to mark the faulty ones.
      const parsed = schema.safeParse(form.getValues());
      await (parsed.success ? saveValid(parsed.data) : form.handleSubmit(saveValid, sayWhy)());
    } catch (error) {
      setFailure(showFailure(description.wording.saveFailed ?? i18n.t('Error saving'), error));
    }
    if (isOpen.current) setIsSaving(false);
  }

  async function discard(): Promise<void> {
    const thrownAway = [draft.values, typed()];
    if (!(await keeper.discard()))
      notifications.show({
        message: i18n.t('This form is open in another tab, which keeps its changes.'),
      });
    await freePhotosIn(store, thrownAway);
  }

  return {
    form,
    failure,
    isSaving,
    isChanged,
    hasChanges,
    submit(event) {
      event.preventDefault();
      void save();
    },
    discard() {
      if (!isOpen.current) return;
      isOpen.current = false;
      void discard()
        .catch((error: unknown) => showFailure(i18n.t('The changes were not discarded'), error))
        .finally(() => onClose(false));
    },
  };
}
