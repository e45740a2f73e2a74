import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { notifications } from '@mantine/notifications';
import { useEffect, useEffectEvent, useState } from 'react';
import { storageErrorMessage } from '../store/storage-error.ts';
import { useStore } from '../store/use-store.ts';
import { acceptPhoto, finishPhoto } from './add-photo.ts';
import { UnusablePhoto, warmUpCompressor } from './compressor.ts';
import { pendingPhotoId, pendingValue } from './pending-photo.ts';

interface PhotoInput {
  choose: (file: File) => Promise<void>;
  isBusy: boolean;
  failure: string | undefined;
  /** Present when the photo is kept and the device, not the file, was at fault. */
  retry: (() => void) | undefined;
}

/** Takes a field's value from empty, through pending, to the photo's address. */
export function usePhotoInput(
  value: string,
  onChange: (value: string) => void,
  bucket: Bucket,
): PhotoInput {
  const store = useStore();
  const [isReading, setIsReading] = useState(false);
  const [failure, setFailure] = useState<string>();
  const isStalled = failure !== undefined && pendingPhotoId(value) !== undefined;
  const photoId = isStalled ? undefined : pendingPhotoId(value);

  function fail(error: unknown): void {
    setFailure(`Upload failed: ${storageErrorMessage(error)}`);
    if (error instanceof UnusablePhoto) onChange('');
    notifications.show({ color: 'red', message: 'Image upload failed' });
  }

  const onFailed = useEffectEvent(fail);
  const onFinished = useEffectEvent((url: string) => {
    onChange(url);
    notifications.show({ message: 'Image uploaded successfully' });
  });

  useEffect(warmUpCompressor, []);
  useEffect(() => {
    if (photoId === undefined) return undefined;
    let isCurrent = true;
    finishPhoto(store, photoId).then(
      (url) => isCurrent && onFinished(url),
      (error: unknown) => isCurrent && onFailed(error),
    );
    return () => {
      isCurrent = false;
    };
  }, [store, photoId]);

  async function choose(file: File): Promise<void> {
    setFailure(undefined);
    setIsReading(true);
    await acceptPhoto(store, file, bucket).then((id) => onChange(pendingValue(id)), fail);
    setIsReading(false);
  }

  const retry = isStalled ? (): void => setFailure(undefined) : undefined;
  return { choose, isBusy: isReading || photoId !== undefined, failure, retry };
}
