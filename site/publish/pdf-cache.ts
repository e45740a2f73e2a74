// Keeps PDFs between publishes, so that a stored path is fetched once. Each is one file, named by its
// path and then by its content.
import { hash, randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pdfFault } from '@joinery/shared/photos/pdf-check';
import { reasonFor } from '@joinery/shared/text/reasons';
import pLimit from 'p-limit';
import type { ContentSource } from './content-source.ts';
import type { Unusable } from './shelf.ts';

export interface CachedPdf {
  file: string;
  /** Made from its content. */
  name: string;
  bytes: number;
}

export interface PdfCache {
  folder: string;
  /** For an unusable file, returns the reason as a whole sentence. Throws on an outage. */
  get: (path: string) => Promise<CachedPdf | Unusable>;
  keepOnly: (paths: string[]) => Promise<void>;
}

/** Undefined if the live site lacks the file. */
export type LivePdfs = (path: string) => Promise<Buffer | Unusable | undefined>;

const nameLength = 16;

export function contentName(content: Buffer | string): string {
  return hash('sha256', content).slice(0, nameLength);
}

export function pdfCache(folder: string, source: ContentSource, live?: LivePdfs): PdfCache {
  // Each is held in memory while it is checked.
  const oneAtATime = pLimit(1);
  // Anyone may empty the folder at any time, so it is read each time.
  const list = (): Promise<string[]> => readdir(folder).catch(() => []);

  async function recall(path: string): Promise<CachedPdf | undefined> {
    const start = `${contentName(path)}-`;
    const found = (await list()).find((file) => file.startsWith(start) && file.endsWith('.pdf'));
    if (found === undefined) return undefined;
    const file = join(folder, found);
    return {
      file,
      name: found.slice(start.length, -'.pdf'.length),
      bytes: (await stat(file)).size,
    };
  }

  async function fetchAfresh(path: string): ReturnType<PdfCache['get']> {
    const content = (await live?.(path)) ?? (await source.download(path));
    if (!content) return { problem: reasonFor('pdfAbsent'), isAbsent: true };
    if ('problem' in content) return content;
    const problem = pdfFault(content);
    if (problem !== undefined) return { problem };
    const name = contentName(content);
    const file = join(folder, `${contentName(path)}-${name}.pdf`);
    const partial = `${file}~${randomUUID()}`;
    await mkdir(folder, { recursive: true });
    await writeFile(partial, content, { flush: true });
    await rename(partial, file);
    return { file, name, bytes: content.length };
  }

  return {
    folder,
    get: async (path) => (await recall(path)) ?? oneAtATime(fetchAfresh, path),
    async keepOnly(paths) {
      const kept = new Set(paths.map(contentName));
      for (const file of await list()) {
        if (!kept.has(file.slice(0, nameLength))) await rm(join(folder, file), { force: true });
      }
    },
  };
}
