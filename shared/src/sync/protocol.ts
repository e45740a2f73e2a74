// What a device and the database say to each other. A tablet may push weeks after it was last
// updated, so a change to these shapes needs a new `mutationFormat` that the server accepts too.
import { z } from 'zod';
import type { TableName } from '../content/rows.ts';
import { siteVersionSchema } from '../content/site-version.ts';

export const mutationFormat = 1;
export const mutationsPerPush = 50;

export type Fields = Record<string, unknown>;

export interface Operation {
  kind: 'create' | 'update' | 'delete';
  table: TableName;
  id: string;
  /** The fields as they were when the form was opened. */
  base: Fields;
  values: Fields;
}

export interface Mutation {
  id: string;
  format: typeof mutationFormat;
  /** Mutations that must be applied first. */
  after: string[];
  operations: Operation[];
}

const conflictSchema = z.object({
  table: z.string(),
  id: z.string(),
  deleted: z.boolean().optional(),
  field: z.string().optional(),
  theirs: z.unknown().optional(),
});

const outcomeSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('applied') }),
  z.object({ status: z.literal('blocked') }),
  z.object({ status: z.literal('conflict'), conflicts: z.array(conflictSchema) }),
  z.object({
    status: z.literal('refused'),
    code: z.string(),
    message: z.string(),
    constraint: z.string().nullable(),
  }),
]);

export const pushReplySchema = z.object({ outcomes: z.array(outcomeSchema) });

const cursorSchema = z.object({ epoch: z.string(), version: z.number(), changedAt: z.string() });

export const pullReplySchema = z.object({
  reset: z.boolean(),
  changes: z.array(
    z.object({
      table: z.string(),
      id: z.string(),
      version: z.number(),
      changedAt: z.string(),
      data: z.record(z.string(), z.unknown()).nullable(),
    }),
  ),
  cursor: cursorSchema.nullable(),
  more: z.boolean(),
  site: siteVersionSchema,
});

export type Outcome = z.infer<typeof outcomeSchema>;
export type Cursor = z.infer<typeof cursorSchema>;
export type PullReply = z.infer<typeof pullReplySchema>;
