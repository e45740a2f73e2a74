// The server's replies for History and Trash.
import * as z from 'zod/mini';
import { tableNameSchema } from '../content/rows.ts';
import { conflictSchema, fieldsSchema } from './protocol.ts';

/** In place of an email address, for a draft that went live by itself. */
export const scheduleAuthor = 'schedule';

const entry = {
  table: tableNameSchema,
  id: z.string(),
  version: z.number(),
  changedAt: z.string(),
  /** An email address. Null for a change made outside the app. */
  changedBy: z.nullable(z.string()),
};

const historyEntry = z.object({
  ...entry,
  /** Null for a deletion. */
  data: z.nullable(fieldsSchema),
  /** The changed fields' previous values. Null unless the row existed both before and after. */
  earlier: z.nullable(fieldsSchema),
  isRestored: z.boolean(),
});

const trashEntry = z.object({
  ...entry,
  data: fieldsSchema,
  missingParents: z.array(conflictSchema),
  /** How many rows of each table were deleted with it. */
  companions: z.record(z.string(), z.number()),
});

export const historyPageSchema = z.object({ entries: z.array(historyEntry), more: z.boolean() });
export const trashPageSchema = z.object({ entries: z.array(trashEntry), more: z.boolean() });

export type HistoryEntry = z.infer<typeof historyEntry>;
export type TrashEntry = z.infer<typeof trashEntry>;

/** Newest first. The next page is asked for with the last entry's version. */
export interface LogPage<Entry> {
  entries: Entry[];
  more: boolean;
}
