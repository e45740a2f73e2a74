// Replacing a photo wherever it is used. The choice is noted on the device while the file is being
// compressed, so that the work resumes if the app is closed.
import { bucketOf } from '@joinery/shared/content/content-types';
import type { Photo } from '@joinery/shared/content/photo-library';
import { asObject, storedJson } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';
import { kindIn, type Bucket } from '@joinery/shared/photos/photo-kinds';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { maxBy } from 'es-toolkit';
import { useEffect, useEffectEvent, useState } from 'react';
import { queueBatch, undoBatch } from '../../data/store/batch.ts';
import type { Store } from '../../data/store/database.ts';
import { useStore } from '../../data/store/use-store.ts';
import { asText } from '../../editor/fields/field.ts';
import { choosePhoto, finishPhoto } from '../../editor/photos/add-photo.ts';
import { offerUndo } from '../../ui/offer-undo.tsx';
import { showFailure } from '../../ui/show-failure.ts';
import { readPhotos, replacementOf } from './change-photos.ts';

/** The new photos' ids, by the paths of those that they replace. */
type Choices = Record<string, unknown>;

/** Called when the places that showed one file have come to show another. */
type OnSwap = (from: string, to: string) => void;

const underWay = new Map<string, Promise<void>>();

function readChoices(store: Store): Choices {
  return asObject(storedJson(localStorage.getItem(`${store.name}-replacing`)));
}

function noteChoice(store: Store, path: string, photoId: string | undefined): void {
  const choices = { ...readChoices(store), [path]: photoId };
  localStorage.setItem(`${store.name}-replacing`, JSON.stringify(choices));
}

/** One file serves every use, so it is compressed for the one that is shown largest. */
function bucketFor({ uses }: Photo): Bucket {
  const buckets = uses.map(({ table }) => bucketOf(table));
  return maxBy(buckets, (bucket) => kindIn(bucket).targetKilobytes) ?? 'pages';
}

async function finish(store: Store, path: string, photoId: string, onSwap: OnSwap): Promise<void> {
  const url = await finishPhoto(store, photoId);
  const [photo] = await readPhotos(store, [path]);
  if (!photo) throw new Error(i18n.t('The photo is no longer used anywhere.'));
  const changes = replacementOf(photo, url);
  await queueBatch(store, changes);
  const newPath = storagePathOf(url) ?? '';
  onSwap(path, newPath);
  offerUndo(
    i18n.t('The photo was replaced in {count, plural, one {# place} other {# places}}', {
      count: photo.uses.length,
    }),
    () => undoBatch(store, changes).then(() => onSwap(newPath, path)),
  );
}

export interface Replacing {
  isBusy: (photo: Photo) => boolean;
  replace: (photo: Photo, file: File) => void;
}

export function useReplacing(onSwap: OnSwap): Replacing {
  const store = useStore();
  const [choices, setChoices] = useState(() => readChoices(store));
  const swap = useEffectEvent(onSwap);

  useEffect(() => {
    for (const [path, photoId] of Object.entries(choices)) {
      const work =
        underWay.get(path) ??
        finish(store, path, asText(photoId), swap)
          .catch((error: unknown) => void showFailure(i18n.t('The photo was not replaced'), error))
          .finally(() => {
            noteChoice(store, path, undefined);
            underWay.delete(path);
          });
      underWay.set(path, work);
      void work.then(() => setChoices(readChoices(store)));
    }
  }, [store, choices]);

  return {
    isBusy: ({ path }) => path in choices,
    replace(photo, file) {
      noteChoice(store, photo.path, choosePhoto(file, bucketFor(photo)));
      setChoices(readChoices(store));
    },
  };
}
