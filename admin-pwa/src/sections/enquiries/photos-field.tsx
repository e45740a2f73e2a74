// The form holds each photo as any photo field does: as a pending id, and then as an address. Saving
// keeps only the address's key, since the bucket is private.
import { i18n } from '@joinery/shared/i18n/i18n';
import { attachmentsBucket } from '@joinery/shared/sales/enquiries/enquiry';
import { Alert, Button, Group, Loader, Stack } from '@mantine/core';
import { IconPhotoPlus } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useStore } from '../../data/store/use-store.ts';
import type { Field } from '../../editor/fields/field.ts';
import { choosePhoto, finishPhoto } from '../../editor/photos/add-photo.ts';
import { CameraButton } from '../../editor/photos/camera-button.tsx';
import { PhotoFileInput } from '../../editor/photos/file-input.tsx';
import { UnusablePhoto } from '../../editor/photos/inspect.ts';
import { pendingPhotoIds, pendingValue } from '../../editor/photos/pending-photo.ts';
import { StoredPicture } from '../../editor/photos/stored-picture.tsx';
import { useDraft } from '../../editor/use-draft.ts';
import { storageErrorMessage } from '../../ui/storage-error.ts';

const photoLimit = 20;

interface WithPhotos {
  new_photos: string[];
}

function Input(): ReactNode {
  const store = useStore();
  const enquiryId = useDraft().id;
  const { getValues } = useFormContext<WithPhotos>();
  const { value: photos, onChange } = useController<WithPhotos, 'new_photos'>({
    name: 'new_photos',
  }).field;
  const [failure, setFailure] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);

  const replace = (photo: string, next: string[]): void =>
    onChange(getValues('new_photos').flatMap((one) => (one === photo ? next : one)));
  const onReady = useEffectEvent((id: string, url: string) => replace(pendingValue(id), [url]));
  const onFailed = useEffectEvent((id: string, error: unknown) => {
    setFailure(i18n.t('Upload failed: {reason}', { reason: storageErrorMessage(error) }));
    // After any other failure the photo stays, and Save tries it again.
    if (error instanceof UnusablePhoto) replace(pendingValue(id), []);
  });
  useEffect(() => {
    let isCurrent = true;
    for (const id of pendingPhotoIds(photos))
      finishPhoto(store, id).then(
        (url) => isCurrent && onReady(id, url),
        (error: unknown) => isCurrent && onFailed(id, error),
      );
    return () => void (isCurrent = false);
  }, [store, photos]);

  function add(files: File[]): void {
    const room = photoLimit - photos.length;
    setFailure(
      files.length > room
        ? i18n.t('Add at most {limit, number} photos at a time. Save these, then add the rest.', {
            limit: photoLimit,
          })
        : undefined,
    );
    const ids = files.slice(0, room).map((file) => choosePhoto(file, attachmentsBucket, enquiryId));
    onChange([...photos, ...ids.map(pendingValue)]);
  }

  return (
    <Stack gap="xs">
      {photos.length > 0 && (
        <Group gap="xs" align="end">
          {photos.map((photo, index) => (
            <Stack key={photo} gap={0} align="center">
              {pendingPhotoIds(photo).length > 0 ? (
                <Loader size="sm" m="md" />
              ) : (
                <StoredPicture url={photo} alt="" shape="thumbnail" />
              )}
              <Button
                variant="subtle"
                px={8}
                aria-label={i18n.t('Remove photo {number, number}', { number: index + 1 })}
                onClick={() => replace(photo, [])}
              >
                {i18n.t('Remove')}
              </Button>
            </Stack>
          ))}
        </Group>
      )}
      {failure && <Alert color="red">{failure}</Alert>}
      <Group gap="xs">
        <CameraButton onFiles={add} />
        <Button
          variant="default"
          leftSection={<IconPhotoPlus size={18} />}
          onClick={() => picker.current?.click()}
        >
          {i18n.t('Add photos')}
        </Button>
        <PhotoFileInput ref={picker} hidden multiple onFiles={add} />
      </Group>
    </Stack>
  );
}

export const photosField: Field = {
  columns: ['new_photos'],
  initial: (kept) => kept ?? [],
  Input,
};
