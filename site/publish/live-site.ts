// A static host builds from scratch, so anything reused from the last build is fetched from the
// live site.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { versionPath } from '@joinery/shared/content/site-version';
import { publishPath } from '@joinery/shared/sync/publish-state';
import pLimit from 'p-limit';
import { z } from 'zod';
import { isAdminFile } from './admin-alone.ts';
import { listFiles, writeInto } from './files.ts';

/** Under a reserved address, so that no page or redirect can hide it. */
const fileListPath = `${publishPath}/files.json`;

/** A host does not serve these at an address of their own, so the list holds their text. */
const unserved = /^\/_redirects$|\/404\.html$|^\/500\.html$/;

const fileName = z.string().regex(/^(\/[\w-][\w.-]*)+$/);
const fileListSchema = z.object({
  files: z.array(fileName),
  texts: z.record(fileName, z.string()),
});

/** Undefined if the site does not answer, or answers with another type of file. */
export async function fetchLive(url: string, type = ''): Promise<Buffer | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(30_000) });
    const bytes = Buffer.from(await response.arrayBuffer());
    // An older site at this address may answer everything with its home page.
    return response.ok && (response.headers.get('content-type') ?? '').startsWith(type)
      ? bytes
      : undefined;
  } catch {
    return undefined;
  }
}

export async function fetchLiveJson<Value>(
  url: string,
  schema: z.ZodType<Value>,
): Promise<Value | undefined> {
  const text = (await fetchLive(url, 'application/json'))?.toString();
  return schema.safeParse(await new Response(text).json().catch(() => undefined)).data;
}

/** Writes the list of the site's files, which lets a later build copy this one. */
export function writeFileList(folder: string): void {
  const all = listFiles(folder).filter((file) => !isAdminFile(file));
  const texts = all
    .filter((file) => unserved.test(file))
    .map((file) => [file, readFileSync(join(folder, file), 'utf8')]);
  const files = all.filter((file) => !unserved.test(file));
  writeInto(folder, fileListPath, JSON.stringify({ files, texts: Object.fromEntries(texts) }));
}

/** Copies every file of the live site except the admin's. Throws if one cannot be fetched. */
export async function copyLiveSite(siteUrl: string, folder: string): Promise<void> {
  async function download(file: string): Promise<Buffer> {
    const bytes = await fetchLive(siteUrl + file.replace(/(^\/index)?\.html$/, ''));
    if (!bytes) throw new Error(`The live site did not give ${file}.`);
    return bytes;
  }

  const version = await download(versionPath);
  const list = await fetchLiveJson(siteUrl + fileListPath, fileListSchema);
  if (!list) throw new Error('The live site has no list of its files.');
  for (const [file, text] of Object.entries(list.texts)) writeInto(folder, file, text);
  const fewAtOnce = pLimit(8);
  await fewAtOnce
    .map(list.files, async (file) => writeInto(folder, file, await download(file)))
    .finally(fewAtOnce.clearQueue);
  if (!version.equals(await download(versionPath)))
    throw new Error('The live site changed while it was being copied.');
}
