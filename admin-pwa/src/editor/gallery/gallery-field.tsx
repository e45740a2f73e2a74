import { bucketOf, type GalleryTable } from '@joinery/shared/content/content-types';
import { byPosition } from '@joinery/shared/content/order';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Fieldset, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { useFirstScreenful } from '../../ui/lists/use-first-screenful.ts';
import { useSearchParams } from '../../ui/router.tsx';
import type { Field } from '../fields/field.ts';
import { MoveDialog } from '../move-dialog.tsx';
import { rowsIn } from '../parts.ts';
import { BucketWarning } from '../photos/bucket-warning.tsx';
import { CameraButton } from '../photos/camera-button.tsx';
import { DropArea } from '../photos/drop-area.tsx';
import { Sortable } from '../sortable.tsx';
import classes from './gallery.module.css';
import { photosIn, type Photo } from './gallery-changes.ts';
import { GalleryPhoto } from './gallery-photo.tsx';
import { useGallery } from './use-gallery.ts';

function GalleryInput({ table }: { table: GalleryTable }): ReactNode {
  const bucket = bucketOf(table);
  const [askedId, setAskedId] = useState<string>();
  const { photos, add, move, actions, refusals } = useGallery(bucket, setAskedId);
  const { errors } = useFormState<{ photos: Photo[] }>({ name: 'photos' });
  // A link may lead to any photo's words, which the form looks for as it opens.
  const drawn = useFirstScreenful(photos, useSearchParams()[0].has('field') ? Infinity : 5);
  const ids = photos.map(({ id }) => id);
  const askedPlace = ids.indexOf(askedId ?? '') + 1;

  function answer(place: number): void {
    move(askedId, place - 1);
    setAskedId(undefined);
    // The handle gets the focus back, once the dialog has gone.
    setTimeout(() => document.querySelector<HTMLElement>(`[data-handle="${askedId}"]`)?.focus());
  }

  return (
    <Fieldset legend={i18n.t('Photos')} variant="unstyled" className={classes.gallery}>
      <Stack gap="xs">
        <BucketWarning bucket={bucket} />
        {photos.length > 0 && (
          <Sortable ids={ids} onMove={(id, over) => move(id, ids.indexOf(String(over)))}>
            <ol className={classes.photos}>
              {drawn.map((photo, index) => (
                <GalleryPhoto
                  key={photo.id}
                  table={table}
                  photo={photo}
                  number={index + 1}
                  errors={errors.photos?.[index]}
                  actions={actions}
                />
              ))}
            </ol>
          </Sortable>
        )}
        {refusals.map((refusal) => (
          <Alert key={refusal} color="red" style={{ overflowWrap: 'anywhere' }}>
            {refusal}
          </Alert>
        ))}
        <DropArea
          multiple
          name="photos"
          aria-label={i18n.t('Add photos')}
          heading={i18n.t('Add photos')}
          hint={i18n.t('Choose several at once, or drop them here')}
          onFiles={add}
        />
        <CameraButton onFiles={add} />
      </Stack>
      {askedPlace > 0 && (
        <MoveDialog
          title={i18n.t('Photo {number}', { number: askedPlace })}
          place={askedPlace}
          total={photos.length}
          onMove={answer}
          onClose={() => answer(askedPlace)}
        />
      )}
    </Fieldset>
  );
}

export function galleryField(table: GalleryTable): Field {
  return {
    columns: ['photos'],
    initial: (listed, row) => photosIn(listed ?? rowsIn(row, table).toSorted(byPosition())),
    Input: () => <GalleryInput table={table} />,
  };
}
