// A PDF can be 20 MB, so it is streamed from the disk. A viewer asks for it in ranges, and so does a
// download that resumes.
import { createReadStream, openSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { pdfType } from '@joinery/shared/photos/pdf-check';

/** Undefined unless one range is asked for. A server may answer anything else with the whole file. */
function rangeOf(header: string, size: number): { start: number; end: number } | undefined {
  const [, first = '', last = ''] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? [];
  if (first === '')
    return last === '' ? undefined : { start: Math.max(0, size - Number(last)), end: size - 1 };
  if (last !== '' && Number(last) < Number(first)) return undefined;
  return { start: Number(first), end: Math.min(size - 1, last === '' ? size : Number(last)) };
}

export async function sendPdf(
  file: string,
  ruled: Record<string, string>,
  { method, headers: asked }: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { size } = statSync(file);
  // Its folder is named by its content.
  const etag = `"${basename(dirname(file))}"`;
  const headers = { ...ruled, etag, 'content-type': pdfType, 'accept-ranges': 'bytes' };
  if (asked['if-none-match'] === etag) return void response.writeHead(304, headers).end();

  const isSameFile = (asked['if-range'] ?? etag) === etag;
  const range = isSameFile ? rangeOf(asked.range ?? '', size) : undefined;
  if (range && range.start >= size)
    return void response.writeHead(416, { 'content-range': `bytes */${size}` }).end();
  // It is opened before anything is awaited, since the folder may be reused straight after.
  const fd = method === 'HEAD' ? undefined : openSync(file, 'r');
  response.writeHead(range ? 206 : 200, {
    ...headers,
    'content-length': range ? range.end - range.start + 1 : size,
    ...(range && { 'content-range': `bytes ${range.start}-${range.end}/${size}` }),
  });
  if (fd === undefined) return void response.end();
  // A visitor may leave half way. The headers have gone by then, so there is nothing to answer.
  await pipeline(createReadStream(file, { fd, ...range }), response).catch(() => undefined);
}
