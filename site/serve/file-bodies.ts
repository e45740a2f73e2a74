import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { adminFilesPath } from '@joinery/shared/routes/admin-paths';
import { lookup } from 'mrmime';

export interface Body {
  bytes: Buffer;
  headers: Record<string, string>;
}

type Encoding = 'br' | 'gzip';

const compressible = /^text\/|json|xml|wasm/;

function compress(bytes: Buffer, encoding: Encoding): Promise<Buffer> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 6 };
  return encoding === 'br' ? promisify(brotliCompress)(bytes, { params }) : promisify(gzip)(bytes);
}

function preferredEncoding(acceptEncoding: string): Encoding | undefined {
  const accepted = acceptEncoding.split(',').filter((part) => !/;\s*q=0(\.0*)?\s*$/.test(part));
  const names = new Set(accepted.map((part) => part.split(';')[0]?.trim()));
  return (['br', 'gzip'] as const).find((encoding) => names.has(encoding));
}

/** Bundles are named by their content, so their compressed form is kept between publishes. */
const bundleFolders = ['/assets/', `${adminFilesPath}assets/`];
const bundled = new Map<string, Body>();

/** Reads one published folder's files, compressing each text file once. */
export function fileBodies(
  folder: string,
): (file: string, acceptEncoding: string) => Promise<Body> {
  const pages = new Map<string, Body>();

  return async (file, acceptEncoding) => {
    const type = lookup(file) ?? 'application/octet-stream';
    const isCompressible = compressible.test(type);
    const encoding = isCompressible ? preferredEncoding(acceptEncoding) : undefined;
    const compressed = bundleFolders.some((start) => file.startsWith(start)) ? bundled : pages;
    const key = `${encoding} ${file}`;
    const known = compressed.get(key);
    if (known) return known;

    const plain = await readFile(join(folder, file));
    const bytes = encoding ? await compress(plain, encoding) : plain;
    const headers = {
      'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
      'content-length': String(bytes.length),
      etag: `"${hash('sha1', bytes, 'base64url')}"`,
      ...(isCompressible && { vary: 'Accept-Encoding' }),
      ...(encoding && { 'content-encoding': encoding }),
    };
    if (encoding) compressed.set(key, { bytes, headers });
    return { bytes, headers };
  };
}
