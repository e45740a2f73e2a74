import type { GalleryItem } from '@joinery/shared/site/pages/gallery';
import type { CSSProperties, ReactNode } from 'react';
import { Lightbox, Photo, PhotoRows, ratioOf } from './gallery.tsx';

interface PhotoStripProps {
  /** The first is the page's main picture. */
  photos: GalleryItem[];
  /** How wide the first is shown. */
  sizes: string;
  /** Stands between the first and the rest on a wide screen. */
  title?: string | undefined;
}

/** Several slides share one frame: upright if every picture is, and square if only some are. */
function shapeOf(photos: GalleryItem[]): number {
  const upright = photos.filter((photo) => ratioOf(photo) < 1.2).length;
  if (upright === 0) return 4 / 3;
  return photos.every((photo) => ratioOf(photo) < 0.9) ? 4 / 5 : 1;
}

/** A page's photos. On a narrow screen they are one row that swipes, with no script. */
export function PhotoStrip({ photos, sizes, title }: PhotoStripProps): ReactNode {
  const [first, ...rest] = photos;
  if (!first) return null;
  const style: CSSProperties & Record<`--${string}`, string> = {
    '--shape': (rest.length > 0 ? shapeOf(photos) : ratioOf(first)).toFixed(3),
    '--count': String(photos.length),
  };
  return (
    <>
      <div className={rest.length > 0 ? 'strip several' : 'strip'} style={style}>
        <div className="gallery lead">
          <Photo item={first} sizes={sizes} loading="first" />
        </div>
        {title && <h2 className="label">{title}</h2>}
        {rest.length > 0 && <PhotoRows items={rest} isNarrow />}
      </div>
      <Lightbox />
    </>
  );
}
