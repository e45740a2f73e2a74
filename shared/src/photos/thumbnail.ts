// A picture's small copy for the admin. Its address is made from the picture's, so it is as hard to guess.

export const thumbnailBucket = 'thumbnails';
export const thumbnailType = 'image/webp';
export const thumbnailCacheSeconds = 365 * 24 * 60 * 60;

/** With its headers, a download stays within 15 kB. The bucket refuses more. */
const mostBytes = 14_000;

/** The longer side in pixels, and the quality in percent. Even transparent noise fits at the last. */
const steps = [
  [400, 70],
  [360, 60],
  [320, 50],
  [240, 50],
  [160, 50],
  [64, 50],
] as const;

export function thumbnailPath(path: string): string {
  return `${thumbnailBucket}/${path}`;
}

/** Encodes a smaller copy each time, until one is small enough. */
export async function fitThumbnail<Bytes extends { byteLength: number }>(
  encode: (side: number, quality: number) => Promise<Bytes>,
  step = 0,
): Promise<Bytes> {
  const [side, quality] = steps[step] ?? steps[0];
  const bytes = await encode(side, quality);
  const isDone = bytes.byteLength <= mostBytes || step === steps.length - 1;
  return isDone ? bytes : fitThumbnail(encode, step + 1);
}
