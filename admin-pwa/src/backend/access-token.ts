import { isAuthRetryableFetchError } from '@supabase/supabase-js';
import { z } from 'zod';
import { Interruption } from '../sync/transport.ts';
import { authClient, sessionKey } from './auth-client.ts';
import type { ConnectionParts } from './connection.ts';
import { backendSettings } from './settings.ts';

const refreshMarginSeconds = 100;
const storedSessionSchema = z.object({ expires_at: z.number() });

function isDueForRefresh(): boolean {
  const stored = storedSessionSchema.safeParse(JSON.parse(localStorage.getItem(sessionKey) ?? '0'));
  return stored.success && stored.data.expires_at - Date.now() / 1000 < refreshMarginSeconds;
}

/** Hands out one account's token, and no other's. */
export function accessTokens(
  userId: string,
  request: typeof fetch,
): Pick<ConnectionParts, 'accessToken' | 'onTokenRefused'> {
  let wasRefused = false;

  async function accessToken(): Promise<string> {
    // A refresh tried offline takes 25 s to fail, and supabase-js then refuses another for a
    // minute. Knocking first lets sync resume the moment the signal is back.
    if (wasRefused || isDueForRefresh()) {
      const { apiUrl, publishableKey: apikey } = backendSettings();
      await request(`${apiUrl}/auth/v1/health`, { headers: { apikey } }).catch(() => {
        throw new Interruption('offline');
      });
    }

    const { auth } = authClient();
    const { data, error } = await (wasRefused ? auth.refreshSession() : auth.getSession());
    if (isAuthRetryableFetchError(error)) throw new Interruption('offline');
    wasRefused = false;
    if (data.session?.user.id !== userId) throw new Interruption('signed-out');
    return data.session.access_token;
  }

  return {
    accessToken,
    onTokenRefused() {
      wasRefused = true;
    },
  };
}
