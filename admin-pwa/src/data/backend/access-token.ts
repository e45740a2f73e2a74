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
 * The server's word outranks the device's clock. supabase-js refreshes an expired token, and drops
 * the session if that is refused too.
 */
function markExpired(): void {
  const session = storedSession();
  // To supabase-js, 0 means that it never expires.
  if (session) localStorage.setItem(sessionKey, JSON.stringify({ ...session, expires_at: 1 }));
}

/** Hands out one account's token, and no other's. */
export function accessTokens(
  userId: string,
  request: typeof fetch,
): Pick<ConnectionParts, 'accessToken' | 'onTokenRefused'> {
  async function accessToken(): Promise<string> {
    // A refresh tried offline takes 25 s to fail. Knocking first lets sync resume the moment the
    // signal is back.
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
