// The requests and replies of sync. A change to these shapes, or to the rows in them, needs a new
// `protocol` here and in the SQL function `sync.require_protocol`.
import * as z from 'zod/mini';
import { roles } from '../content/roles.ts';
import { tableNameSchema } from '../content/rows.ts';
import { siteVersionSchema } from '../content/site-version.ts';

export const protocol = 2;
export const mutationsPerPush = 50;
export const receiptsPerPull = 2000;

/** The SQLSTATE of a call, or of a change, that the account has no right to make. */
export const insufficientPrivilege = '42501';

export const roleSchema = z.enum(roles);

export const fieldsSchema = z.record(z.string(), z.unknown());

export const operationSchema = z.object({
  kind: z.enum(['create', 'update', 'delete', 'restore']),
  table: tableNameSchema,
  id: z.string(),
  /** The fields as they were when the form was opened. */
  base: fieldsSchema,
  values: fieldsSchema,
  /** For a delete: the child rows that the device expected to be deleted with it. */
  children: z.optional(z.array(z.string())),
  /** For the approval of a project: its photos and subjects, as the device showed them. */
  shown: z.optional(z.array(fieldsSchema)),
  /** For a row added at the end of a list. `after` is the row that the device added before it. */
  append: z.optional(z.object({ after: z.optional(z.string()) })),
});
export type Operation = z.infer<typeof operationSchema>;

export interface Mutation {
  id: string;
  /** Mutations that must be applied first. */
  after: string[];
  /** Files from this device that must be in Storage first. */
  files: string[];
  operations: Operation[];
}

export const conflictSchema = z.object({
  table: tableNameSchema,
  id: z.string(),
  /** A field that someone else changed. */
  field: z.optional(z.string()),
  theirs: z.optional(z.unknown()),
  /** The row does not exist on the server. */
  deleted: z.optional(z.boolean()),
  /**
   * For a deleted parent: `through` is the column that links to it, and `last` its last known row.
   */
  through: z.optional(z.string()),
  last: z.nullish(fieldsSchema),
  /** For a delete: how many child rows someone else has added. */
  added: z.optional(z.number()),
  /** The name, or else the email, of whoever made the other change. */
  by: z.nullish(z.string()),
});

const outcomeSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('applied') }),
  z.object({ status: z.literal('blocked'), missingFiles: z.optional(z.array(z.string())) }),
  z.object({ status: z.literal('conflict'), conflicts: z.array(conflictSchema) }),
  z.object({
    status: z.literal('refused'),
    code: z.string(),
    message: z.string(),
    constraint: z.nullable(z.string()),
    /** The role that the account had when it was refused. */
    role: z.optional(roleSchema),
  }),
]);

export const pushReplySchema = z.object({ outcomes: z.array(outcomeSchema) });

const cursorSchema = z.object({
  epoch: z.string(),
  version: z.number(),
  changedAt: z.string(),
  /** The role that it was given to. A cursor of the first release has none, and is an owner's. */
  role: z.optional(roleSchema),
  /** A digest of the people that the device has been sent. */
  people: z.optional(z.string()),
});

/** `name` is the email of someone who has no name. `role` is null once they have been removed. */
const personSchema = z.object({ id: z.string(), name: z.string(), role: z.nullable(roleSchema) });

export const pullReplySchema = z.object({
  reset: z.boolean(),
  changes: z.array(
    z.object({
      table: z.string(),
      id: z.string(),
      version: z.number(),
      changedAt: z.string(),
      data: z.nullable(fieldsSchema),
    }),
  ),
  cursor: z.nullable(cursorSchema),
  more: z.boolean(),
  lost: z.array(z.string()),
  site: siteVersionSchema,
  /** The server's time. */
  now: z.string(),
  role: roleSchema,
  /** Null if they are as the device last heard. */
  people: z.nullable(z.array(personSchema)),
});

export type Conflict = z.infer<typeof conflictSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type Cursor = z.infer<typeof cursorSchema>;
export type Person = z.infer<typeof personSchema>;
export type PullReply = z.infer<typeof pullReplySchema>;
