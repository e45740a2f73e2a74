// Makes the files that visitors get from a stored picture (the master). It is always re-encoded, so
// nothing in an upload but its pixels reaches the site.
import type { Focus } from '@joinery/shared/photos/focus';
import { longSide, megapixelLimit, scaled } from '@joinery/shared/photos/master-size';
import { socialCardSize, type PictureFile } from '@joinery/shared/photos/picture';
import { reasonFor } from '@joinery/shared/text/reasons';
import sharp, { type Sharp } from 'sharp';
import { inTurn } from './processor.ts';

/** Part of every file's name. Raise it when the output changes, as those files are cached for good. */
export const recipeVersion = 1;
export const picturesPath = '/pictures/';

const smallerWidths = [400, 800];
const fallbackWidth = 1200;
/** Resizing holds many whole rows in memory: 4 GB for a picture that is 9 million pixels wide. */
const sideLimit = 200_000;
/** Only reading a master can be slow, since everything after works on a bounded size. */
const secondsToRead = 20;
/** sharp's own defaults pair AVIF at 50 with WebP at 80. */
const avifOffset = 30;

// Each picture is read once, so sharp's cache would only hold memory.
sharp.cache(false);
// Several steps run at once, and more threads within each would only contend for the same cores.
sharp.concurrency(1);

export interface Sizes {
  picture: PictureFile;
  files: Map<string, Buffer>;
}

async function open(master: Buffer): Promise<Sharp> {
  const image = sharp(master, { autoOrient: true, limitInputPixels: megapixelLimit * 1e6 });
  const { format, width, height } = await image.metadata();
  if (format === 'svg') throw new Error(reasonFor('pictureIsSvg'));
  if (Math.max(width, height) > sideLimit)
    throw new Error(reasonFor('pictureTooLong', { pixels: sideLimit.toLocaleString('en') }));
  return image.timeout({ seconds: secondsToRead });
}

/** Left to the garbage collector, every dozen pictures' pixels would set off a full collection. */
function release({ buffer }: Buffer): void {
  try {
    if (buffer instanceof ArrayBuffer) buffer.transfer(0);
  } catch {
    // Node does not promise that an addon's memory can be given back early.
  }
}

export async function makeSizes(master: Buffer, name: string, quality: number): Promise<Sizes> {
  const { data, info } = await inTurn(async () =>
    (await open(master))
      .resize(longSide, longSide, { fit: 'inside', withoutEnlargement: true })
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true }),
  );
  const { width, height, channels } = info;
  const atWidth = (wanted: number): Sharp =>
    sharp(data, { raw: { width, height, channels } }).resize(scaled(info, wanted / width));

  const widths = [...smallerWidths.filter((smaller) => smaller < width * 0.8), width];
  const srcWidth = Math.min(width, fallbackWidth);
  const avifName = (size: number): string => `${name}-${size}.avif`;
  const fallbackName = `${name}-${srcWidth}.webp`;

  // The lowest effort is 25 times faster than the default, for 7% more bytes. Colour is at half
  // resolution, as it already is in the master, which saves a third of the time.
  const avif = { quality: quality - avifOffset, effort: 0, chromaSubsampling: '4:2:0' };
  const jobs: [string, Sharp][] = [
    [fallbackName, atWidth(srcWidth).webp({ quality, effort: 2 })],
    // The slowest starts first, so that the others fit beside it.
    ...widths
      .toReversed()
      .map((size): [string, Sharp] => [avifName(size), atWidth(size).avif(avif)]),
  ];
  const files = await Promise.all(
    jobs.map(async ([file, job]): Promise<[string, Buffer]> => [
      file,
      await inTurn(() => job.toBuffer()),
    ]),
  );
  release(data);

  const avifSrcset = widths.map((size) => `${picturesPath}${avifName(size)} ${size}w`).join(', ');
  const picture = { src: picturesPath + fallbackName, srcWidth, avifSrcset, width, height };
  return { picture, files: new Map(files) };
}

/**
 * Makes a link preview's picture from one of `makeSizes`' files. It is cropped before it is
 * enlarged, or a thin strip would grow to gigabytes. JPEG, since not every link preview reads the
 * newer formats.
 */
export async function makeSocialCard(size: Buffer, focus: Focus): Promise<Buffer> {
  const image = sharp(size);
  const whole = await image.metadata();
  const { width, height } = socialCardSize;
  const scale = Math.min(whole.width / width, whole.height / height);
  const crop = {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
  const left = Math.round(((whole.width - crop.width) * focus.x) / 100);
  const top = Math.round(((whole.height - crop.height) * focus.y) / 100);
  return image
    .extract({ left, top, ...crop })
    .resize(width, height, { fit: 'fill' })
    .flatten({ background: '#fff' })
    .jpeg({ quality: 80 })
    .toBuffer();
}
