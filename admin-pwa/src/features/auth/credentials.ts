import * as checks from '@joinery/shared/staff/credentials';

// A form passes its values as a second argument, which these checks would take for a language.
export const emailProblem = (email: string): string | undefined => checks.emailProblem(email);
export const passwordProblem = (password: string): string | undefined =>
  checks.passwordProblem(password);
