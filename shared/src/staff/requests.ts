// What the `staff` function takes and answers. Each action is `POST staff/<action>`. A refusal is
// `{ success: false, error }`, with a sentence in the language that `x-language` names.
import * as z from 'zod/mini';
import { roles } from '../content/roles.ts';

export const invitationDays = 7;

const role = z.enum(roles);
const language = z.enum(['en', 'ar']);
const byId = z.object({ id: z.guid() });

/** Typed text is checked by `credentials.ts`, which explains a fault in the reader's language. */
export const staffRequests = {
  list: z.object({}),
  /** Inviting an address again ends its earlier link. `language` is the mail's. */
  invite: z.object({ email: z.string(), role, language: z.optional(language) }),
  withdraw: byId,
  /** An empty name removes the name. */
  change: z.extend(byId, { role: z.optional(role), name: z.optional(z.string()) }),
  remove: byId,

  // These two need no session.
  look: z.object({ token: z.string() }),
  accept: z.object({ token: z.string(), name: z.string(), password: z.string() }),
};

export type StaffRequest<Action extends keyof typeof staffRequests> = z.infer<
  (typeof staffRequests)[Action]
>;

const memberSchema = z.object({
  id: z.string(),
  email: z.nullable(z.string()),
  name: z.nullable(z.string()),
  role,
  lastSyncedAt: z.nullable(z.string()),
});

const invitationSchema = z.object({
  id: z.string(),
  email: z.string(),
  role,
  language,
  expiresAt: z.string(),
  /** By the server's clock. An invitation also expires when its inviter stops being an owner. */
  isExpired: z.boolean(),
  isMailed: z.boolean(),
});

/** The answer to `list`, and to `withdraw`, `change` and `remove`, each of which is safe to repeat. */
export const staffListSchema = z.object({
  staff: z.array(memberSchema),
  invitations: z.array(invitationSchema),
});

/** The answer to `invite`. Only a hash of the link's token is stored, so it cannot be read again. */
export const invitedSchema = z.object({
  invitation: invitationSchema,
  link: z.string(),
  /** Why it was not mailed, in the caller's language. */
  mailError: z.nullable(z.string()),
});

const closedStates = [
  /** Whoever lost the answer to `accept` can log in with this address and their password. */
  z.object({ state: z.literal('used'), email: z.string() }),
  z.object({ state: z.literal('expired') }),
  /** Wrong, withdrawn or replaced. These are not told apart. */
  z.object({ state: z.literal('unknown') }),
] as const;

/** The answer to `look`, which spends nothing. `name` is that of someone who was on the staff before. */
export const lookedSchema = z.discriminatedUnion('state', [
  z.object({
    state: z.literal('open'),
    company: z.string(),
    email: z.string(),
    name: z.nullable(z.string()),
    role,
    language,
  }),
  ...closedStates,
]);

/** The answer to `accept`. After a refusal, the invitation is still open. */
export const acceptedSchema = z.discriminatedUnion('state', [
  z.object({ state: z.literal('accepted'), email: z.string() }),
  ...closedStates,
]);

export type Member = z.infer<typeof memberSchema>;
export type Invitation = z.infer<typeof invitationSchema>;
export type StaffList = z.infer<typeof staffListSchema>;
export type Invited = z.infer<typeof invitedSchema>;
export type Looked = z.infer<typeof lookedSchema>;
export type Accepted = z.infer<typeof acceptedSchema>;
