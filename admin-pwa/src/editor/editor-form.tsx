import { Alert, Button, Group, Modal, Stack } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useModals } from '@mantine/modals';
import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { confirmAction } from '../feedback/confirm-action.tsx';
import classes from './editor.module.css';
import { useEditorForm, type EditorFormOptions } from './use-editor-form.ts';

export function EditorForm(props: EditorFormOptions): ReactNode {
  const { collection, draft } = props;
  const { form, failure, isChanged, isSaving, submit, discard } = useEditorForm(props);
  const isSmallScreen = useMediaQuery('(width < 48em)', false, { getInitialValueInEffect: false });
  const isAskingSomething = useModals().modals.length > 0;

  function cancel(): void {
    if (!isChanged()) return discard();
    return confirmAction({
      title: 'Discard changes',
      question: 'Your changes have not been saved. Discard them?',
      action: 'Discard',
      cancel: 'Keep editing',
      onConfirm: discard,
    });
  }

  return (
    <Modal
      opened
      title={`${draft.isNew ? 'Add New' : 'Edit'} ${collection.noun}`}
      size="lg"
      fullScreen={isSmallScreen}
      closeOnEscape={!isAskingSomething}
      closeOnClickOutside={false}
      onClose={cancel}
    >
      <FormProvider {...form}>
        <Stack renderRoot={(root) => <form {...root} noValidate onSubmit={submit} />}>
          {collection.fields.map(({ columns, Input }) => (
            <Input key={columns[0]} />
          ))}
          <Stack className={classes.formActions} gap="xs">
            {failure && <Alert color="red">{failure}</Alert>}
            <Group justify="end">
              <Button variant="default" onClick={cancel}>
                Cancel
              </Button>
              <Button type="submit" disabled={isSaving} miw={120}>
                {isSaving ? 'Saving...' : 'Save'}
              </Button>
            </Group>
          </Stack>
        </Stack>
      </FormProvider>
    </Modal>
  );
}
