import { photoLibrary, type Photo } from '@joinery/shared/content/photo-library';
import { publicUrl } from '@joinery/shared/photos/storage-path';
import { useMemo } from 'react';
import { backendSettings } from '../../data/settings.ts';
import { useContent } from '../../data/store/use-content.ts';

/** Every picture in use, as this device has it. Undefined until it has been read. */
export function usePhotoLibrary(): Photo[] | undefined {
  const content = useContent();
  return useMemo(() => content && photoLibrary(content), [content]);
}

/** Its address, with no focal point. */
export function urlOf({ path }: Photo): string {
  return publicUrl(backendSettings().apiUrl, path);
}
