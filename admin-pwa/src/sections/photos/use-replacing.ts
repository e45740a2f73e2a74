// Replacing a photo wherever it is used. The new file becomes an upload card, which does the rest.
import { bucketOf } from '@joinery/shared/content/content-types';
import type { Photo } from '@joinery/shared/content/photo-library';
import { kindIn, type Bucket } from '@joinery/shared/photos/photo-kinds';
import { useLiveQuery } from 'dexie-react-hooks';
import { maxBy } from 'es-toolkit';
import { useEffect, useEffectEvent } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { addCards } from '../../features/uploads/cards.ts';
import { swapListeners } from '../../features/uploads/replace-everywhere.ts';

/** One file serves every use, so it is compressed for the one that is shown largest. */
function bucketFor({ uses }: Photo): Bucket {
  const buckets = uses.map(({ table }) => bucketOf(table));
  return maxBy(buckets, (bucket) => kindIn(bucket).targetKilobytes) ?? 'pages';
}

export interface Replacing {
  isBusy: (photo: Photo) => boolean;
  replace: (photo: Photo, file: File) => void;
}

export function useReplacing(onSwap: (from: string, to: string) => void): Replacing {
  const store = useStore();
  const cards = useLiveQuery(() => store.uploadCards.toArray(), [store], []);
  const swap = useEffectEvent(onSwap);
  useEffect(() => {
    const listener = (from: string, to: string): void => swap(from, to);
    swapListeners.add(listener);
    return () => void swapListeners.delete(listener);
  }, []);

  return {
    isBusy: ({ path }) => cards.some(({ replaces }) => replaces === path),
    replace: (photo, file) =>
      void addCards(store, [file], { replaces: photo.path, bucket: bucketFor(photo) }),
  };
}
