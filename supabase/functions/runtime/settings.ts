// The functions' settings: secrets on a hosted project, and `.env` for the embedded backend.
// oxlint-disable lingui/no-unlocalized-strings -- these faults go to the terminal or the log
import { z } from 'zod';

function whole(least: number, most: number): z.ZodType<number, string> {
  const message = `must be a whole number from ${least} to ${most}`;
  return z.string().transform(Number).pipe(z.int(message).min(least, message).max(most, message));
}

const address = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://example.com' })
  .transform((url) => url.replace(/\/+$/, ''));

export const functionSettingsSchema = z.object({
  SITE_URL: address.optional(),
  RESEND_API_KEY: z.string().optional(),
  RESEND_API_URL: address.default('https://api.resend.com'),
  MAIL_FROM: z.string().optional(),
  MAIL_TO: z.email('must be an email address').optional(),
  MAIL_TIMEOUT_SECONDS: whole(1, 60).default(8),
  MAILS_PER_DAY: whole(1, 100_000).default(90),
  ENQUIRIES_PER_SENDER: whole(1, 100_000).default(10),
  ENQUIRIES_MAILED: whole(0, 100_000).default(30),
  DEPLOY_HOOK_URL: address.optional(),
  PUBLISH_QUIET_SECONDS: whole(0, 600).default(30),
  BUILDS_PER_MONTH: whole(20, 100_000).default(450),
  AI_API_URL: address.optional(),
  AI_API_KEY: z.string().optional(),
  AI_MODEL: z.string().max(200).optional(),
  AI_TIMEOUT_SECONDS: whole(1, 60).default(30),
  AI_REQUESTS: whole(1, 10_000).default(30),
});

export type FunctionSettings = z.infer<typeof functionSettingsSchema>;
export type Environment = Record<string, string | undefined>;

/** A blank value counts as unset. Throws one message that names each setting at fault. */
export function parseEnvironment<Output>(
  schema: z.ZodType<Output>,
  environment: Environment,
): Output {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}`);
  throw new Error(`${faults.join('; ')}.`);
}
