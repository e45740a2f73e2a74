import { arrayMove } from '@dnd-kit/sortable';
import type { Fields } from '@joinery/shared/content/rows';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { useCallbackRef } from '@mantine/hooks';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useStore } from '../../data/store/use-store.ts';
import { choosePhoto } from '../photos/add-photo.ts';
import { freePhotosIn } from '../photos/free-photos.ts';
import { pendingValue } from '../photos/pending-photo.ts';
import { useFieldUndo } from '../use-field-undo.ts';
import { photosIn, type Photo } from './gallery-changes.ts';
import type { PhotoActions } from './gallery-photo.tsx';

const mostAtOnce = 100;

interface Gallery {
  photos: Photo[];
  add: (files: File[]) => void;
  move: (id: unknown, to: number) => void;
  actions: PhotoActions;
  /** Why some of the files that were chosen are not in the list. */
  refusals: string[];
}

/** The form's list of photos, and what can be done to it. */
export function useGallery(bucket: Bucket, askWhere: (id: string) => void): Gallery {
  const store = useStore();
  const form = useFormContext<Fields>();
  const { field } = useController<Fields>({ name: 'photos' });
  const [refusals, setRefusals] = useState<string[]>([]);
  const offerUndo = useCallbackRef(useFieldUndo());
  // Several photos may finish between two renders, so each change starts from the form's own value.
  const read = useCallbackRef(() => photosIn(form.getValues('photos')));
  const write = useCallbackRef((photos: Photo[]) => field.onChange(photos));

  // A removed photo stays on the device while Undo could bring it back.
  const removed = useRef<Photo[]>([]);
  const isOpen = useRef(true);
  useEffect(() => {
    const { current } = removed;
    isOpen.current = true;
    return () => {
      isOpen.current = false;
      void freePhotosIn(store, current);
    };
  }, [store]);

  const actions = useMemo((): PhotoActions => {
    function take(id: string): { photo: Photo | undefined; index: number } {
      const photos = read();
      const index = photos.findIndex((photo) => photo.id === id);
      write(photos.filter((photo) => photo.id !== id));
      return { photo: photos[index], index };
    }
    return {
      askWhere,
      isOpen: () => isOpen.current,
      change: (id, values) =>
        write(read().map((photo) => (photo.id === id ? { ...photo, ...values } : photo))),
      remove(id) {
        const { photo, index } = take(id);
        if (!photo) return;
        removed.current.push(photo);
        offerUndo(i18n.t('The photo was removed'), () => write(read().toSpliced(index, 0, photo)));
      },
      refuse(id, reason) {
        const fileName = take(id).photo?.fileName;
        if (fileName === undefined) return;
        const refusal = i18n.t('“{fileName}” was not added. {reason}', { fileName, reason });
        setRefusals((earlier) => [...new Set([...earlier, refusal])]);
      },
    };
  }, [askWhere, read, write, offerUndo]);

  function add(files: File[]): void {
    if (files.length > mostAtOnce)
      return setRefusals([i18n.t('Choose at most {mostAtOnce} photos at once.', { mostAtOnce })]);
    setRefusals([]);
    const added = files.map((file) => {
      const id = choosePhoto(file, bucket);
      return { id, image_url: pendingValue(id), fileName: file.name };
    });
    return write([...read(), ...photosIn(added)]);
  }

  function move(id: unknown, to: number): void {
    const photos = read();
    const from = photos.findIndex((photo) => photo.id === id);
    if (from >= 0 && to >= 0) write(arrayMove(photos, from, to));
  }

  return { photos: photosIn(field.value), add, move, actions, refusals };
}
