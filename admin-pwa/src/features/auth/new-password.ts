import * as checks from '@joinery/shared/staff/new-password';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import type { ResetLink } from '../../data/backend/passwords.ts';
import { emailProblem } from './credentials.ts';

export const newPasswordProblem = (password: string): string | undefined =>
  checks.newPasswordProblem(password);

const tokenLimit = 200;

/** Reads the link's fragment (after the "#"), which browsers never send to a server. */
export function readResetLink(fragment: string): ResetLink | undefined {
  // A "+" is part of the email address, not a space.
  const parts = new URLSearchParams(fragment.slice(1).replaceAll('+', '%2B'));
  const token_hash = parts.get('token_hash');
  const email = withoutHidden(parts.get('email') ?? '');
  if (!token_hash || token_hash.length > tokenLimit || emailProblem(email)) return undefined;
  return { token_hash, email };
}
