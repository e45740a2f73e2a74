// The importer, with a backend that is emptied before each test.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importSource } from '@joinery/supabase/tools/import/import-source';
import { readFolder } from '@joinery/supabase/tools/import/read-folder';
import { readTables } from '@joinery/supabase/tools/stored';
import { beforeEach, expect } from 'vitest';
import { sharedBackend } from '../../support/backend.ts';
import { backUp, emptyProject, restore } from '../../support/backups.ts';
import { twoTone } from '../../support/photos.ts';
import { temporaryFolder } from '../../support/stack.ts';

export const jpeg = await twoTone(60, 40).withMetadata({ orientation: 6 }).jpeg().toBuffer();
export const uuid = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
export const having = (words) => expect.stringContaining(words);
export const pairs = (rows, key, value) =>
  Object.fromEntries(rows.map((row) => [row[key], row[value]]));

/** One importer for the calling test file. */
export async function importerForFile() {
  const backend = await sharedBackend();
  const { service, query } = backend;

  async function run(read, options) {
    const notes = [];
    const report = ({ place, kind, text }) => notes.push(`${place}: ${kind}: ${text}`);
    const totals = await importSource(service, await read(report), {
      isDryRun: false,
      progress() {},
      report,
      ...options,
    });
    return { ...totals, notes, tables: await readTables(service) };
  }

  async function importFiles(files, options) {
    using root = temporaryFolder();
    const folder = join(root.path, 'export');
    mkdirSync(folder);
    for (const [name, content] of Object.entries(files)) {
      writeFileSync(
        join(folder, name),
        Array.isArray(content) ? JSON.stringify(content, null, 2) : content,
      );
    }
    return await run((report) => readFolder(folder, undefined, report), { folder, ...options });
  }

  const empty = () => emptyProject(query);

  /** Leaves the project as a move to another does, with no history. */
  async function move() {
    using folder = temporaryFolder();
    const file = join(folder.path, 'backup.tar.gz');
    await backUp(service, file);
    await empty();
    await restore(service, file);
  }

  beforeEach(empty);
  return { ...backend, run, importFiles, empty, move };
}
