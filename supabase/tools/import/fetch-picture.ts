// Gets a picture from where an older site kept it, fit for our Storage.
import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { longSide, megapixelLimit } from '@joinery/shared/photos/master-size';
import { publicUrl, storagePathOf } from '@joinery/shared/photos/storage-path';
import { errorMessage } from '@joinery/shared/text/error-message';
import sharp from 'sharp';
import { readBody } from '../../functions/runtime/http.ts';
import { limits } from './source.ts';

/** Trying again would not help. */
export class Unusable extends Error {}

/** What an address that is not a whole one is relative to. */
export interface Origin {
  /** Absent when reading a running site, whose rows must not be able to name files here. */
  folder?: string | undefined;
  siteUrl?: string | undefined;
  /** The running project that is being read. Its rows may name its Storage by a former address. */
  projectUrl?: string | undefined;
}

const tooLarge = 'it is over 50 MB';

async function download(url: URL): Promise<Buffer> {
  if (!/^https?:$/.test(url.protocol))
    throw new Unusable('only http and https addresses are fetched');
  const response = await fetch(url, { signal: AbortSignal.timeout(limits.pictureSeconds * 1000) });
  const body = await readBody(response, limits.pictureBytes);
  await response.body?.cancel();
  const { ok, status } = response;
  // Storage says 400 for a missing file. Any other refusal may be lifted, as a quota can be.
  if (!ok)
    throw new ([400, 404, 410].includes(status) ? Unusable : Error)(
      `its server answered ${status}`,
    );
  if (!body) throw new Unusable(tooLarge);
  return Buffer.from(await body.arrayBuffer());
}

async function read(address: string, { folder, siteUrl }: Origin): Promise<Buffer> {
  const whole = URL.parse(address.replace(/^\/\//, 'https://'));
  // "C:" is a drive.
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

/** Tries the project that is being read first. The picture is given up only if both are sure. */
async function find(address: string, origin: Origin): Promise<Buffer> {
  const { projectUrl } = origin;
  const path = storagePathOf(address);
  if (!projectUrl || !path || address.startsWith(projectUrl)) return read(address, origin);
  return download(new URL(publicUrl('', path), projectUrl)).catch((first: unknown) =>
    read(address, origin).catch((second: unknown) =>
      Promise.reject(first instanceof Unusable ? second : first),
    ),
  );
}

/** Every picture is encoded again as WebP from its pixels, which leaves any kind of metadata behind. */
export async function fetchPicture(address: string, origin: Origin): Promise<Buffer> {
  const original = await find(address, origin);
  try {
    const image = sharp(original, { autoOrient: true, limitInputPixels: megapixelLimit * 1e6 });
    const { format } = await image.metadata();
    if (format === 'svg') throw new Error('SVG is not accepted');
    const fitted = image.resize(longSide, longSide, { fit: 'inside', withoutEnlargement: true });
    // A small PNG is a logo or a drawing, whose edges lossy encoding would blur.
    const lossless = format === 'png' && original.length < 2 ** 18;
    return await fitted.webp({ quality: 85, effort: 2, lossless }).toBuffer();
  } catch (error) {
    throw new Unusable(
      `it is not a picture that can be used (${errorMessage(error).split('\n')[0]})`,
    );
  }
}
