import { hash } from 'node:crypto';
import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { escapeMarkup } from '@joinery/shared/html/escape';
import { focusOf } from '@joinery/shared/photos/focus';
import { kindIn, type Bucket } from '@joinery/shared/photos/photo-kinds';
import { errorMessage } from '@joinery/shared/text/error-message';
import type { SupabaseClient } from '@supabase/supabase-js';
import { mapValues } from 'es-toolkit/object';
import { isPlainObject } from 'es-toolkit/predicate';
import pLimit from 'p-limit';
import { fetchPicture, Unusable, type Origin } from './fetch-picture.ts';

/**
 * `url` is the copy's address. It is null if copying failed for good, and absent if a later run may
 * succeed.
 */
export interface Copy {
  url?: string | null;
  problem?: string;
  wasAnimated?: boolean;
}

/** Inside a JSON column, only a key's name can tell that it holds a picture. */
const pictureKey = /(^|_)(image|logo)(_url)?$/;
const imageTag = /(<img\b[^<>]*?\ssrc=)(?:"([^"]*)"|'([^']*)')/gi;

type Replace = (address: string) => string | null;

function replaceIn(value: unknown, isPicture: boolean, replace: Replace): unknown {
  if (Array.isArray(value)) return value.map((item) => replaceIn(item, isPicture, replace));
  if (isPlainObject(value))
    return mapValues(value, (inner, key) =>
      replaceIn(inner, pictureKey.test(String(key)), replace),
    );
  if (typeof value !== 'string' || value === '') return value;
  if (isPicture) return replace(value);
  return value.replace(imageTag, (tag, start: string, double?: string, single?: string) => {
    const address = (double ?? single ?? '').replaceAll('&amp;', '&');
    const url = replace(address);
    return url === address ? tag : `${start}"${escapeMarkup(url ?? '')}"`;
  });
}

/** The row with each picture's address replaced: in its columns, its JSON and its rich text. */
export function withPictures(table: TableName, row: Fields, replace: Replace): Fields {
  const { fields } = typeOf(table);
  return mapValues(row, (value, column) =>
    replaceIn(value, fields[column]?.kind === 'picture', replace),
  );
}

export function picturesIn(table: TableName, row: Fields): string[] {
  const addresses = new Set<string>();
  withPictures(table, row, (address) => (addresses.add(address), address));
  return [...addresses];
}

/**
 * Copies pictures into Storage. Each address is fetched once, and a copy is named by its content,
 * so equal pictures are stored once.
 */
export function pictureCopier(
  service: SupabaseClient,
  origin: Origin,
  isDryRun: boolean,
): (address: string, bucket: Bucket) => Promise<Copy> {
  const fewAtOnce = pLimit(4);
  const copies = new Map<string, Promise<Copy>>();

  async function copy(address: string, bucket: Bucket): Promise<Copy> {
    const fetched = await fetchPicture(address, origin).catch((error: unknown): Copy => ({
      problem: errorMessage(error),
      ...(error instanceof Unusable && { url: null }),
    }));
    if (!('bytes' in fetched)) return fetched;
    const { bytes, wasAnimated } = fetched;
    const key = `imported/${hash('sha256', bytes).slice(0, 32)}.webp`;
    const files = service.storage.from(bucket);
    const options = {
      contentType: 'image/webp',
      cacheControl: String(kindIn(bucket).cacheSeconds),
    };
    const error = isDryRun ? null : (await files.upload(key, bytes, options)).error;
    if (error && error.statusCode !== '409')
      throw new Error(`Storage refused a picture for ${bucket}: ${error.message}`);
    return {
      wasAnimated,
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
