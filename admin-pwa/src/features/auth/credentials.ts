import { i18n } from '@joinery/shared/i18n/i18n';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import type { ResetLink } from '../../data/backend/accounts.ts';

/** bcrypt reads no more bytes than this. */
const passwordLimit = 72;
const passwordMinimum = 10;

const password = z
  .string()
  .min(1, i18n.t('Password is required'))
  .max(
    passwordLimit,
    i18n.t('Password can be at most {passwordLimit} characters', { passwordLimit }),
  );

const email = z
  .string()
  .overwrite(withoutHidden)
  .min(1, i18n.t('Email is required'))
  .max(254, i18n.t('Email can be at most 254 characters'))
  .pipe(z.email(i18n.t('Invalid email format')));

export const loginForm = z.object({ email, password });

export const passwordForm = z.object({ password });

export const newPasswordForm = z.object({
  password: password
    .min(
      passwordMinimum,
      i18n.t('Password must be at least {passwordMinimum} characters', { passwordMinimum }),
    )
    .refine(
      (typed) => new TextEncoder().encode(typed).length <= passwordLimit,
      i18n.t(
        'Password can be at most {passwordLimit} characters, and an Arabic letter counts as two',
        { passwordLimit },
      ),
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
