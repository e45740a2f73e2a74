import { masterSize } from '@joinery/shared/photos/master-size';
import type { PhotoKind } from '@joinery/shared/photos/photo-kinds';
import imageCompression from 'browser-image-compression';
import { expose } from 'comlink';
import type { ImageBytes } from '../../data/store/photos.ts';
import { isBareJpeg } from './bare-jpeg.ts';
import { decode, draw, shrink } from './canvas.ts';
import { encodeToward, type LossyFormat } from './encode.ts';
import { convertToSrgb, primariesOf } from './heic-colour.ts';

export interface CompressRequest {
  original: ArrayBuffer;
  originalFormat: string;
  /** Given when the browser cannot decode the original itself. */
  decoded?: ImageBitmap;
  kind: PhotoKind;
  format: LossyFormat;
}

export interface Compressed {
  master: ImageBytes;
  thumbnail: ImageBytes;
}

/** It has a reduced palette, and is a fraction of the size that a canvas would give. */
async function toPng(canvas: OffscreenCanvas): Promise<ImageBytes> {
  // oxlint-disable-next-line no-unsafe-type-assertion -- its types omit the OffscreenCanvas that it accepts
  const accepted = canvas as unknown as HTMLCanvasElement;
  const file = await imageCompression.canvasToFile(accepted, 'image/png', 'picture', 0, 0.8);
  return { bytes: await file.arrayBuffer(), type: file.type };
}

function hasTransparency({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) {
    if (data[alpha] !== 255) return true;
  }
  return false;
}

async function compress(request: CompressRequest): Promise<Compressed | undefined> {
  const { original, originalFormat, kind, format } = request;
  const bitmap = request.decoded ?? (await decode(original));
  if (!bitmap) return undefined;
  const size = masterSize(bitmap);
  const isShrunk = size.width < bitmap.width;
  const context = draw(bitmap, size);
  bitmap.close();

  const pixels = context.getImageData(0, 0, size.width, size.height);
  const primaries = request.decoded && primariesOf(original);
  if (primaries) {
    convertToSrgb(pixels.data, primaries);
    context.putImageData(pixels, 0, 0);
  }
  const thumbnail = await shrink(context.canvas);
  if (originalFormat === 'png' && hasTransparency(pixels)) {
    return { master: await toPng(context.canvas), thumbnail };
  }

  const { uploadQuality: quality, targetKilobytes } = kind;
  const targetBytes = Math.min(targetKilobytes * 1024, original.byteLength);
  const master = await encodeToward(pixels, format, { quality, targetBytes });
  const isOriginalBetter =
    master.bytes.byteLength > original.byteLength &&
    !isShrunk &&
    originalFormat === 'jpg' &&
    isBareJpeg(original);
  return { master: isOriginalBetter ? { bytes: original, type: 'image/jpeg' } : master, thumbnail };
}

/** Loads and compiles the encoder while the person is still choosing a photo. */
async function warmUp(format: LossyFormat): Promise<void> {
  await encodeToward(new ImageData(64, 64), format, { quality: 0.8, targetBytes: Infinity });
}

const api = { compress, warmUp };
export type CompressWorker = typeof api;
expose(api);
