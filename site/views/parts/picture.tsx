import { objectPosition } from '@joinery/shared/photos/focus';
import type { Picture } from '@joinery/shared/photos/picture';
import type { ReactNode } from 'react';

interface ImageProps {
  picture: Picture;
  /** How wide it is shown, so that the browser can choose a file. */
  sizes: string;
  /** `first` is for the page's main picture. */
  loading?: 'first' | 'eager' | 'lazy';
}

export function Image({ picture, sizes, loading = 'lazy' }: ImageProps): ReactNode {
  const { src, srcWidth, avifSrcset, width, height, alt, focus } = picture;
  return (
    <picture>
      {avifSrcset && <source type="image/avif" srcSet={avifSrcset} sizes={sizes} />}
      <img
        src={src}
        srcSet={`${src} ${srcWidth}w`}
        sizes={sizes}
        width={width}
        height={height}
        alt={alt}
        style={focus && { objectPosition: objectPosition(focus) }}
        loading={loading === 'lazy' ? 'lazy' : undefined}
        fetchPriority={loading === 'first' ? 'high' : undefined}
      />
    </picture>
  );
}

type FramedProps = Omit<ImageProps, 'picture'> & { picture: Picture | undefined };

/** A landscape frame would cut through any other shape, unless a focal point says what to keep. */
function canCrop({ width, height, focus }: Picture): boolean {
  return focus !== undefined || (width >= 1.2 * height && width <= 2.2 * height);
}

/** A picture fitted to its place. With none, or one that fails, the frame shows a placeholder. */
export function Framed({ picture, ...loading }: FramedProps): ReactNode {
  return (
    <div
      className={picture ? 'frame' : 'frame placeholder'}
      data-whole={picture && !canCrop(picture) ? '' : undefined}
    >
      {picture && <Image picture={picture} {...loading} />}
    </div>
  );
}
