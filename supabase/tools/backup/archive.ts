// A backup is a gzipped tar of `manifest.json`, `tables.json`, and each file as `files/<SHA-256>`.
// Later versions must still restore format 1.
import { createHash } from 'node:crypto';
import { z } from 'zod';

export const backupFormat = 1;
export const manifestName = 'manifest.json';
export const tablesName = 'tables.json';

const sha256 = z.string().regex(/^[\da-f]{64}$/);

export const manifestSchema = z.object({
  format: z.literal(backupFormat),
  createdAt: z.string(),
  /** The latest that its database had, which says what shape the rows are in. */
  migration: z.string(),
  tablesDigest: sha256,
  files: z.array(
    z.object({ bucket: z.string(), key: z.string(), type: z.string(), digest: sha256 }),
  ),
});
export type Manifest = z.infer<typeof manifestSchema>;

export function digestOf(bytes: string | Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}
