import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { guardedFetch } from './guarded-fetch.ts';
import { backendSettings } from './settings.ts';

export const sessionKey = 'admin-session';

/** supabase-js ends the session on any refusal of a refresh, even "slow down". */
const patientFetch: typeof fetch = async (input, init) => {
  const response = await guardedFetch()(input, init);
  const isRefresh = new Request(input).url.includes('grant_type=refresh_token');
  if (isRefresh && response.status === 429) throw new TypeError('The server is busy');
  return response;
};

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
    global: { fetch: patientFetch },
  });
  return client;
}
