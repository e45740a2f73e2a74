// A page model needs each picture's address and size synchronously, so they are loaded in advance.
import type { PictureFile } from '@joinery/shared/photos/picture';
import { publicUrl, storagePathOf } from '@joinery/shared/photos/storage-path';
import { backendSettings } from '../../data/settings.ts';
import type { Store } from '../../data/store/database.ts';
import { localPicture } from '../../data/store/photo-copies.ts';

/**
 * After this many pictures, the preview uses the device's thumbnails and fetches only those it
 * lacks.
 */
const mostFetched = 30;
/** A thumbnail is laid out at this width, which is about that of the full picture. */
const usualWidth = 1200;

export interface PreviewPictures {
  /** Undefined until the picture has loaded, at which point `onFound` is called. */
  find: (url: string) => PictureFile | undefined;
  release: () => void;
}

async function measure(src: string, leastWidth: number): Promise<PictureFile> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const scale = Math.max(1, leastWidth / image.naturalWidth);
  const [width, height] = [
    Math.round(image.naturalWidth * scale),
    Math.round(image.naturalHeight * scale),
  ];
  return { src, srcWidth: width, avifSrcset: `${src} ${width}w`, width, height };
}

export function previewPictures(store: Store, onFound: () => void): PreviewPictures {
  const files = new Map<string, PictureFile | undefined>();
  const objectUrls: string[] = [];

  async function show(path: string, src: string, leastWidth: number): Promise<void> {
    const file = await measure(src, leastWidth).catch(() => undefined);
    if (!file) return;
    files.set(path, file);
    onFound();
  }

  async function load(path: string, isEarly: boolean): Promise<void> {
    const isUnsent = (await store.photos.get({ path }))?.state === 'compressed';
    const local = await localPicture(store, path);
    if (local) {
      const src = URL.createObjectURL(new Blob([local.bytes], { type: local.type }));
      objectUrls.push(src);
      await show(path, src, isUnsent ? 0 : usualWidth);
    }
    if (!isUnsent && (isEarly || !local))
      await show(path, publicUrl(backendSettings().apiUrl, path), 0);
  }

  return {
    find(url) {
      const path = storagePathOf(url);
      if (path === undefined) return undefined;
      if (!files.has(path)) {
        files.set(path, undefined);
        void load(path, files.size <= mostFetched);
      }
      return files.get(path);
    },
    release() {
      for (const url of objectUrls.splice(0)) URL.revokeObjectURL(url);
      files.clear();
    },
  };
}
