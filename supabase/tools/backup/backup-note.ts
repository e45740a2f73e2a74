// A backup that cannot be recorded when it is written leaves a note, which is recorded later.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BackupKind } from '@joinery/shared/backup/last-backups';
import type { WrittenBackup } from '@joinery/shared/backup/write-archive';
import type { SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { call } from '../stored.ts';

const noteName = 'unrecorded.json';
const noteSchema = z.object({ kind: z.string(), takenAt: z.string(), missing: z.number() });

export async function leaveNote(
  folder: string,
  kind: BackupKind,
  { takenAt, missing }: WrittenBackup,
): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const note = JSON.stringify({ kind, takenAt, missing: missing.length });
  await writeFile(join(folder, noteName), note, { mode: 0o600 });
}

/** Records the folder's note, if it has one. A note is tried only once. */
export async function recordNote(
  service: SupabaseClient,
  folder: string,
): Promise<z.infer<typeof noteSchema> | undefined> {
  const file = join(folder, noteName);
  if (!existsSync(file)) return undefined;
  const text = await readFile(file, 'utf8');
  await rm(file);
  const note = noteSchema.parse(JSON.parse(text));
  await call(service, 'record_backup', note);
  return note;
}
