import { i18n } from '@joinery/shared/i18n/i18n';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { Button, Group, Input, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { useId, type ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { confirmAction } from '../../ui/confirm-action.tsx';
import { BucketWarning } from './bucket-warning.tsx';
import { DropArea } from './drop-area.tsx';
import { FocusPicker } from './focus-picker.tsx';
import { freePhotosIn } from './free-photos.ts';
import { chooseFromLibrary } from './photo-library.tsx';
import { ReplaceButton } from './replace-button.tsx';
import { StoredPicture } from './stored-picture.tsx';
import { usePhotoInput } from './use-photo-input.ts';

interface PhotoUploadProps {
  bucket: Bucket;
  label: string;
  description?: string | undefined;
  /** The picture's address, or empty. */
  value: string;
  required?: boolean;
  error?: string;
  /** `alt` and `arabicAlt` are given when the picture comes with a description, or loses it. */
  onChange: (value: string, alt?: string, arabicAlt?: string) => void;
}

/** The upload field. It needs no network: the photo is kept here, and sent with its row. */
export function PhotoUpload(props: PhotoUploadProps): ReactNode {
  const { bucket, label, value, required, onChange } = props;
  const store = useStore();
  const { choose, isBusy, failure, retry } = usePhotoInput(value, onChange, bucket);
  const [isFocusing, focusing] = useDisclosure();
  const id = useId();
  const error = failure ?? props.error;

  function askToRemove(): void {
    confirmAction({
      title: i18n.t('Remove image'),
      question: i18n.t('Are you sure you want to remove this image?'),
      action: i18n.t('Remove'),
      onConfirm() {
        onChange('', '', '');
        void freePhotosIn(store, value);
        focusing.close();
        notifications.show({ message: i18n.t('Image removed successfully') });
      },
    });
  }

  const empty = (
    <>
      <DropArea
        id={id}
        isBusy={isBusy}
        aria-describedby={error && `${id}-error`}
        onFiles={([file]) => file && choose(file)}
      />
      <Button
        variant="default"
        disabled={isBusy}
        onClick={() =>
          chooseFromLibrary(store, ({ url, alt, arabicAlt }) => onChange(url, alt, arabicAlt))
        }
      >
        {i18n.t('Choose an existing photo')}
      </Button>
    </>
  );
  const preview = isFocusing ? (
    <FocusPicker url={value} onChange={onChange} />
  ) : (
    <StoredPicture url={value} alt={i18n.t('Preview')} shape="preview" />
  );
  const filled = (
    <>
      {!retry && preview}
      <Group gap="xs">
        <ReplaceButton px="xs" flex="auto" onFile={choose}>
          {i18n.t('Replace')}
        </ReplaceButton>
        <Button variant="default" px="xs" flex="auto" onClick={retry ?? focusing.toggle}>
          {retry
            ? i18n.t('Try again')
            : isFocusing
              ? i18n.t('Hide focal point')
              : i18n.t('Set focal point')}
        </Button>
        <Button variant="default" px="xs" flex="auto" onClick={askToRemove}>
          {i18n.t('Remove image')}
        </Button>
      </Group>
    </>
  );

  return (
    <Input.Wrapper
      id={id}
      label={label}
      description={props.description}
      withAsterisk={required}
      error={error}
    >
      <Stack gap="xs" my={4}>
        <BucketWarning bucket={bucket} />
        {value === '' || isBusy ? empty : filled}
      </Stack>
    </Input.Wrapper>
  );
}
