// Before version 26, Safari can write a file only in a worker.

/** A file's name opens it, bytes are added to it, and null closes it. */
export type DiskRequest = string | Uint8Array | null;

/** Undefined on success, and otherwise the error's name. */
export type DiskReply = string | undefined;

/** The DOM's types leave out what only a worker has. */
interface OpenFile {
  truncate: (size: number) => void;
  write: (bytes: Uint8Array, options: { at: number }) => number;
  flush: () => void;
  close: () => void;
}
declare global {
  interface FileSystemFileHandle {
    createSyncAccessHandle: () => Promise<OpenFile>;
  }
}

let file: OpenFile | undefined;
let size = 0;

async function replyTo(request: DiskRequest): Promise<DiskReply> {
  if (typeof request === 'string') {
    const folder = await navigator.storage.getDirectory();
    file = await (await folder.getFileHandle(request, { create: true })).createSyncAccessHandle();
    file.truncate(0);
  } else if (request) {
    if (file?.write(request, { at: size }) !== request.length) return 'QuotaExceededError';
    size += request.length;
  } else {
    try {
      file?.flush();
    } finally {
      file?.close();
      file = undefined;
    }
  }
  return undefined;
}

addEventListener('message', ({ data }: MessageEvent<DiskRequest>) => {
  void replyTo(data)
    .catch((error: unknown) => (error instanceof Error ? error.name : 'UnknownError'))
    .then((reply) => postMessage(reply, {}));
});
