import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { Button, Input, Loader, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { IconCameraPlus, IconTrash } from '@tabler/icons-react';
import { useId, type ChangeEvent, type ReactNode } from 'react';
import { confirmAction } from '../feedback/confirm-action.tsx';
import { BucketWarning } from './bucket-warning.tsx';
import classes from './photos.module.css';
import { StoredPicture } from './stored-picture.tsx';
import { usePhotoInput } from './use-photo-input.ts';

interface PhotoUploadProps {
  bucket: Bucket;
  label: string;
  /** The picture's address, or empty. */
  value: string;
  required?: boolean;
  error?: string;
  onChange: (value: string) => void;
  onRemove: () => void;
}

/** The upload field. It needs no network: the photo is kept here, and sent with its row. */
export function PhotoUpload(props: PhotoUploadProps): ReactNode {
  const { bucket, label, value, required, error, onChange, onRemove } = props;
  const { choose, isBusy, failure, retry } = usePhotoInput(value, onChange, bucket);
  const id = useId();

  function onFileChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) choose(file);
    // So that choosing the same file again counts as a change.
    target.value = '';
  }

  function askToRemove(): void {
    confirmAction({
      title: 'Remove image',
      question: 'Are you sure you want to remove this image?',
      action: 'Remove',
      onConfirm() {
        onRemove();
        notifications.show({ message: 'Image removed successfully' });
      },
    });
  }

  return (
    <Input.Wrapper id={id} label={label} withAsterisk={required} error={failure ?? error}>
      <Stack gap="xs" my={4}>
        <BucketWarning bucket={bucket} />
        {value !== '' && !isBusy ? (
          <>
            {retry ? (
              <Button onClick={retry}>Try again</Button>
            ) : (
              <StoredPicture url={value} alt="Preview" shape="preview" />
            )}
            <Button variant="default" leftSection={<IconTrash size={18} />} onClick={askToRemove}>
              Remove image
            </Button>
          </>
        ) : (
          <div className={classes.dropArea}>
            {isBusy ? <Loader /> : <IconCameraPlus size={36} stroke={1.5} />}
            <Text fw={600} aria-live="polite">
              {isBusy ? 'Preparing the photo...' : 'Click to upload'}
            </Text>
            <input
              id={id}
              type="file"
              accept="image/*"
              disabled={isBusy}
              aria-describedby={(failure ?? error) ? `${id}-error` : undefined}
              onChange={onFileChosen}
            />
          </div>
        )}
      </Stack>
    </Input.Wrapper>
  );
}
