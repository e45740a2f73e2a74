import { Interruption } from '../sync/transport.ts';
import type { ConnectionParts } from './connection.ts';
import { deviceSession, freshSession, type Session } from './session.ts';

/**
 * The server refused the token, whatever the device's clock says, so the next use refreshes it.
 * A refusal that arrives after the refresh is about the old token, and leaves the new one alone.
 */
function markExpired(token: string): void {
  const session = deviceSession.read();
  if (session?.access_token === token) deviceSession.write({ ...session, expires_at: 0 });
}

/** Supplies the token of this account only. Another account's session counts as signed out. */
export function accessTokens(
  userId: string,
  request: typeof fetch,
): Pick<ConnectionParts, 'accessToken' | 'onTokenRefused'> {
  // Sync's loops ask at the same moment, and share one refresh.
  let asking: Promise<Session | undefined> | undefined;

  async function accessToken(): Promise<string> {
    asking ??= freshSession(deviceSession, request).finally(() => (asking = undefined));
    const session = await asking;
    if (session?.user.id !== userId) throw new Interruption('signed-out');
    return session.access_token;
  }

  return { accessToken, onTokenRefused: markExpired };
}
