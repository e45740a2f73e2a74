import { arabicColumn, type GalleryTable } from '@joinery/shared/content/content-types';
import { i18n } from '@joinery/shared/i18n/i18n';
import { ActionIcon, Button, Input, Loader, Stack, Text, TextInput } from '@mantine/core';
import { shallowEqual } from '@mantine/hooks';
import { IconTrash } from '@tabler/icons-react';
import { memo, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { arabicLabel } from '../comparison/field-label.ts';
import { asText } from '../fields/field.ts';
import { writingOf } from '../fields/use-text-input.ts';
import { partsIn } from '../parts.ts';
import { finishPhoto } from '../photos/add-photo.ts';
import { freePhotosIn } from '../photos/free-photos.ts';
import { UnusablePhoto } from '../photos/inspect.ts';
import { pendingPhotoIds, pendingValue } from '../photos/pending-photo.ts';
import { StoredPicture } from '../photos/stored-picture.tsx';
import { useMovable } from '../sortable.tsx';
import { Pair } from '../translation/bilingual.tsx';
import { OutOfDateNote } from '../translation/out-of-date.tsx';
import { useDraft } from '../use-draft.ts';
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
  table: GalleryTable;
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

interface PhotoWordsProps extends GalleryPhotoProps {
  column: 'alt_text' | 'caption';
  label: string;
  /** Shown inside the input. */
  shortLabel: string;
}

function PhotoNote({ table, photo, column, label }: PhotoWordsProps): ReactNode {
  const row = partsIn(useDraft().preset, table).find(({ id }) => id === photo.id);
  const twin = arabicColumn(column);
  if (row?.base[twin] !== photo[twin]) return null;
  const isEnglishChanged = asText(row.base[column]) !== photo[column];
  return (
    <OutOfDateNote label={label} row={row} column={column} isEnglishChanged={isEnglishChanged} />
  );
}

function HeldNote({ table, photo }: GalleryPhotoProps): ReactNode {
  const row = partsIn(useDraft().preset, table).find(({ id }) => id === photo.id);
  if (!row?.base['is_draft']) return null;
  return (
    <Text size="sm" fw={700}>
      {i18n.t('Waiting for approval')}
    </Text>
  );
}

function PhotoWords(props: PhotoWordsProps): ReactNode {
  const { photo, number, errors, actions, column, label, shortLabel } = props;
  const twin = arabicColumn(column);
  const nameOf = (key: keyof Photo): string => `photos.${number - 1}.${key}`;

  // Search finds unsaved words by their place in the form, and saved ones by their row's id.
  const input = (key: keyof Photo, worded: (label: string) => string = String): ReactNode => (
    <TextInput
      name={nameOf(key)}
      data-field={`${photo.id}.${key}`}
      aria-label={worded(label)}
      description={worded(shortLabel)}
      classNames={{ root: classes.named, description: classes.name }}
      autoComplete="off"
      {...writingOf(key)}
      value={photo[key]}
      error={errors?.[key]?.message}
      onChange={({ target }) => actions.change(photo.id, { [key]: target.value })}
    />
  );
  return (
    <Pair
      names={[nameOf(column), nameOf(twin)]}
      english={input(column)}
      arabic={input(twin, arabicLabel)}
      note={<PhotoNote {...props} />}
    />
  );
}

function PhotoRow(props: GalleryPhotoProps): ReactNode {
  const { photo, number, errors, actions } = props;
  const { id } = photo;
  const { failure, retry } = usePreparing(props);
  const isPending = pendingPhotoIds(photo.image_url).length > 0;
  const { row, handle } = useMovable(id);
  const fault = isPending && (failure ?? errors?.image_url?.message);

  return (
    <li {...row}>
      <button
        type="button"
        aria-label={i18n.t('Move photo {number}', { number })}
        {...handle}
        onClick={() => actions.askWhere(id)}
      />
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
        <HeldNote {...props} />
        <PhotoWords
          {...props}
          column="alt_text"
          label={i18n.t('What photo {number} shows', { number })}
          shortLabel={i18n.t('What it shows')}
        />
        <PhotoWords
          {...props}
          column="caption"
          label={i18n.t('Caption of photo {number}', { number })}
          shortLabel={i18n.t('Caption')}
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
