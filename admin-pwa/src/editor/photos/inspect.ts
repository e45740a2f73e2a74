// Rejects an unusable file by its size and header, before any of it is decoded.
import { i18n } from '@joinery/shared/i18n/i18n';
import { megapixelLimit } from '@joinery/shared/photos/master-size';
import { imageMeta, type ImageMeta } from 'image-meta';

/** A fault of the file itself: trying again would not help. */
export class UnusablePhoto extends Error {}

const megabyteLimit = 50;
const formats = new Set(['jpg', 'png', 'webp', 'avif', 'heic', 'gif', 'bmp']);
const accepted = i18n.t('Use a JPEG, PNG, WebP, AVIF or HEIC picture.');

export function checkFileSize(bytes: number): void {
  if (bytes === 0) throw new UnusablePhoto(i18n.t('The file is empty.'));
  if (bytes > megabyteLimit * 2 ** 20) {
    const megabytes = Math.ceil(bytes / 2 ** 20);
    throw new UnusablePhoto(
      i18n.t('The file is {megabytes} MB, and the limit is {megabyteLimit} MB.', {
        megabytes,
        megabyteLimit,
      }),
    );
  }
}

function readHeader(bytes: ArrayBuffer): ImageMeta {
  try {
    return imageMeta(new Uint8Array(bytes));
  } catch {
    throw new UnusablePhoto(
      i18n.t('The file is not a picture, or is damaged. {accepted}', { accepted }),
    );
  }
}

/** Detects the format from the content, since a file's name and declared type are often wrong. */
export function inspect(bytes: ArrayBuffer): string {
  const { type = 'unknown', width, height } = readHeader(bytes);
  if (!formats.has(type))
    throw new UnusablePhoto(
      i18n.t('{type} files cannot be used. {accepted}', { type: type.toUpperCase(), accepted }),
    );
  const megapixels = Math.ceil((width * height) / 1e6);
  if (megapixels > megapixelLimit) {
    throw new UnusablePhoto(
      i18n.t('The picture is {megapixels} megapixels, and the limit is {megapixelLimit}.', {
        megapixels,
        megapixelLimit,
      }),
    );
  }
  return type;
}
