// Each check returns what is wrong, or undefined. They are plain functions, and not schemas, so that
// the login screen loads no form library.
import { i18n } from '@joinery/shared/i18n/i18n';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { regexes } from 'zod/mini';
import type { ResetLink } from '../../data/backend/passwords.ts';

/** bcrypt reads no more bytes than this. */
const passwordLimit = 72;
const passwordMinimum = 10;
const tokenLimit = 200;

/** Takes the address after `withoutHidden`. */
export function emailProblem(email: string): string | undefined {
  if (email === '') return i18n.t('Email is required');
  if (email.length > 254) return i18n.t('Email can be at most 254 characters');
  return regexes.email.test(email) ? undefined : i18n.t('Invalid email format');
}

export function passwordProblem(password: string): string | undefined {
  if (password === '') return i18n.t('Password is required');
  if (password.length <= passwordLimit) return undefined;
  return i18n.t('Password can be at most {passwordLimit} characters', { passwordLimit });
}

export function newPasswordProblem(password: string): string | undefined {
  const problem = passwordProblem(password);
  if (problem) return problem;
  if (password.length < passwordMinimum)
    return i18n.t('Password must be at least {passwordMinimum} characters', { passwordMinimum });
  if (new TextEncoder().encode(password).length <= passwordLimit) return undefined;
  return i18n.t(
    'Password can be at most {passwordLimit} characters, and an Arabic letter counts as two',
    { passwordLimit },
  );
}

/** Reads the link's fragment (after the "#"), which browsers never send to a server. */
export function readResetLink(fragment: string): ResetLink | undefined {
  // A "+" is part of the email address, not a space.
  const parts = new URLSearchParams(fragment.slice(1).replaceAll('+', '%2B'));
  const token_hash = parts.get('token_hash');
  const email = withoutHidden(parts.get('email') ?? '');
  if (!token_hash || token_hash.length > tokenLimit || emailProblem(email)) return undefined;
  return { token_hash, email };
}
