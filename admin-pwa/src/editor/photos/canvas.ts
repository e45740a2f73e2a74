// Decoding and drawing, for the two workers.
import { scaled, type Size } from '@joinery/shared/photos/master-size';
import { fitThumbnail, thumbnailType as type } from '@joinery/shared/photos/thumbnail';
import type { ImageBytes } from '../../data/store/photos.ts';

/** Decodes a picture and applies its Exif orientation. Undefined if the browser cannot read it. */
export function decode(bytes: ArrayBuffer): Promise<ImageBitmap | undefined> {
  return createImageBitmap(new Blob([bytes])).catch(() => undefined);
}

/**
 * Draws straight at the final size: iOS leaves a canvas blank past 16.7 megapixels. It throws a
 * `RangeError` when memory is short, as an allocation does.
 */
export function draw(
  source: CanvasImageSource,
  { width, height }: Size,
): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new RangeError();
  // Older browsers: Firefox ignores this.
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return context;
}

export async function shrink(source: CanvasImageSource & Size): Promise<ImageBytes> {
  const bytes = await fitThumbnail(async (side, percent) => {
    const size = scaled(source, side / Math.max(source.width, source.height));
    const context = draw(source, size);
    const quality = percent / 100;
    const file = await context.canvas.convertToBlob({ type, quality });
    if (file.type === type) return file.arrayBuffer();
    // Safari gave a PNG, which is ten times as large.
    const pixels = context.getImageData(0, 0, size.width, size.height);
    const { encodeToward } = await import('./encode.ts');
    return (await encodeToward(pixels, 'webp', { quality, targetBytes: Infinity })).bytes;
  });
  return { bytes, type };
}
