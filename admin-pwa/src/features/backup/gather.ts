// A browser keeps each Blob in IndexedDB as a file, and joins such Blobs without reading them. So
// the archive is stored in parts, and is never in memory whole.
import {
  writeArchive,
  type BackupProgress,
  type WrittenBackup,
} from '@joinery/shared/backup/write-archive';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Dexie, type Table } from 'dexie';
import { backupSource } from '../../data/backend/backup-source.ts';
import type { Server } from '../../data/backend/server.ts';
import { storageUse } from '../../data/offline-support.ts';
import { copyName, removeCopy } from '../../data/store/backup-copy.ts';
import { isOutOfSpace } from '../../ui/storage-error.ts';

/** What a backup leaves free, so that work can still be saved on the device. */
const spareBytes = 200 * 2 ** 20;
const partBytes = 4 * 2 ** 20;

/** Safari stores no Blob in a private window. */
function explainRefusal(cause: unknown): never {
  if (isOutOfSpace(cause)) throw cause;
  const message = i18n.t(
    'This browser could not keep the file ({name}). In a private window, try an ordinary one.',
    { name: cause instanceof Error ? cause.name : 'UnknownError' },
  );
  throw new Error(message, { cause });
}

function writeInto(parts: Table<Blob, number>): WritableStream<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  async function storePart(): Promise<void> {
    bytes = 0;
    await parts.add(new Blob(pieces.splice(0))).catch(explainRefusal);
  }
  return new WritableStream({
    async write(piece) {
      pieces.push(piece);
      bytes += piece.length;
      if (bytes >= partBytes) await storePart();
    },
    close: storePart,
  });
}

/** Writes a whole backup to the device's disk. The file that it gives is read from there. */
export async function gather(
  server: Server,
  signal: AbortSignal,
  onProgress: (progress: BackupProgress) => void,
): Promise<{ file: Blob; written: WrittenBackup }> {
  removeCopy();
  // If it opened again by itself after being cleared, the backup would lack its first parts.
  const database = new Dexie(copyName, { autoOpen: false });
  database.version(1).stores({ parts: '++' });
  const parts = database.table<Blob, number>('parts');
  try {
    await database.open().catch(explainRefusal);
    const { quota = Infinity, usage = 0 } = await storageUse();
    const written = await writeArchive(backupSource(server, signal), writeInto(parts), {
      signal,
      progress(progress) {
        const needed = progress.totalBytes + spareBytes;
        if (needed > quota - usage)
          throw new Error(
            i18n.t(
              'A backup needs {megabytes, number} MB free on this device. Free some space, or use a computer.',
              { megabytes: Math.ceil(needed / 2 ** 20) },
            ),
          );
        onProgress(progress);
      },
    });
    // Without a type, a browser may add an ending of its own to the name.
    return { file: new Blob(await parts.toArray(), { type: 'application/gzip' }), written };
  } finally {
    database.close();
  }
}
