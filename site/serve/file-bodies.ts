import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, constants, gzip, gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';

export interface Body {
  bytes: Buffer;
  headers: Record<string, string>;
}

export interface FileBodies {
  /** Reads the file before it returns, since the folder may be reused straight after. */
  of: (folder: string, file: string, acceptEncoding: string) => Promise<Body>;
  forget: (file: string) => void;
}

const encodings = ['br', 'gzip'] as const;
type Encoding = (typeof encodings)[number];

const compressible = /^text\/|json|xml|wasm/;

/** Up to this size it takes a few milliseconds, while Node's threads may be busy with pictures. */
const compressedAtOnce = 256 * 1024;

function compress(bytes: Buffer, encoding: Encoding): Buffer | Promise<Buffer> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 6 };
  if (bytes.length <= compressedAtOnce)
    return encoding === 'br' ? brotliCompressSync(bytes, { params }) : gzipSync(bytes);
  return encoding === 'br' ? promisify(brotliCompress)(bytes, { params }) : promisify(gzip)(bytes);
}

function preferredEncoding(acceptEncoding: string): Encoding | undefined {
  const accepted = acceptEncoding.split(',').filter((part) => !/;\s*q=0(\.0*)?\s*$/.test(part));
  const names = new Set(accepted.map((part) => part.split(';')[0]?.trim()));
  return encodings.find((encoding) => names.has(encoding));
}

async function bodyOf(plain: Buffer, type: string, encoding: Encoding | undefined): Promise<Body> {
  const bytes = encoding ? await compress(plain, encoding) : plain;
  const headers = {
    'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    'content-length': String(bytes.length),
    etag: `"${hash('sha1', bytes, 'base64url')}"`,
    ...(compressible.test(type) && { vary: 'Accept-Encoding' }),
    ...(encoding && { 'content-encoding': encoding }),
  };
  return { bytes, headers };
}

/** Reads published files, and compresses each text file once for as long as it is unchanged. */
export function fileBodies(): FileBodies {
  const compressed = new Map<string, Promise<Body>>();

  return {
    of(folder, file, acceptEncoding) {
      const type = lookup(file) ?? 'application/octet-stream';
      const encoding = compressible.test(type) ? preferredEncoding(acceptEncoding) : undefined;
      const key = `${encoding} ${file}`;
      const body = compressed.get(key) ?? bodyOf(readFileSync(join(folder, file)), type, encoding);
      if (encoding) compressed.set(key, body);
      return body;
    },
    forget(file) {
      for (const encoding of encodings) compressed.delete(`${encoding} ${file}`);
    },
  };
}
