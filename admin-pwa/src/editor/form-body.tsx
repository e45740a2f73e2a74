import { typeOf } from '@joinery/shared/content/content-types';
import { mayWriteAll } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { FormProvider } from 'react-hook-form';
import type { RowKey } from '../data/store/rows.ts';
import { useRole } from '../data/use-role.ts';
import { confirmAction } from '../ui/confirm-action.tsx';
import { useIsAsking } from '../ui/question-slot.ts';
import { useLocation, useSearchParams } from '../ui/router.tsx';
import { isAdding, shownRow, titleOf } from './description.ts';
import classes from './editor.module.css';
import { FieldInputs, unfoldTo } from './fields/group.tsx';
import { useEditorSlots } from './slots.ts';
import { LanguageSwitch, useFormLanguages } from './translation/language-switch.tsx';
import { LanguagesContext } from './translation/use-languages.ts';
import { DraftContext } from './use-draft.ts';
import type { EditorFormOptions, EditorFormState } from './use-editor-form.ts';

/** Closing a changed form asks first. */
export function cancelForm({
  isChanged,
  discard,
}: Pick<EditorFormState, 'isChanged' | 'discard'>): void {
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
  /** Shown above the fields. It is inside the form, as Save can stay in view only within that. */
  children?: ReactNode;
}

/** The most rows whose history the server gives at once. */
const historyRowLimit = 200;

function HistoryButton({ description, draft, state }: Omit<FormBodyProps, 'saveLabel'>): ReactNode {
  const { HistoryDialog } = useEditorSlots();
  const [rows, setRows] = useState<RowKey[]>();
  const row = shownRow(draft);
  function open(): void {
    const all = [draft, ...(description.partsOf?.(row) ?? [])];
    setRows(all.slice(0, historyRowLimit).map(({ table, id }) => ({ table, id })));
  }
  return (
    <>
      <Button variant="subtle" px={8} onClick={open}>
        {i18n.t('History')}
      </Button>
      {rows && (
        <HistoryDialog
          title={titleOf(description, row)}
          rows={rows}
          hasTyping={state.isChanged()}
          onRestored={state.discard}
          onClose={() => setRows(undefined)}
        />
      )}
    </>
  );
}

/** Shown when a form opens from a draft, so that its values are not mistaken for saved ones. */
function UnsavedNotice({ onDiscard }: { onDiscard: () => void }): ReactNode {
  // The confirmation has its own Discard button, so this one is hidden while that is open.
  const isAsking = useIsAsking();
  return (
    <Alert color="yellow" role="note">
      <Group justify="space-between">
        <Text flex="1 1 12rem">
          {i18n.t('This form holds changes that you have not saved yet.')}
        </Text>
        <Button
          variant="default"
          style={{ visibility: isAsking ? 'hidden' : undefined }}
          onClick={onDiscard}
        >
          {i18n.t('Discard')}
        </Button>
      </Group>
    </Alert>
  );
}

/** Focuses the field that `?field=` names, and selects its `?find=`. Attach the ref to the form. */
function useWantedField(): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  const [query] = useSearchParams();
  const [wanted, passage] = [query.get('field'), query.get('find')];
  // Choosing the same result again is a new visit to the same address.
  const { key: visit } = useLocation();
  useEffect(() => {
    if (wanted === null) return;
    // A key inside JSON, such as "services.0.title", may have no input but its column's, and a
    // column may have none but its keys'.
    const input = [wanted, wanted.replace(/\..*/, '')]
      .map((name) => CSS.escape(name))
      .map((name) =>
        form.current?.querySelector<HTMLElement>(
          `[name="${name}"], [data-field="${name}"], [name^="${name}."]`,
        ),
      )
      .find(Boolean);
    unfoldTo(input);
    // A dialog gives the focus to its first control a moment later, unless one has this mark.
    input?.setAttribute('data-autofocus', '');
    input?.focus();
    input?.scrollIntoView({ block: 'center' });
    const text = input?.querySelector('textarea') ?? input;
    if (passage && (text instanceof HTMLInputElement || text instanceof HTMLTextAreaElement)) {
      const start = text.value.indexOf(passage);
      if (start < 0 || text.selectionStart === null) return;
      text.setAttribute('data-autofocus', '');
      input?.toggleAttribute('data-autofocus', input === text);
      text.setSelectionRange(start, start + passage.length);
      text.focus();
    }
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- each visit focuses it again
  }, [wanted, passage, visit]);
  return form;
}

export function FormBody({
  description,
  draft,
  state,
  saveLabel,
  children,
}: FormBodyProps): ReactNode {
  const { FormNotice, FormPreview } = useEditorSlots();
  const form = useWantedField();
  const languages = useFormLanguages(description, draft);
  // The width at which `editor.module.css` puts the preview beside the form.
  const isWide = useMediaQuery('(width >= 68em)', false, { getInitialValueInEffect: false });
  const [wantsPreview, setWantsPreview] = useState<boolean>();
  // A role that writes only its own rows has neither the log nor enough of the site to make a page.
  const hasTools = mayWriteAll(useRole(), description.table);
  const isPreviewing =
    wantsPreview ?? (hasTools && isWide && description.opensWithPreview === true);
  const hasPage =
    hasTools &&
    typeOf(description.table).audience === 'visitors' &&
    description.table !== 'redirects';
  const isFromDraft = Object.keys(draft.values).length > 0 && draft.replaces === undefined;
  return (
    <DraftContext value={draft}>
      <LanguagesContext value={languages}>
        <FormProvider {...state.form}>
          {/* Ignore submit events that bubble from a nested form, such as the link popover's. */}
          <form
            ref={form}
            className={classes.form}
            data-languages={languages.shown}
            noValidate
            onSubmit={(event) => event.target === event.currentTarget && state.submit(event)}
          >
            {isPreviewing && (
              <section className={classes.preview} aria-label={i18n.t('Preview')}>
                <FormPreview description={description} />
              </section>
            )}
            <Stack onKeyDown={ignoreEnter}>
              {children}
              {isFromDraft && state.hasChanges && (
                <UnsavedNotice onDiscard={() => cancelForm(state)} />
              )}
              {draft.replaces !== undefined && <FormNotice draft={draft} />}
              <LanguageSwitch />
              <FieldInputs fields={description.fields} />
              <Stack className={classes.formActions} gap="xs">
                {state.failure && <Alert color="red">{state.failure}</Alert>}
                <Group justify="end" gap={6}>
                  {hasTools && !isAdding(draft) && (
                    <HistoryButton description={description} draft={draft} state={state} />
                  )}
                  {hasPage && (
                    <Button
                      variant={isPreviewing ? 'light' : 'subtle'}
                      px={8}
                      me="auto"
                      aria-pressed={isPreviewing}
                      onClick={() => setWantsPreview(!isPreviewing)}
                    >
                      {i18n.t('Preview')}
                    </Button>
                  )}
                  <Button variant="default" px="sm" onClick={() => cancelForm(state)}>
                    {i18n.t('Cancel')}
                  </Button>
                  <Button
                    type="submit"
                    disabled={state.isSaving}
                    miw={{ base: 72, xs: 120 }}
                    px="sm"
                  >
                    {state.isSaving ? i18n.t('Saving...') : saveLabel}
                  </Button>
                </Group>
              </Stack>
            </Stack>
          </form>
        </FormProvider>
      </LanguagesContext>
    </DraftContext>
  );
}
