import { i18n } from '@joinery/shared/i18n/i18n';
import { newPasswordPath } from '@joinery/shared/routes/admin-paths';
import { Interruption } from '../sync/transport.ts';
import { endSession, explain, startSession } from './accounts.ts';
import { askAuth, AuthRefusal } from './auth-request.ts';
import { guardedFetch } from './guarded-fetch.ts';
import {
  freshSession,
  sessionFrom,
  sessionIn,
  type Session,
  type SessionPlace,
} from './session.ts';

/** What the link in a reset email holds. Anyone can alter it, so the email is only a claim. */
export interface ResetLink {
  token_hash: string;
  email: string;
}

function isRefusedFor(error: unknown, ...codes: string[]): boolean {
  return error instanceof AuthRefusal && codes.includes(error.code);
}

export async function sendResetMail(email: string): Promise<void> {
  const query = new URLSearchParams({ redirect_to: location.origin + newPasswordPath });
  await askAuth(`recover?${query.toString()}`, { body: { email } }).catch(explain);
}

async function setPassword(session: Session, body: Record<string, string>): Promise<void> {
  await askAuth('user', { method: 'PUT', token: session.access_token, body }).catch(
    (error: unknown) => {
      if (error instanceof Interruption)
        throw new Error(i18n.t('The server did not answer, and may have saved it. Try again.'));
      if (!isRefusedFor(error, 'same_password')) throw error;
      throw new Error(
        i18n.t('That is already this account’s password. Keep it, or choose another.'),
      );
    },
  );
}

/** Changes the password. Supabase Auth then ends every other session of the account. */
export async function changePassword(
  email: string,
  current: string,
  password: string,
): Promise<'changed' | 'wrong-password'> {
  try {
    // Auth checks `current_password` only if the project is configured to, so sign in to check it.
    await setPassword(await startSession(email, current), { password, current_password: current });
    return 'changed';
  } catch (error) {
    if (isRefusedFor(error, 'invalid_credentials')) return 'wrong-password';
    throw error;
  }
}

async function redeem({ token_hash }: ResetLink, place: SessionPlace): Promise<Session> {
  const session =
    (await freshSession(place, guardedFetch())) ??
    (await sessionFrom(await askAuth('verify', { body: { token_hash, type: 'recovery' } })));
  place.write(session);
  return session;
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
  const place = sessionIn(sessionStorage, `reset-${link.token_hash}`);
  let isChanged = false;
  try {
    const session = await redeem(link, place);
    if (session.user.email?.toLowerCase() === link.email.toLowerCase()) {
      await setPassword(session, { password });
      isChanged = true;
    }
  } catch (error) {
    if (!isRefusedFor(error, 'otp_expired', 'session_not_found')) explain(error);
  }
  await endSession(place);
  return isChanged ? 'changed' : 'invalid-link';
}
