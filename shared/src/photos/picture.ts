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
  /** One of the sample's drawings, which a wide frame shows whole. */
  isDrawing?: boolean;
}

/** The paths of the site's icon, for a browser's tab and for a phone's home screen. */
export interface SiteIcon {
  tab: string;
  touch: string;
}

/** Where page models get their pictures. Each returns undefined for one that cannot be used. */
export interface PictureSource {
  find: (url: string) => PictureFile | undefined;
  /** The path of the picture cropped for a social card. */
  socialCard: (url: string) => string | undefined;
  /** Only a publish makes icons. */
  icon?: (url: string) => SiteIcon | undefined;
}

/** Google asks for a multiple of 48 pixels, and Apple for 180. */
export const iconSides = { tab: 96, touch: 180 };

export const socialCardSize = { width: 1200, height: 630 };
