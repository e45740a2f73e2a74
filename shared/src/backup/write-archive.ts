// The one writer of backups, for the admin, the command and the daily copy. It holds the rows and
// a few files in memory, however many files there are.
import { chunk, delay, sumBy } from 'es-toolkit';
import { createTarPacker } from 'modern-tar';
import { i18n } from '../i18n/i18n.ts';
import { attachmentsBucket, enquiriesTable } from '../sales/enquiries/enquiry.ts';
import { errorMessage } from '../text/error-message.ts';
import { sha256 } from '../text/hexadecimal.ts';
import { formatAt, manifestName, partLimit, tablesName, type Manifest } from './archive.ts';
import {
  countRows,
  deletedSchema,
  enquiryIdOf,
  ownFilesSchema,
  projectSchema,
  tablesSchema,
  type StoredFile,
} from './stored.ts';

type Bytes = Uint8Array<ArrayBuffer>;

export interface BackupSource {
  /** Answers as the database function of that name does. */
  read: (
    name: 'project_health' | 'export_content' | 'stored_files' | 'deleted_rows',
  ) => Promise<unknown>;
  /** A file, or Storage's refusal. It may throw if there is no answer. */
  download: (
    file: StoredFile,
  ) => Promise<{ bytes: Bytes; type: string } | { statusCode: string; message: string }>;
  /** How often a request is made before the backup fails. Each pause is twice the last. */
  attempts: number;
}

export interface BackupProgress {
  files: number;
  totalFiles: number;
  /** These count the rows too, and are sizes before compression. */
  bytes: number;
  totalBytes: number;
}

interface Options {
  signal: AbortSignal;
  /** First called before anything is written. If it throws, the backup fails. */
  progress: (progress: BackupProgress) => void;
}

export interface WrittenBackup {
  takenAt: string;
  rows: number;
  files: number;
  /** The files that Storage lists but has lost, each as "bucket/key". */
  missing: string[];
}

const filesAtOnce = 4;
/** A browser compresses each piece without a pause, so a larger one would freeze the screen. */
const pieceBytes = 2 ** 19;
/** After this many 500s, Storage is up but has lost the file. */
const lostAfter = 4;

function pathOf({ bucket, key }: StoredFile): string {
  return `${bucket}/${key}`;
}

function asJson(value: unknown): Bytes {
  return new TextEncoder().encode(JSON.stringify(value));
}

/** One request of thousands may fail by chance. */
async function patiently<Answer>(
  { attempts }: BackupSource,
  signal: AbortSignal,
  request: (attempt: number) => Promise<Answer>,
): Promise<Answer> {
  for (let attempt = 1; ; attempt++) {
    signal.throwIfAborted();
    try {
      return await request(attempt);
    } catch (error) {
      if (attempt === attempts) throw error;
    }
    await delay(250 * 2 ** attempt, { signal });
  }
}

/**
 * Undefined if Storage has lost the file. The backup carries on, or a restore could never take the
 * backup that it begins with.
 */
function readFile(
  source: BackupSource,
  file: StoredFile,
  signal: AbortSignal,
): Promise<{ bytes: Bytes; type: string } | undefined> {
  return patiently(source, signal, async (attempt) => {
    const answer = await source.download(file);
    if ('bytes' in answer) return answer;
    const { statusCode, message } = answer;
    if (statusCode === '404' || (statusCode === '500' && attempt >= lostAfter)) return undefined;
    throw new Error(message);
  }).catch((cause: unknown) => {
    const values = { file: pathOf(file), reason: errorMessage(cause) };
    throw new Error(i18n.t('{file} could not be read ({reason}).', values), { cause });
  });
}

/** Rows are read before files are listed, so the list has every row's files. */
async function readRows(
  source: BackupSource,
): Promise<{ json: Bytes; rows: number; listed: StoredFile[] }> {
  const tables = tablesSchema.parse(await source.read('export_content'));
  const json = asJson(tables);
  if (json.length > partLimit)
    throw new Error(
      i18n.t('The rows take more than 500 MB, which is more than a restore can read.'),
    );
  // An erased enquiry's files may still be waiting for the sweep.
  const enquiries = new Set(tables[enquiriesTable]?.map(({ id }) => id));
  const listed = ownFilesSchema
    .parse(await source.read('stored_files'))
    .filter((file) => file.bucket !== attachmentsBucket || enquiries.has(enquiryIdOf(file)));
  return { json, rows: countRows(tables), listed };
}

/** The manifest comes last, so an archive that was cut short has none and is never restored. */
async function addParts(
  source: BackupSource,
  add: (name: string, bytes: Bytes) => Promise<void>,
  { signal, progress }: Options,
): Promise<WrittenBackup> {
  const { migration, now } = projectSchema.parse(await source.read('project_health'));
  const createdAt = new Date(now ?? Date.now()).toISOString();
  const { json, rows, listed } = await readRows(source);
  const totalBytes = json.length + sumBy(listed, ({ bytes }) => bytes ?? 0);
  const done = { files: 0, totalFiles: listed.length, bytes: 0, totalBytes };
  progress({ ...done });
  const tablesDigest = await sha256(json);
  await add(tablesName, json);
  done.bytes += json.length;

  const files: Manifest['files'] = [];
  const [added, absent] = [new Set<string>(), new Set<string>()];
  for (const few of chunk(listed, filesAtOnce)) {
    const contents = await Promise.all(few.map((file) => readFile(source, file, signal)));
    for (const [index, file] of few.entries()) {
      const content = contents[index];
      if (content) {
        const digest = await sha256(content.bytes);
        if (!added.has(digest)) await add(`files/${digest}`, content.bytes);
        added.add(digest);
        files.push({ bucket: file.bucket, key: file.key, type: file.type ?? content.type, digest });
      } else absent.add(pathOf(file));
      done.files++;
      done.bytes += file.bytes ?? 0;
      progress({ ...done });
    }
  }

  const read: BackupSource['read'] = (name) => patiently(source, signal, () => source.read(name));
  // A file that is no longer listed was deleted during the backup, so it is not missing.
  const stillListed = absent.size > 0 ? ownFilesSchema.parse(await read('stored_files')) : [];
  const missing = stillListed.map(pathOf).filter((path) => absent.has(path));
  const deleted = deletedSchema.parse(await read('deleted_rows'));
  const format = formatAt(migration);
  const manifest: Manifest = { format, createdAt, migration, tablesDigest, deleted, files };
  await add(manifestName, asJson(manifest));
  return { takenAt: createdAt, rows, files: files.length, missing };
}

/** Closes `output` once the backup is whole. On any failure it aborts `output`, and throws. */
export async function writeArchive(
  source: BackupSource,
  output: WritableStream<Bytes>,
  options: Options,
): Promise<WrittenBackup> {
  const { readable, controller: tar } = createTarPacker();
  async function add(name: string, bytes: Bytes): Promise<void> {
    const entry = tar.add({ name, size: bytes.length, type: 'file' }).getWriter();
    for (let start = 0; start < bytes.length; start += pieceBytes)
      await entry.write(bytes.subarray(start, start + pieceBytes));
    await entry.close();
  }

  const piped = readable
    .pipeThrough(new CompressionStream('gzip'))
    .pipeTo(output, { signal: options.signal });
  const adding = addParts(source, add, options).then((written) => {
    tar.finalize();
    return written;
  });
  adding.catch((error: unknown) => tar.error(error));
  try {
    await piped;
  } catch (error) {
    tar.error(error);
    throw error;
  }
  return adding;
}
