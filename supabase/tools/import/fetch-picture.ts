// Fetches a file from where an older site kept it, and prepares a picture for our Storage.
import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { isAnimated } from '@joinery/shared/photos/animation';
import { longSide, megapixelLimit } from '@joinery/shared/photos/master-size';
import { publicUrl, storagePathOf } from '@joinery/shared/photos/storage-path';
import { refusalStatus } from '@joinery/shared/photos/storage-refusal';
import { errorMessage } from '@joinery/shared/text/error-message';
import sharp from 'sharp';
import { readBody } from '../../functions/runtime/http.ts';
import { limits } from './source.ts';

/** A permanent failure: trying again would not help. */
export class Unusable extends Error {}

/** The places that a relative address is resolved against. */
export interface Origin {
  /** Absent when reading a running site, whose rows must not be able to name local files. */
  folder?: string | undefined;
  siteUrl?: string | undefined;
  /** The running project that is being read. Its rows may use a former address of its Storage. */
  projectUrl?: string | undefined;
}

const tooLarge = 'it is over 50 MB';

async function download(url: URL): Promise<Buffer> {
  if (!/^https?:$/.test(url.protocol))
    throw new Unusable('only http and https addresses are fetched');
  const response = await fetch(url, { signal: AbortSignal.timeout(limits.pictureSeconds * 1000) });
  const body = await readBody(response, limits.pictureBytes);
  await response.body?.cancel();
  if (!response.ok) {
    const status = await refusalStatus(new Response(body, { status: response.status }));
    // Other errors, such as a quota, may be temporary. So may Storage's own 400.
    const isGone = status === 404 || status === 410 || (status === 400 && !storagePathOf(url.href));
    throw new (isGone ? Unusable : Error)(`its server answered ${status}`);
  }
  if (!body) throw new Unusable(tooLarge);
  return Buffer.from(await body.arrayBuffer());
}

async function read(address: string, { folder, siteUrl }: Origin): Promise<Buffer> {
  const whole = URL.parse(address.replace(/^\/\//, 'https://'));
  // A one-letter protocol is a Windows drive, as in "C:".
  if (whole && whole.protocol.length > 2) return download(whole);
  const file = folder && resolve(folder, address.replaceAll('\\', '/'));
  const found = file ? await stat(file).catch(() => undefined) : undefined;
  if (file && found?.isFile()) {
    if (found.size > limits.pictureBytes) throw new Unusable(tooLarge);
    return readFile(file);
  }
  if (siteUrl) return download(new URL(address, siteUrl));
  if (address.startsWith('/') || !folder)
    throw new Error('it is a path on the old site; give that site’s address with --site');
  throw new Unusable('there is no such file');
}

/**
 * Looks in the Storage of the project being read, then at the address itself. The failure is
 * `Unusable` only if both attempts failed permanently.
 */
export async function fetchFile(address: string, origin: Origin): Promise<Buffer> {
  const { projectUrl } = origin;
  const path = storagePathOf(address);
  if (!projectUrl || !path || address.startsWith(projectUrl)) return read(address, origin);
  return download(new URL(publicUrl('', path), projectUrl)).catch((first: unknown) =>
    read(address, origin).catch((second: unknown) =>
      Promise.reject(first instanceof Unusable ? second : first),
    ),
  );
}

/** Re-encodes every picture as WebP from its pixels, which drops all metadata. */
export async function fetchPicture(
  address: string,
  origin: Origin,
): Promise<{ bytes: Buffer; wasAnimated: boolean }> {
  const original = await fetchFile(address, origin);
  try {
    const image = sharp(original, { autoOrient: true, limitInputPixels: megapixelLimit * 1e6 });
    const { format } = await image.metadata();
    if (format === 'svg') throw new Error('SVG is not accepted');
    const fitted = image.resize(longSide, longSide, { fit: 'inside', withoutEnlargement: true });
    // A small PNG is a logo or a drawing, whose edges lossy encoding would blur.
    const lossless = format === 'png' && original.length < 2 ** 18;
    const bytes = await fitted.webp({ quality: 85, effort: 2, lossless }).toBuffer();
    return { bytes, wasAnimated: isAnimated(original, format) };
  } catch (error) {
    throw new Unusable(
      `it is not a picture that can be used (${errorMessage(error).split('\n')[0]})`,
    );
  }
}
