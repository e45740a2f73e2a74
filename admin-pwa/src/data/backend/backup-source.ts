// A backup's rows and files, read as the owner who is logged in.
import type { BackupSource } from '@joinery/shared/backup/write-archive';
import type { Server } from './server.ts';
import { readRefusal } from './refusal.ts';

/** With the pauses between them, these outlast half a minute without a signal. */
const attempts = 7;

export function backupSource({ call, send }: Server, signal: AbortSignal): BackupSource {
  return {
    attempts,
    read: (name) => call('read_for_backup', { request: { name } }),
    async download({ bucket, key }) {
      const path = [bucket, ...key.split('/')].map(encodeURIComponent).join('/');
      // The browser's cache must not keep a second copy of every file.
      const ask = (): Promise<Response> =>
        send(`/storage/v1/object/${path}`, { signal, cache: 'no-store' });
      let response = await ask();
      if (!response.ok) {
        // Storage does not say plainly that a token has expired. The database does, which renews it.
        await call('staff_role', {});
        response = await ask();
      }
      if (response.ok) {
        const type = response.headers.get('content-type') ?? '';
        return { bytes: new Uint8Array(await response.arrayBuffer()), type };
      }
      const { message, field } = await readRefusal(response);
      return { statusCode: field('statusCode') || String(response.status), message };
    },
  };
}
