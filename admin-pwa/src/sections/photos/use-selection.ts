import type { Photo } from '@joinery/shared/content/photo-library';
import { useSessionStorage } from '@mantine/hooks';
import { useRef } from 'react';

export interface Selection {
  /** Only those that the filters show, so that an action never reaches a hidden photo. */
  photos: Photo[];
  has: (photo: Photo) => boolean;
  /** With `isRange`, also every photo between this one and the last that was toggled. */
  toggle: (photo: Photo, isRange: boolean) => void;
  set: (photos: Photo[]) => void;
}

/** The selection is kept by the tab, so it outlasts a reload and a visit to a form. */
export function useSelection(found: Photo[]): Selection {
  const [paths, setPaths] = useSessionStorage<string[]>({
    key: 'selected-photos',
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  const lastToggled = useRef<string>(undefined);
  const selected = new Set(paths);

  return {
    photos: found.filter(({ path }) => selected.has(path)),
    has: ({ path }) => selected.has(path),
    set: (photos) => setPaths(photos.map(({ path }) => path)),
    toggle(photo, isRange) {
      const here = found.indexOf(photo);
      const last = isRange ? found.findIndex(({ path }) => path === lastToggled.current) : -1;
      const range =
        last < 0 ? [photo] : found.slice(Math.min(here, last), Math.max(here, last) + 1);
      const next = new Set(paths);
      for (const { path } of range) {
        if (selected.has(photo.path)) next.delete(path);
        else next.add(path);
      }
      lastToggled.current = photo.path;
      setPaths([...next]);
    },
  };
}
