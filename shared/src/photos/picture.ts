import type { Focus } from './focus.ts';

/** A stored picture, as a page can show it. */
export interface PictureFile {
  /** For browsers without AVIF. */
  src: string;
  srcWidth: number;
  avifSrcset?: string;
  width: number;
  height: number;
}

export interface Picture extends PictureFile {
  alt: string;
  focus?: Focus;
}

/** Where page models get their pictures. Each returns undefined for one that cannot be used. */
export interface PictureSource {
  find: (url: string) => PictureFile | undefined;
  /** The path of the picture cropped for a social card. */
  socialCard: (url: string) => string | undefined;
}

export const socialCardSize = { width: 1200, height: 630 };
