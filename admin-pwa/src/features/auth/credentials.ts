import { withoutHidden } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import type { ResetLink } from '../../data/backend/accounts.ts';

/** bcrypt reads no more bytes than this. */
const passwordLimit = 72;
const passwordMinimum = 10;

const password = z
  .string()
  .min(1, 'Password is required')
  .max(passwordLimit, `Password can be at most ${passwordLimit} characters`);

const email = z
  .string()
  .overwrite(withoutHidden)
  .min(1, 'Email is required')
  .max(254, 'Email can be at most 254 characters')
  .pipe(z.email('Invalid email format'));

export const loginForm = z.object({ email, password });

export const passwordForm = z.object({ password });

export const newPasswordForm = z.object({
  password: password
    .min(passwordMinimum, `Password must be at least ${passwordMinimum} characters`)
    .refine(
      (typed) => new TextEncoder().encode(typed).length <= passwordLimit,
      `Password can be at most ${passwordLimit} characters, and an Arabic letter counts as two`,
    ),
});

export const changePasswordForm = newPasswordForm.extend({ current: password });

const resetLinkSchema = z.object({ token_hash: z.string().min(1).max(200), email });

/** Reads the link's fragment (after the "#"), which browsers never send to a server. */
export function readResetLink(fragment: string): ResetLink | undefined {
  // A "+" is part of the email address, not a space.
  const parts = new URLSearchParams(fragment.slice(1).replaceAll('+', '%2B'));
  return resetLinkSchema.safeParse(Object.fromEntries(parts)).data;
}
