import { zodResolver } from '@hookform/resolvers/zod';
import type { Fields } from '@joinery/shared/sync/protocol';
import { useEffect, useState, type BaseSyntheticEvent } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { showFailure } from '../feedback/show-failure.ts';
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

  async function save(parsed: Fields): Promise<void> {
    const values = { ...parsed };
    for (const field of fields) {
      const settlement = field.settle?.(values, otherRows) ?? { values: {} };
      if ('error' in settlement) {
        form.setError(settlement.name, { message: settlement.error }, { shouldFocus: true });
        return;
      }
      Object.assign(values, settlement.values);
    }
    try {
      await saveForm(store, draft, { title: titleOf(collection, values), values });
      onClose();
    } catch (error) {
      setFailure(showFailure(`Error saving ${singular}`, error));
    }
  }

  return {
    form,
    failure,
    isChanged: () => !isSameValue(form.getValues(), formValuesOf(fields, draft.base)),
    submit: (event) => void form.handleSubmit(save)(event),
    discard: () => void store.drafts.delete([draft.table, draft.id]).then(onClose, onClose),
  };
}
