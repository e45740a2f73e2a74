// What the database remembers of finished backups: `record_backup` and `last_backups`.
import * as z from 'zod/mini';

/** An owner's download, `npm run backup`, the hosted project's job, or the server's own daily copy. */
const backupKinds = ['download', 'command', 'job', 'daily'] as const;
export type BackupKind = (typeof backupKinds)[number];

const recordSchema = z.object({
  kind: z.enum(backupKinds),
  /** When its rows were read. */
  takenAt: z.string(),
  /** How many files Storage listed but had lost. */
  missing: z.number(),
});
export type BackupRecord = z.infer<typeof recordSchema>;

export const lastBackupsSchema = z.object({
  /** The latest of each kind, newest first. */
  backups: z.array(recordSchema),
  /** The first enquiry, or the first change by a member of staff. An untouched sample has none. */
  firstWorkAt: z.nullable(z.string()),
});
export type LastBackups = z.infer<typeof lastBackupsSchema>;
