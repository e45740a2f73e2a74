import { i18n } from '@joinery/shared/i18n/i18n';
import { pdfBucket } from '@joinery/shared/photos/pdf-address';
import { withPdfFacts } from '@joinery/shared/photos/pdf-facts';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { notifications } from '@mantine/notifications';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { storageErrorMessage } from '../../ui/storage-error.ts';
import { useFieldUndo } from '../use-field-undo.ts';
import { choosePhoto, finishPhoto } from './add-photo.ts';
import { UnusablePhoto } from './inspect.ts';
import { pendingPhotoIds, pendingValue, withPhotoAddress } from './pending-photo.ts';

interface PhotoInput {
  choose: (file: File) => void;
  isBusy: boolean;
  failure: string | undefined;
  clearFailure: () => void;
  /** Set after a failure that a retry may mend, such as full storage. The photo is still kept. */
  retry: (() => void) | undefined;
}

/**
 * Takes a field's value through pending to the new photo's or PDF's address. If the file is unusable,
 * the one that it was to replace comes back.
 */
export function usePhotoInput(
  value: string,
  onChange: (value: string) => void,
  bucket: Bucket,
): PhotoInput {
  const store = useStore();
  const [failure, setFailure] = useState<string>();
  const replaced = useRef('');
  const isPdf = bucket === pdfBucket;
  const offerUndo = useFieldUndo();
  const isStalled = failure !== undefined && pendingPhotoIds(value)[0] !== undefined;
  const photoId = isStalled ? undefined : pendingPhotoIds(value)[0];

  const onFailed = useEffectEvent((error: unknown) => {
    setFailure(i18n.t('Upload failed: {reason}', { reason: storageErrorMessage(error) }));
    if (error instanceof UnusablePhoto) onChange(replaced.current);
    if (!isPdf) notifications.show({ color: 'red', message: i18n.t('Image upload failed') });
  });
  const onFinished = useEffectEvent((url: string) => {
    onChange(String(withPhotoAddress(value, photoId ?? '', url)));
    const former = replaced.current;
    const done = isPdf ? i18n.t('The PDF was replaced') : i18n.t('The picture was replaced');
    if (former) offerUndo(done, () => onChange(former));
    else if (!isPdf) notifications.show({ message: i18n.t('Image uploaded successfully') });
  });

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

  function choose(file: File): void {
    setFailure(undefined);
    if (!isStalled) replaced.current = value;
    const pending = pendingValue(choosePhoto(file, bucket));
    onChange(isPdf ? withPdfFacts(pending, file.name, file.size) : pending);
  }

  const clearFailure = (): void => setFailure(undefined);
  const retry = isStalled ? clearFailure : undefined;
  return { choose, isBusy: photoId !== undefined, failure, clearFailure, retry };
}
