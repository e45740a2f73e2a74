import { typeOf } from '@joinery/shared/content/content-types';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Button, Group, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Suspense, type KeyboardEvent, type ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { confirmAction } from '../ui/confirm-action.tsx';
import { isAdding } from './description.ts';
import classes from './editor.module.css';
import { FieldInputs } from './fields/group.tsx';
import { HistoryButton } from './history-button.tsx';
import { useEditorSlots } from './slots.ts';
import { UnsavedNotice } from './unsaved-notice.tsx';
import { DraftContext } from './use-draft.ts';
import type { EditorFormOptions, EditorFormState } from './use-editor-form.ts';
import { useWantedField } from './use-wanted-field.ts';

/** Closing a changed form asks first. */
export function cancelForm({ isChanged, discard }: EditorFormState): void {
  if (!isChanged()) return discard();
  return confirmAction({
    title: i18n.t('Discard changes'),
    question: i18n.t('Your changes have not been saved. Discard them?'),
    action: i18n.t('Discard'),
    cancel: i18n.t('Keep editing'),
    onConfirm: discard,
  });
}

/** Saving publishes, so it takes the Save button: Enter in a field does not submit the form. */
function ignoreEnter(event: KeyboardEvent): void {
  const { key, target } = event;
  if (key === 'Enter' && target instanceof HTMLInputElement && target.type !== 'file')
    event.preventDefault();
}

interface FormBodyProps extends Pick<EditorFormOptions, 'description' | 'draft'> {
  state: EditorFormState;
  saveLabel: string;
}

export function FormBody({ description, draft, state, saveLabel }: FormBodyProps): ReactNode {
  const { FormNotice, FormPreview } = useEditorSlots();
  const form = useWantedField();
  const [isPreviewing, preview] = useDisclosure();
  const hasPage =
    typeOf(description.table).audience === 'visitors' && description.table !== 'redirects';
  const isFromDraft = Object.keys(draft.values).length > 0 && draft.replaces === undefined;
  return (
    <DraftContext value={draft}>
      <FormProvider {...state.form}>
        {/* React passes on the submits of a popover's own form, such as a link's. */}
        <form
          ref={form}
          className={classes.form}
          noValidate
          onSubmit={(event) => event.target === event.currentTarget && state.submit(event)}
        >
          {isPreviewing && (
            <section className={classes.preview} aria-label={i18n.t('Preview')}>
              <Suspense>
                <FormPreview description={description} />
              </Suspense>
            </section>
          )}
          <Stack onKeyDown={ignoreEnter}>
            {isFromDraft && state.hasChanges && (
              <UnsavedNotice onDiscard={() => cancelForm(state)} />
            )}
            <Suspense>{draft.replaces !== undefined && <FormNotice draft={draft} />}</Suspense>
            <FieldInputs fields={description.fields} />
            <Stack className={classes.formActions} gap="xs">
              {state.failure && <Alert color="red">{state.failure}</Alert>}
              <Group justify="end" gap={6}>
                {!isAdding(draft) && (
                  <HistoryButton description={description} draft={draft} state={state} />
                )}
                {hasPage && (
                  <Button
                    variant={isPreviewing ? 'light' : 'subtle'}
                    px={8}
                    me="auto"
                    aria-pressed={isPreviewing}
                    onClick={preview.toggle}
                  >
                    {i18n.t('Preview')}
                  </Button>
                )}
                <Button variant="default" px="sm" onClick={() => cancelForm(state)}>
                  {i18n.t('Cancel')}
                </Button>
                <Button type="submit" disabled={state.isSaving} miw={{ base: 88, xs: 120 }} px="sm">
                  {state.isSaving ? i18n.t('Saving...') : saveLabel}
                </Button>
              </Group>
            </Stack>
          </Stack>
        </form>
      </FormProvider>
    </DraftContext>
  );
}
