import { createHash } from 'node:crypto';
import type { Fields } from '@joinery/shared/content/rows';
import { escapeMarkup } from '@joinery/shared/html/escape';
import { focusOf } from '@joinery/shared/photos/focus';
import { kindIn, type Bucket } from '@joinery/shared/photos/photo-kinds';
import { errorMessage } from '@joinery/shared/text/error-message';
import type { SupabaseClient } from '@supabase/supabase-js';
import pLimit from 'p-limit';
import { fetchPicture, Unusable, type Origin } from './fetch-picture.ts';

/** `url` is the copy's address; null if there will never be one; and absent if a later run may get it. */
export interface Copy {
  url?: string | null;
  problem?: string;
}

const pictureKey = /(^|_)(image|logo)(_url)?$/;
const imageTag = /(<img\b[^<>]*?\ssrc=)(?:"([^"]*)"|'([^']*)')/gi;

function replaceIn(
  value: unknown,
  key: string,
  replace: (address: string) => string | null,
): unknown {
  if (Array.isArray(value)) return value.map((item) => replaceIn(item, key, replace));
  if (typeof value === 'object' && value !== null) return withPictures({ ...value }, replace);
  if (typeof value !== 'string' || value === '') return value;
  if (pictureKey.test(key)) return replace(value);
  return value.replace(imageTag, (tag, start: string, double?: string, single?: string) => {
    const address = (double ?? single ?? '').replaceAll('&amp;', '&');
    const url = replace(address);
    return url === address ? tag : `${start}"${escapeMarkup(url ?? '')}"`;
  });
}

/** The row with each picture's address replaced: in its columns, its JSON and its rich text. */
export function withPictures(row: Fields, replace: (address: string) => string | null): Fields {
  return Object.fromEntries(
    Object.entries(row).map(([key, value]) => [key, replaceIn(value, key, replace)]),
  );
}

export function picturesIn(row: Fields): string[] {
  const addresses = new Set<string>();
  withPictures(row, (address) => (addresses.add(address), address));
  return [...addresses];
}

/** Each address is fetched once. A copy is named by its content, so it is stored once too. */
export function pictureCopier(
  service: SupabaseClient,
  origin: Origin,
  isDryRun: boolean,
): (address: string, bucket: Bucket) => Promise<Copy> {
  const fewAtOnce = pLimit(4);
  const copies = new Map<string, Promise<Copy>>();

  async function copy(address: string, bucket: Bucket): Promise<Copy> {
    const bytes = await fetchPicture(address, origin).catch((error: unknown): Copy => ({
      problem: errorMessage(error),
      ...(error instanceof Unusable && { url: null }),
    }));
    if (!Buffer.isBuffer(bytes)) return bytes;
    const key = `imported/${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.webp`;
    const files = service.storage.from(bucket);
    const options = {
      contentType: 'image/webp',
      cacheControl: String(kindIn(bucket).cacheSeconds),
    };
    const error = isDryRun ? null : (await files.upload(key, bytes, options)).error;
    if (error && error.statusCode !== '409')
      throw new Error(`Storage refused a picture for ${bucket}: ${error.message}`);
    return {
      url:
        files.getPublicUrl(key).data.publicUrl +
        (focusOf(address) ? address.slice(address.indexOf('#')) : ''),
    };
  }

  return (address, bucket) => {
    const started = copies.get(address) ?? fewAtOnce(copy, address, bucket);
    copies.set(address, started);
    return started;
  };
}
