import { adminPath } from '@joinery/shared/routes/admin-paths';
import { isAuthRetryableFetchError, type User } from '@supabase/supabase-js';
import { authClient, sessionKey } from './auth-client.ts';

export interface Identity {
  userId: string;
  email: string;
}

const signOutPatience = 1500;
const unreachable = 'The server cannot be reached. Check the connection, then try again.';

function explained(error: Error): Error {
  return isAuthRetryableFetchError(error) ? new Error(unreachable) : error;
}

/** Works offline: the server is told if it answers soon, and the session is dropped regardless. */
export async function endSession(): Promise<void> {
  await Promise.race([
    authClient().auth.signOut({ scope: 'local' }),
    new Promise((resolve) => setTimeout(resolve, signOutPatience)),
  ]);
  localStorage.removeItem(sessionKey);
}

async function administrator(user: User): Promise<Identity> {
  const { data, error, status } = await authClient().rpc('is_admin');
  if (data === true) return { userId: user.id, email: user.email ?? '' };
  await endSession();
  if (error) throw new Error(status === 0 ? unreachable : error.message);
  throw new Error('This account is not an administrator of the website.');
}

export async function startSession(email: string, password: string): Promise<Identity> {
  const { data, error } = await authClient().auth.signInWithPassword({ email, password });
  if (error) throw explained(error);
  return administrator(data.user);
}

export async function sendResetMail(email: string): Promise<void> {
  const redirectTo = `${location.origin}${adminPath}/new-password`;
  const { error } = await authClient().auth.resetPasswordForEmail(email, { redirectTo });
  if (error) throw explained(error);
}

export async function changePassword(password: string): Promise<User> {
  const { data, error } = await authClient().auth.updateUser({ password });
  if (error) throw explained(error);
  return data.user;
}

/** Takes the tokens from a reset link. */
export async function resetPassword(
  tokens: { access_token: string; refresh_token: string },
  password: string,
): Promise<Identity> {
  const { error } = await authClient().auth.setSession(tokens);
  if (error) throw explained(error);
  return administrator(await changePassword(password));
}
