import type { Picture } from '@joinery/shared/photos/picture';
import type { ReactNode } from 'react';
import { Image } from './picture.tsx';

/** A panorama loses only its ends to a wide frame, but a portrait would lose most of its subject. */
function fitOf({ isDrawing, focus, width, height }: Picture): 'drawing' | 'cropped' | 'whole' {
  if (isDrawing) return 'drawing';
  return focus || width >= 1.2 * height ? 'cropped' : 'whole';
}

/** A phone's frame is nearly square, so a picture that is cropped to it is wider than the screen. */
const sizes = {
  cropped: '(min-width: 48em) 100vw, 110vw',
  drawing: '(min-width: 56em) 66vw, 100vw',
  whole: '(min-width: 56em) 45vw, 100vw',
};

/** A page's main picture, from one edge of the screen to the other. */
export function Banner({ picture }: { picture: Picture }): ReactNode {
  const fit = fitOf(picture);
  return (
    <div className={`frame banner ${fit}`}>
      {/* The stylesheet stretches this copy behind the drawing, as its ground. */}
      {fit === 'drawing' && (
        <Image picture={{ ...picture, alt: '' }} sizes={sizes[fit]} loading="first" />
      )}
      <Image picture={picture} sizes={sizes[fit]} loading="first" />
    </div>
  );
}
