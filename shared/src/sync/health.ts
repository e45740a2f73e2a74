// What the function `health` answers. `docs/health.md` says when each part counts as failing.
import * as z from 'zod/mini';

export const healthPath = '/functions/v1/health';

const partSchema = z.enum(['database', 'mail', 'site']);

/** All that a caller with no key is told. The status is 200 if `ok`, and otherwise 503. */
export const healthSchema = z.object({ ok: z.boolean(), failing: z.array(partSchema) });
export type Health = z.infer<typeof healthSchema>;

/** A fault, as staff are told of it. */
export const faultSchema = z.object({
  part: partSchema,
  cause: z.enum(['database', 'mailOff', 'mailService', 'companyMail', 'unreachable', 'behind']),
  since: z.string(),
  /** As `reasonFor` recorded it. */
  reason: z.nullable(z.string()),
  /** When the maintainer was mailed. Only an owner is given the name. */
  toldAt: z.nullable(z.string()),
  toldName: z.nullable(z.string()),
});
export type Fault = z.infer<typeof faultSchema>;
