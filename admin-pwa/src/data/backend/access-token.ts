import { isAuthRetryableFetchError } from '@supabase/supabase-js';
import { Interruption } from '../sync/transport.ts';
import { authClient, discardAuthClient, sessionKey, storedSession } from './auth-client.ts';
import type { ConnectionParts } from './connection.ts';
import { canReachServer } from './reach-server.ts';

const refreshMarginSeconds = 100;

function isDueForRefresh(): boolean {
  const session = storedSession();
  return session !== undefined && session.expires_at - Date.now() / 1000 < refreshMarginSeconds;
}

/**
 * Marks the stored token as expired, because the server refused it, whatever the device's clock
 * says. supabase-js then refreshes it, and drops the session if the refresh is refused too.
 */
function markExpired(): void {
  const session = storedSession();
  // Not 0, which supabase-js reads as "never expires".
  if (session) localStorage.setItem(sessionKey, JSON.stringify({ ...session, expires_at: 1 }));
}

/** Supplies the token of this account only. Another account's session counts as signed out. */
export function accessTokens(
  userId: string,
  request: typeof fetch,
): Pick<ConnectionParts, 'accessToken' | 'onTokenRefused'> {
  async function accessToken(): Promise<string> {
    // A refresh tried offline takes 25 s to fail. Checking first that the server answers lets sync
    // resume as soon as the signal is back.
    if (isDueForRefresh() && !(await canReachServer(request))) throw new Interruption('offline');

    const { data, error } = await authClient().auth.getSession();
    if (isAuthRetryableFetchError(error)) {
      await discardAuthClient();
      throw new Interruption('offline');
    }
    if (data.session?.user.id !== userId) throw new Interruption('signed-out');
    return data.session.access_token;
  }

  return { accessToken, onTokenRefused: markExpired };
}
