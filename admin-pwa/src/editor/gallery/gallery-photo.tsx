import { i18n } from '@joinery/shared/i18n/i18n';
import {
  ActionIcon,
  Button,
  Input,
  Loader,
  Stack,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { shallowEqual } from '@mantine/hooks';
import { IconGripVertical, IconTrash } from '@tabler/icons-react';
import { memo, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { finishPhoto } from '../photos/add-photo.ts';
import { freePhotosIn } from '../photos/free-photos.ts';
import { UnusablePhoto } from '../photos/inspect.ts';
import { pendingPhotoIds, pendingValue } from '../photos/pending-photo.ts';
import { StoredPicture } from '../photos/stored-picture.tsx';
import { useMovable } from '../sortable.tsx';
import { storageErrorMessage } from '../../ui/storage-error.ts';
import classes from './gallery.module.css';
import type { Photo } from './gallery-changes.ts';

export interface PhotoActions {
  change: (id: string, values: Partial<Photo>) => void;
  askWhere: (id: string) => void;
  remove: (id: string) => void;
  /** Drops a photo whose file cannot be used. */
  refuse: (id: string, reason: string) => void;
  /** False once the form has closed. */
  isOpen: () => boolean;
}

interface GalleryPhotoProps {
  photo: Photo;
  /** Counted from 1. */
  number: number;
  errors: Partial<Record<keyof Photo, { message?: string }>> | undefined;
  actions: PhotoActions;
}

/** Compresses the photo while it is pending. `failure` is the device's, so a retry may mend it. */
function usePreparing({ photo, actions }: GalleryPhotoProps): {
  failure: string | undefined;
  retry: () => void;
} {
  const store = useStore();
  const [failure, setFailure] = useState<string>();
  const [pendingId] = failure === undefined ? pendingPhotoIds(photo.image_url) : [];
  const onFinished = useEffectEvent((url: string) => actions.change(photo.id, { image_url: url }));
  const onFailed = useEffectEvent((error: unknown) =>
    error instanceof UnusablePhoto
      ? actions.refuse(photo.id, error.message)
      : setFailure(storageErrorMessage(error)),
  );
  useEffect(() => {
    if (pendingId === undefined) return undefined;
    let isCurrent = true;
    void finishPhoto(store, pendingId)
      .then(
        (url) => isCurrent && onFinished(url),
        (error: unknown) => isCurrent && onFailed(error),
      )
      // A form that was cancelled meanwhile could not free what was not stored yet.
      .then(() => (actions.isOpen() ? undefined : freePhotosIn(store, pendingValue(pendingId))));
    return () => void (isCurrent = false);
  }, [store, pendingId, actions]);
  return { failure, retry: () => setFailure(undefined) };
}

function PhotoRow(props: GalleryPhotoProps): ReactNode {
  const { photo, number, errors, actions } = props;
  const { id } = photo;
  const { failure, retry } = usePreparing(props);
  const isPending = pendingPhotoIds(photo.image_url).length > 0;
  const { row, handle } = useMovable(id);
  const fault = isPending && (failure ?? errors?.image_url?.message);

  // Search finds unsaved words by their place in the form, and saved ones by their row's id.
  const wordsIn = (column: 'alt_text' | 'caption'): TextInputProps & { 'data-field': string } => ({
    name: `photos.${number - 1}.${column}`,
    'data-field': `${id}.${column}`,
    classNames: { root: classes.named, description: classes.name },
    autoComplete: 'off',
    dir: 'auto',
    value: photo[column],
    error: errors?.[column]?.message,
    onChange: ({ target }) => actions.change(id, { [column]: target.value }),
  });

  return (
    <li {...row}>
      <button
        type="button"
        className={classes.handle}
        aria-label={i18n.t('Move photo {number}', { number })}
        {...handle}
        onClick={() => actions.askWhere(id)}
      >
        <IconGripVertical size={20} />
      </button>
      {isPending ? (
        <div className={classes.pending} role="img" aria-label={i18n.t('Preparing the photo...')}>
          {failure === undefined && <Loader size="sm" />}
        </div>
      ) : (
        <StoredPicture
          url={photo.image_url}
          alt={i18n.t('Photo {number}', { number })}
          shape="tile"
        />
      )}
      <Stack gap={6} className={classes.words}>
        <TextInput
          aria-label={i18n.t('What photo {number} shows', { number })}
          description={i18n.t('What it shows')}
          {...wordsIn('alt_text')}
        />
        <TextInput
          aria-label={i18n.t('Caption of photo {number}', { number })}
          description={i18n.t('Caption')}
          {...wordsIn('caption')}
        />
        {fault && <Input.Error size="md">{fault}</Input.Error>}
        {isPending && failure !== undefined && (
          <Button variant="default" onClick={retry}>
            {i18n.t('Try again')}
          </Button>
        )}
      </Stack>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={i18n.t('Remove photo {number}', { number })}
        onClick={() => actions.remove(id)}
      >
        <IconTrash size={20} />
      </ActionIcon>
    </li>
  );
}

/** The form copies its value at each keystroke, so a photo is compared by what it holds. */
export const GalleryPhoto = memo(
  PhotoRow,
  ({ photo, ...before }, { photo: next, ...after }) =>
    shallowEqual(before, after) && shallowEqual(photo, next) && !after.errors,
);
