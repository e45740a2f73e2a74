// A static host builds from scratch, so anything reused from the last build is fetched from the
// live site.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { versionPath } from '@joinery/shared/content/site-version';
import { publishPath } from '@joinery/shared/routes/paths';
import pLimit from 'p-limit';
import { z } from 'zod';
import { isAdminFile } from './admin-alone.ts';
import { addressOf, listFiles, writeInto } from './files.ts';
import { withdrawnFiles, type Withdrawn } from './withdrawn-files.ts';

/** Under a reserved address, so that no page or redirect can hide it. */
const fileListPath = `${publishPath}/files.json`;

/** A host does not serve these at an address of their own, so the list holds their text. */
const unserved = /^\/_redirects$|\/404\.html$|^(\/ar)?\/500\.html$/;

const fileName = z.string().regex(/^(\/(?!\.)[\p{L}\p{M}\p{N}_.-]+)+$/u);
const fileListSchema = z.object({
  files: z.array(fileName),
  texts: z.record(fileName, z.string()),
  withdrawn: z.record(fileName, z.number()).default({}),
});
type FileList = z.infer<typeof fileListSchema>;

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

/**
 * Undefined if there is no live site, or it has no list to give. Throws if the site is up and the
 * fault may pass, since a build without the list would forget which files were withdrawn. A refusal,
 * such as a firewall's, would be the same next time, and must not stop every publish.
 */
export async function liveFileList(siteUrl: string): Promise<FileList | undefined> {
  const url = siteUrl + fileListPath;
  const list = await fetchLiveJson(url, fileListSchema);
  if (list || !(await fetchLive(siteUrl + versionPath, 'application/json'))) return list;
  const again = await fetch(url, { signal: AbortSignal.timeout(30_000) });
  if (again.status >= 500 || again.status === 429)
    throw new Error(`${url} answered ${again.status}. Build again.`);
  return fileListSchema.safeParse(await again.json().catch(() => undefined)).data;
}

/**
 * Writes the list of the site's files, which lets a later build copy this one, or see what it has
 * left out. Returns the files that were lately withdrawn.
 */
export function writeFileList(folder: string, live?: FileList): Withdrawn {
  const all = listFiles(folder).filter((file) => !isAdminFile(file));
  const texts = all
    .filter((file) => unserved.test(file))
    .map((file) => [file, readFileSync(join(folder, file), 'utf8')]);
  const files = all.filter((file) => !unserved.test(file));
  const withdrawn = live ? withdrawnFiles(live, all) : {};
  writeInto(
    folder,
    fileListPath,
    JSON.stringify({ files, texts: Object.fromEntries(texts), withdrawn }),
  );
  return withdrawn;
}

/** Copies every file of the live site except the admin's. Throws if one cannot be fetched. */
export async function copyLiveSite(siteUrl: string, folder: string): Promise<void> {
  async function download(file: string): Promise<Buffer> {
    const bytes = await fetchLive(siteUrl + addressOf(file));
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
