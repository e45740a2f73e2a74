import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useState, type RefObject } from 'react';
import { localPicture } from '../../data/store/photo-copies.ts';
import type { ImageBytes } from '../../data/store/photos.ts';
import { useStore } from '../../data/store/use-store.ts';
import { useEngine } from '../../data/use-engine.ts';

/** Fetches a thumbnail once its frame is on screen or nearly so. Null if there is none to be had. */
function useFetched(
  path: string,
  frame: RefObject<Element | null>,
  isNeeded: boolean,
): ImageBytes | null | undefined {
  const engine = useEngine();
  const [fetched, setFetched] = useState<ImageBytes | null>();
  const isWaiting = isNeeded && !fetched;

  useEffect(() => {
    const { current: shown } = frame;
    if (!isWaiting || !engine || !shown) return undefined;
    let request: AbortController | undefined;
    const watcher = new IntersectionObserver(
      (entries) => {
        request?.abort();
        if (!entries.at(-1)?.isIntersecting) return;
        const { signal } = (request = new AbortController());
        engine.showThumbnail(path, signal).then(
          (image) => setFetched(image ?? null),
          () => signal.aborted || setFetched(null),
        );
      },
      { rootMargin: '200px' },
    );
    function look(): void {
      watcher.disconnect();
      if (shown) watcher.observe(shown);
    }
    look();
    // One that failed for want of a signal would otherwise wait its turn among thousands.
    addEventListener('online', look);
    return () => {
      removeEventListener('online', look);
      watcher.disconnect();
      request?.abort();
    };
  }, [engine, path, frame, isWaiting]);

  return fetched;
}

/** A URL for the unsent photo or the thumbnail. Undefined while loading, and null if there is none. */
export function usePictureSource(
  path: string,
  frame: RefObject<Element | null>,
): string | null | undefined {
  const store = useStore();
  const local = useLiveQuery(async () => (await localPicture(store, path)) ?? null, [store, path]);
  // A full device does not keep what it fetches, so the fetched copy is held here.
  const fetched = useFetched(path, frame, local === null);
  const image = local && !fetched ? local : fetched;
  const [objectUrl, setObjectUrl] = useState<string>();

  useEffect(() => {
    if (!image) return undefined;
    const url = URL.createObjectURL(new Blob([image.bytes], { type: image.type }));
    // oxlint-disable-next-line react/set-state-in-effect -- the address must be made and revoked as a pair
    setObjectUrl(url);
    return () => URL.revokeObjectURL(url);
  }, [image]);

  return image && objectUrl;
}
