// The file that carries unsent work to another device: a zip of `work.json`, and of each photo as
// `photos/<id>` and `thumbnails/<id>`. A file of an earlier format is upgraded as it is read.
import { galleryTables } from '@joinery/shared/content/content-types';
import { tableNameSchema } from '@joinery/shared/content/rows';
import { isBucket, type Bucket } from '@joinery/shared/photos/photo-kinds';
import { storedFormat } from '@joinery/shared/sync/formats/upgrade';
import { fieldsSchema, operationSchema } from '@joinery/shared/sync/protocol';
import { configure } from '@zip.js/zip.js/lib/zip-core-native.js';
import { z } from 'zod';

configure({ useWebWorkers: false });

export const listName = 'work.json';
export const limits = { fileBytes: 2 ** 30, partBytes: 100 * 2 ** 20, items: 20_000 };

const change = z.object({
  title: z.string(),
  mutationId: z.uuid(),
  savedAt: z.number(),
  operations: z.array(operationSchema).min(1),
});

const draft = z.object({
  table: tableNameSchema,
  id: z.string(),
  isNew: z.boolean(),
  base: fieldsSchema,
  isTrimmed: z.boolean().optional(),
  preset: z.optional(fieldsSchema),
  values: fieldsSchema,
  screen: z
    .string()
    .regex(/^[a-z-]{1,50}$/)
    .optional(),
});

const uploadCard = z.object({
  id: z.string(),
  fileName: z.string(),
  bytesBefore: z.number(),
  compressed: z.object({ url: z.string(), bytes: z.number() }).optional(),
  altText: z.string(),
  caption: z.string(),
  arabicAltText: z.string().optional(),
  arabicCaption: z.string().optional(),
  position: z.number().optional(),
  replaces: z.string().optional(),
  destination: z.object({ table: z.enum(galleryTables), categoryId: z.string() }).optional(),
});

const photo = z.object({
  id: z.string(),
  bucket: z.custom<Bucket>(isBucket),
  folder: z.uuid().optional(),
  path: z.string().optional(),
  type: z.string(),
  thumbnailType: z.string().optional(),
});

export const workSchema = z.object({
  format: z.int().min(1).max(storedFormat),
  /** The email address of the account whose work it is. */
  account: z.string(),
  changes: z.array(change).max(limits.items),
  drafts: z.array(draft).max(limits.items),
  uploadCards: z.array(uploadCard).max(limits.items),
  photos: z.array(photo).max(limits.items),
});

export type Work = z.infer<typeof workSchema>;

export function countOf(work: Pick<Work, 'changes' | 'drafts' | 'uploadCards'>): number {
  return work.changes.length + work.drafts.length + work.uploadCards.length;
}
