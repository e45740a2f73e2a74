import {
  writeArchive,
  type BackupProgress,
  type WrittenBackup,
} from '@joinery/shared/backup/write-archive';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Mutex } from 'es-toolkit';
import { backupSource } from '../../data/backend/backup-source.ts';
import type { Server } from '../../data/backend/server.ts';
import { storageUse } from '../../data/offline-support.ts';
import { copyName } from './copy-on-device.ts';
import type { DiskReply, DiskRequest } from './disk.worker.ts';

/** What a backup leaves free, so that work can still be saved on the device. */
const spareBytes = 200 * 2 ** 20;

function diskError(name: string): Error {
  const message = i18n.t(
    'This browser could not keep the file ({name}). In a private window, try an ordinary one.',
    { name },
  );
  return Object.assign(new Error(message), { name });
}

/** Sends one request at a time, so that each reply is known to be its own. */
function inTurn(worker: Worker): (request: DiskRequest) => Promise<void> {
  const turn = new Mutex();
  let settle: ((reply: DiskReply) => void) | undefined;
  let isBroken = false;
  worker.addEventListener('message', ({ data }: MessageEvent<DiskReply>) => settle?.(data));
  worker.addEventListener('error', () => {
    isBroken = true;
    settle?.('NetworkError');
  });
  return async (request) => {
    await turn.acquire();
    const reply = await new Promise<DiskReply>((resolve) => {
      settle = resolve;
      if (isBroken) resolve('NetworkError');
      else worker.postMessage(request, {});
    });
    turn.release();
    if (reply !== undefined) throw diskError(reply);
  };
}

/** Writes a whole backup to the device's disk. The file that it gives is read from there. */
export async function gather(
  server: Server,
  signal: AbortSignal,
  onProgress: (progress: BackupProgress) => void,
): Promise<{ file: Blob; written: WrittenBackup }> {
  const worker = new Worker(new URL('./disk.worker.ts', import.meta.url), { type: 'module' });
  const tell = inTurn(worker);
  try {
    await tell(copyName);
    const { quota = Infinity, usage = 0 } = await storageUse();
    const output = new WritableStream<Uint8Array>({ write: tell, close: () => tell(null) });
    const written = await writeArchive(backupSource(server, signal), output, {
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
    const kept = await (await navigator.storage.getDirectory()).getFileHandle(copyName);
    // Without a type, a browser may add an ending of its own to the name.
    return { file: new Blob([await kept.getFile()], { type: 'application/gzip' }), written };
  } finally {
    // A file that is still open cannot be removed.
    await tell(null).catch(() => undefined);
    worker.terminate();
  }
}
