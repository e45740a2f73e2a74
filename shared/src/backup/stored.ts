// A project's rows and files, as the database's functions give them.
import { z } from 'zod';
import { publicBuckets } from '../photos/photo-kinds.ts';
import { attachmentsBucket } from '../sales/enquiries/enquiry.ts';

export const tablesSchema = z.record(z.string(), z.array(z.looseObject({ id: z.string() })));
export type Tables = z.infer<typeof tablesSchema>;

const fileSchema = z.object({
  bucket: z.string(),
  key: z.string(),
  createdAt: z.string(),
  bytes: z.number().nullable(),
  type: z.string().nullable(),
});
export type StoredFile = z.infer<typeof fileSchema>;

export const ownBuckets = [...publicBuckets, attachmentsBucket];

export const filesSchema = z.array(fileSchema);

/** The files in our buckets. Thumbnails can be made again, and any other bucket is ignored. */
export const ownFilesSchema = filesSchema.transform((files) =>
  files.filter(({ bucket }) => ownBuckets.includes(bucket)),
);

/** The deleted rows, each as "table/id". */
export const deletedSchema = z.array(z.string());

/** The latest migration. An owner is also told the time, since a device's clock may be wrong. */
export const projectSchema = z
  .object({ migrations: z.array(z.string()), now: z.string().optional() })
  .transform(({ migrations, now }) => ({ migration: migrations.toSorted().at(-1) ?? '', now }));

/** The enquiry that a file in the attachments bucket belongs to. */
export function enquiryIdOf({ key }: { key: string }): string {
  return key.split('/')[0] ?? '';
}

export function countRows(tables: Tables): number {
  return Object.values(tables).flat().length;
}
