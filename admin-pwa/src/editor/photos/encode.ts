// Asked for AVIF, a canvas silently returns PNG, and Safari's does the same for WebP. So these two
// are encoded in WebAssembly.
import type { ImageBytes } from '../../data/store/photos.ts';

export type LossyFormat = 'avif' | 'webp';

/** In percent, on WebP's scale. */
const qualityFloor = 60;
const qualityStep = 10;

async function encodeOnce(
  pixels: ImageData,
  format: LossyFormat,
  quality: number,
): Promise<ArrayBuffer> {
  if (format === 'webp') {
    const { default: encodeWebp } = await import('@jsquash/webp/encode');
    return encodeWebp(pixels, { quality });
  }
  const { default: encodeAvif } = await import('@jsquash/avif/encode');
  // AVIF looks as good as WebP at a quality ten lower. A slower `speed` takes ten times as long,
  // and saves few bytes.
  return encodeAvif(pixels, { quality: quality - 10, speed: 9 });
}

/** Lowers the quality a step at a time while the result is over the target, down to the floor. */
export async function encodeToward(
  pixels: ImageData,
  format: LossyFormat,
  { quality: wanted, targetBytes }: { quality: number; targetBytes: number },
): Promise<ImageBytes> {
  let quality = Math.round(wanted * 100) - (format === 'avif' ? 5 : 0);
  let bytes = await encodeOnce(pixels, format, quality);
  while (bytes.byteLength > targetBytes && quality > qualityFloor) {
    // A step saves a third at most, so take two steps when the result is further off than that.
    const steps = bytes.byteLength > targetBytes * 1.5 ? 2 : 1;
    quality = Math.max(qualityFloor, quality - steps * qualityStep);
    bytes = await encodeOnce(pixels, format, quality);
  }
  return { bytes, type: `image/${format}` };
}
