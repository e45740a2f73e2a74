import type { Role } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { roleSchema } from '@joinery/shared/sync/protocol';
import { backendSettings } from '../settings.ts';
import { Interruption } from '../sync/transport.ts';
import { askAuth } from './auth-request.ts';
import { connect } from './connection.ts';
import { guardedFetch } from './guarded-fetch.ts';
import { deviceSession, sessionFrom, type Session, type SessionPlace } from './session.ts';

const signOutPatience = 1500;

/** Throws the error again, in the owner's words if it is about the connection. */
export function explain(error: unknown): never {
  if (!(error instanceof Interruption && error.state === 'offline')) throw error;
  throw new Error(i18n.t('The server cannot be reached. Check the connection, then try again.'));
}

/**
 * Logs out, even offline. The local session is always dropped; the server is told if it answers
 * soon.
 */
export async function endSession(place: SessionPlace = deviceSession): Promise<void> {
  const token = place.read()?.access_token;
  place.write(undefined);
  if (token === undefined) return;
  await Promise.race([
    askAuth('logout?scope=local', { token }).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, signOutPatience)),
  ]);
}

/** Signs in, without checking that the account is an administrator. */
export async function startSession(email: string, password: string): Promise<Session> {
  const body = { email, password };
  const reply = await askAuth('token?grant_type=password', { body }).catch(explain);
  const session = await sessionFrom(reply);
  deviceSession.write(session);
  return session;
}

export interface Login {
  session: Session;
  role: Role;
}

/** Fails unless the server gives the role, since the app must know whose screens to open. */
export async function logIn(email: string, password: string): Promise<Login> {
  const session = await startSession(email, password);
  const { call } = connect({
    ...backendSettings(),
    fetch: guardedFetch(),
    accessToken: () => Promise.resolve(session.access_token),
    onTokenRefused: () => undefined,
  });
  try {
    const role = roleSchema.safeParse(await call('staff_role', {})).data;
    if (role) return { session, role };
    throw new Error(i18n.t('This account is not an administrator of the website.'));
  } catch (error) {
    await endSession();
    return explain(error);
  }
}
