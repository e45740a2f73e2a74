import { Alert, Button, Group, Modal, Stack } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useModals } from '@mantine/modals';
import type { ReactNode } from 'react';
import { FormProvider, useFormState, useWatch } from 'react-hook-form';
import { confirmAction } from '../feedback/confirm-action.tsx';
import { pendingPhotoId } from '../photos/pending-photo.ts';
import classes from './editor.module.css';
import { useEditorForm, type EditorFormOptions } from './use-editor-form.ts';

function SaveButton(): ReactNode {
  const { isSubmitting } = useFormState();
  const hasPendingPhoto = Object.values(useWatch()).some(pendingPhotoId);
  return (
    <Button type="submit" disabled={isSubmitting || hasPendingPhoto} miw={120}>
      {isSubmitting ? 'Saving...' : 'Save'}
    </Button>
  );
}

export function EditorForm(props: EditorFormOptions): ReactNode {
  const { collection, draft } = props;
  const { form, failure, isChanged, submit, discard } = useEditorForm(props);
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
              <SaveButton />
            </Group>
          </Stack>
        </Stack>
      </FormProvider>
    </Modal>
  );
}
