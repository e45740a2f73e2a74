import { i18n } from '@joinery/shared/i18n/i18n';
import { newPasswordPath } from '@joinery/shared/routes/admin-paths';
import {
  isAuthRetryableFetchError,
  isAuthSessionMissingError,
  type AuthError,
  type SupabaseClient,
} from '@supabase/supabase-js';
import { authClient, createAuthClient, sessionKey, storedSession } from './auth-client.ts';

export interface Identity {
  userId: string;
  email: string;
}

/** What the link in a reset email holds. Anyone can alter it, so the email is only a claim. */
export interface ResetLink {
  token_hash: string;
  email: string;
}

const signOutPatience = 1500;
const unreachable = i18n.t('The server cannot be reached. Check the connection, then try again.');

function explained(error: AuthError): Error {
  if (isAuthRetryableFetchError(error)) return new Error(unreachable);
  return error;
}

function explainedUpdate(error: AuthError): Error {
  if (isAuthRetryableFetchError(error))
    return new Error(i18n.t('The server did not answer, and may have saved it. Try again.'));
  if (error.code === 'same_password')
    return new Error(
      i18n.t('That is already this account’s password. Keep it, or choose another.'),
    );
  return error;
}

/**
 * Logs out, even offline. The local session is always dropped; the server is told if it answers
 * soon.
 */
export async function endSession(): Promise<void> {
  const token = storedSession()?.access_token;
  // Not `auth.signOut`, which may wait for a refresh and then end the next person's session.
  localStorage.removeItem(sessionKey);
  if (token === undefined) return;
  await Promise.race([
    authClient().auth.admin.signOut(token, 'local'),
    new Promise((resolve) => setTimeout(resolve, signOutPatience)),
  ]);
}

/** Signs in, without checking that the account is an administrator. */
export async function startSession(email: string, password: string): Promise<Identity> {
  const { data, error } = await authClient().auth.signInWithPassword({ email, password });
  if (error) throw explained(error);
  return { userId: data.user.id, email: data.user.email ?? '' };
}

export async function logIn(email: string, password: string): Promise<Identity> {
  const identity = await startSession(email, password);
  const { data, error, status } = await authClient().rpc('is_admin');
  if (data === true) return identity;
  await endSession();
  if (error) throw new Error(status === 0 ? unreachable : error.message);
  throw new Error(i18n.t('This account is not an administrator of the website.'));
}

export async function sendResetMail(email: string): Promise<void> {
  const redirectTo = location.origin + newPasswordPath;
  const { error } = await authClient().auth.resetPasswordForEmail(email, { redirectTo });
  if (error) throw explained(error);
}

/** Changes the password. Supabase Auth then ends every other session of the account. */
export async function changePassword(
  email: string,
  current: string,
  password: string,
): Promise<'changed' | 'wrong-password'> {
  const { auth } = authClient();
  // Auth checks `current_password` only if the project is configured to, so sign in to check it.
  const proof = await auth.signInWithPassword({ email, password: current });
  if (proof.error?.code === 'invalid_credentials') return 'wrong-password';
  if (proof.error) throw explained(proof.error);
  const { error } = await auth.updateUser({ password, current_password: current });
  if (error) throw explainedUpdate(error);
  return 'changed';
}

async function resetWith(
  { auth }: SupabaseClient,
  { token_hash, email }: ResetLink,
  password: string,
): Promise<'changed' | 'invalid-link'> {
  const kept = await auth.getSession();
  if (isAuthRetryableFetchError(kept.error)) throw explained(kept.error);
  const { data, error } = kept.data.session
    ? kept
    : await auth.verifyOtp({ token_hash, type: 'recovery' });
  if (error && error.code !== 'otp_expired') throw explained(error);
  if (data.session?.user.email?.toLowerCase() !== email.toLowerCase()) return 'invalid-link';

  const update = await auth.updateUser({ password });
  if (isAuthSessionMissingError(update.error)) return 'invalid-link';
  if (update.error) throw explainedUpdate(update.error);
  return 'changed';
}

/**
 * Redeems the reset link and sets the password. The link's session is stored apart from the
 * device's own. The link works only once, so if Auth refuses the password or the signal drops, that
 * session stays in this tab for the next try.
 */
export async function resetPassword(
  link: ResetLink,
  password: string,
): Promise<'changed' | 'invalid-link'> {
  const client = createAuthClient(sessionStorage, `reset-${link.token_hash}`);
  try {
    const outcome = await resetWith(client, link, password);
    await client.auth.signOut({ scope: 'local' });
    return outcome;
  } finally {
    await client.auth.dispose();
  }
}
