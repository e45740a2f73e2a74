// Each check returns what is wrong, or undefined. They are plain functions, and not schemas, so that
// the login screen loads no form library.
import { regexes } from 'zod/mini';
import { i18n as admin, type I18n } from '../i18n/i18n.ts';
import { tidyProse } from '../text/typed-text.ts';

/** bcrypt reads no more bytes than this. */
export const passwordLimit = 72;
const nameLimit = 100;

/** Takes the address after `withoutHidden`. */
export function emailProblem(email: string, i18n: I18n = admin): string | undefined {
  if (email === '') return i18n.t('Email is required');
  if (email.length > 254) return i18n.t('Email can be at most 254 characters');
  return regexes.email.test(email) ? undefined : i18n.t('Invalid email format');
}

export function passwordProblem(password: string, i18n: I18n = admin): string | undefined {
  if (password === '') return i18n.t('Password is required');
  if (password.length <= passwordLimit) return undefined;
  return i18n.t('Password can be at most {passwordLimit} characters', { passwordLimit });
}

export function tidyName(typed: string): string {
  return tidyProse(typed).replace(/\s+/g, ' ');
}

/** A name may be empty. */
export function nameProblem(typed: string, i18n: I18n = admin): string | undefined {
  if (tidyName(typed).length <= nameLimit) return undefined;
  return i18n.t('{label} can be at most {limit, number} characters', {
    label: i18n.t('Name'),
    limit: nameLimit,
  });
}
