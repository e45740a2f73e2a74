// A backup is a gzipped tar of `manifest.json`, `tables.json`, and each file as `files/<SHA-256>`.
// Its format number is the stored format of its rows. Every earlier format must still restore.
import { z } from 'zod';

export const manifestName = 'manifest.json';
export const tablesName = 'tables.json';

/** The largest file in a backup, in bytes. Node cannot hold a much longer string. */
export const partLimit = 500 * 2 ** 20;

/** The last migration of each format but the present one. */
const formatEnds = ['20261225001900'];

const sha256 = z.string().regex(/^[\da-f]{64}$/);

export const manifestSchema = z.object({
  format: z.int().min(1),
  createdAt: z.string(),
  /** The latest migration that the database had. */
  migration: z.string(),
  tablesDigest: sha256,
  /** The rows that had been deleted, each as "table/id". */
  deleted: z.array(z.string()).default([]),
  files: z.array(
    z.object({ bucket: z.string(), key: z.string(), type: z.string(), digest: sha256 }),
  ),
});
export type Manifest = z.infer<typeof manifestSchema>;

/**
 * The format of a database's rows, given its latest migration. It may be an earlier one than ours,
 * since a hosted project is backed up before it is upgraded.
 */
export function formatAt(migration: string): number {
  return 1 + formatEnds.filter((last) => last < migration).length;
}

/** Such as "backup-2026-03-09T140500Z.tar.gz". */
export function datedName(start: string): string {
  return `${start}-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}Z.tar.gz`;
}
