import type { Picture } from '@joinery/shared/photos/picture';
import type { ReactNode } from 'react';
import { Image } from './picture.tsx';

type Fit = 'drawing' | 'cropped' | 'whole';

/** A panorama loses only its ends to a wide frame, but a portrait would lose most of its subject. */
function fitOf({ isDrawing, focus, width, height }: Picture): Fit {
  if (isDrawing) return 'drawing';
  return focus || width >= 1.2 * height ? 'cropped' : 'whole';
}

/** A picture that is cropped to the frame's height is wider than the screen, a panorama by far. */
function sizesOf(fit: Fit, { width, height }: Picture): string {
  if (fit !== 'cropped') return `(min-width: 56em) ${fit === 'drawing' ? 66 : 45}vw, 100vw`;
  const shown = (frameHeight: number): number =>
    Math.max(100, Math.round((frameHeight * width) / height));
  // oxlint-disable-next-line lingui/no-unlocalized-strings -- these are CSS lengths
  return `(min-width: 56em) ${shown(50)}vw, ${shown(73)}vw`;
}

/** A page's main picture, from one edge of the screen to the other. */
export function Banner({ picture }: { picture: Picture }): ReactNode {
  const fit = fitOf(picture);
  const sizes = sizesOf(fit, picture);
  return (
    <div className={`frame banner ${fit}`}>
      {/* The stylesheet stretches this copy behind the drawing, as its ground. */}
      {fit === 'drawing' && (
        <Image picture={{ ...picture, alt: '' }} sizes={sizes} loading="first" />
      )}
      <Image picture={picture} sizes={sizes} loading="first" />
    </div>
  );
}
