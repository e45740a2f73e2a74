import { withoutHidden } from '@joinery/shared/text/typed-text';
import { z } from 'zod';

/** bcrypt reads no further than this. */
const passwordLimit = 72;
const passwordMinimum = 10;

const password = z
  .string()
  .min(1, 'Password is required')
  .max(passwordLimit, `Password can be at most ${passwordLimit} characters`);

export const loginForm = z.object({
  email: z
    .string()
    .overwrite(withoutHidden)
    .min(1, 'Email is required')
    .max(254)
    .pipe(z.email('Invalid email format')),
  password,
});

export const passwordForm = z.object({ password });

export const newPasswordForm = z.object({
  password: password.min(
    passwordMinimum,
    `Password must be at least ${passwordMinimum} characters`,
  ),
});
