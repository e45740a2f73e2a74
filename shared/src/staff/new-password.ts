import { i18n as admin, type I18n } from '../i18n/i18n.ts';
import { passwordLimit, passwordProblem } from './credentials.ts';

const passwordMinimum = 10;

export function newPasswordProblem(password: string, i18n: I18n = admin): string | undefined {
  const problem = passwordProblem(password, i18n);
  if (problem) return problem;
  if (password.length < passwordMinimum)
    return i18n.t('Password must be at least {passwordMinimum} characters', { passwordMinimum });
  // Postgres cannot take a NUL, and half a surrogate pair is stored as another character.
  if (password.includes('\0') || /\p{Cs}/u.test(password))
    return i18n.t('Password has a character that cannot be stored');
  if (new TextEncoder().encode(password).length <= passwordLimit) return undefined;
  return i18n.t(
    'Password can be at most {passwordLimit} characters, and an Arabic letter counts as two',
    { passwordLimit },
  );
}
