import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { guardedFetch } from './guarded-fetch.ts';
import { backendSettings } from './settings.ts';

export const sessionKey = 'admin-session';

let client: SupabaseClient | undefined;

/**
 * The client that holds the session. Making it reads the session, which refreshes an old token, so
 * it is made on first use. Sync asks for a token every few seconds, which keeps that fresh.
 */
export function authClient(): SupabaseClient {
  const { apiUrl, publishableKey } = backendSettings();
  client ??= createClient(apiUrl, publishableKey, {
    // Implicit, because a PKCE reset link works only in the browser that asked for it.
    auth: {
      storageKey: sessionKey,
      flowType: 'implicit',
      autoRefreshToken: false,
      detectSessionInUrl: false,
    },
    global: { fetch: guardedFetch() },
  });
  return client;
}
