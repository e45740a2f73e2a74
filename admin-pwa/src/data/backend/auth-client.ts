import { i18n } from '@joinery/shared/i18n/i18n';
import { createClient, type SupabaseClient, type SupportedStorage } from '@supabase/supabase-js';
import { z } from 'zod';
import { backendSettings } from '../settings.ts';
import { guardedFetch } from './guarded-fetch.ts';

export const sessionKey = 'admin-session';

const sessionSchema = z.looseObject({ access_token: z.string(), expires_at: z.number() });

const authFetch: typeof fetch = async (input, init) => {
  const response = await guardedFetch()(input, init);
  const { pathname, search } = new URL(new Request(input).url);
  // supabase-js ends the session on any refused refresh, even a 429, so make that a network error.
  if (search.includes('grant_type=refresh_token') && response.status === 429)
    throw new TypeError(i18n.t('The server is busy'));
  if (!response.ok || !/\/auth\/v1\/(token|verify)$/.test(pathname)) return response;
  // Remove `expires_at`: it is by the server's clock, and supabase-js would compare it with the
  // device's, which may be wrong. Without it, supabase-js counts the token's lifetime from now.
  const session = z.looseObject({}).parse(await response.json());
  return new Response(JSON.stringify({ ...session, expires_at: undefined }), response);
};

/** A client that keeps its session in the given place. */
export function createAuthClient(storage: SupportedStorage, storageKey: string): SupabaseClient {
  const { apiUrl, publishableKey } = backendSettings();
  return createClient(apiUrl, publishableKey, {
    // Implicit, because a PKCE reset link works only in the browser that asked for it.
    auth: {
      storage,
      storageKey,
      flowType: 'implicit',
      autoRefreshToken: false,
      detectSessionInUrl: false,
    },
    global: { fetch: authFetch },
  });
}

let client: SupabaseClient | undefined;

/**
 * The client that holds the device's session. Creating a client refreshes an expired token, so it
 * is created on first use. It needs no auto-refresh, since sync asks for a token every few seconds.
 */
export function authClient(): SupabaseClient {
  client ??= createAuthClient(localStorage, sessionKey);
  return client;
}

/**
 * After a failed refresh, supabase-js does not try again until the device's clock is a minute
 * further on. If the clock is then put back a year, it waits a year. A new client has no such wait.
 */
export async function discardAuthClient(): Promise<void> {
  const discarded = client;
  client = undefined;
  await discarded?.auth.dispose();
}

/** The session as it is stored. Asking supabase-js for it might start a refresh. */
export function storedSession(): z.infer<typeof sessionSchema> | undefined {
  return sessionSchema.safeParse(JSON.parse(localStorage.getItem(sessionKey) ?? 'null')).data;
}
