// Each kind of backup at ten times the usual content. It fails unless each restores whole.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { countRows } from '@joinery/shared/backup/stored';
import { startBackend } from '../support/backend.ts';
import { backupKinds, contentOf, restoreFromNothing } from '../support/backup-kinds.ts';
import { fillProject } from '../support/busy-project.ts';
import { temporaryFolder } from '../support/stack.ts';
import { kilobytes, milliseconds, seconds, timed } from './figures.ts';

export async function restoring({ report }) {
  using folder = temporaryFolder();
  await using backend = await startBackend(folder.path, {});
  await fillProject(backend.service, 10);
  const original = await contentOf(backend);
  report('Rows and files', `${countRows(original.tables)} and ${original.files.length}`);

  for (const [kind, backUp] of Object.entries(backupKinds)) {
    let file;
    const pauses = monitorEventLoopDelay();
    pauses.enable();
    const writing = await timed(async () => (file = await backUp(backend, folder.path)));
    pauses.disable();
    report(`Backup (${kind})`, `${seconds(writing)}, ${kilobytes(statSync(file).size)}`);
    report('  The server’s longest pause meanwhile', milliseconds(pauses.max / 1e6));
    const reading = await timed(() => restoreFromNothing(backend, file));
    assert.deepEqual(await contentOf(backend), original);
    report('  Restored, with every row and byte equal', seconds(reading));
  }
}
